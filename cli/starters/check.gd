# Put your routine in the function below, and check it with:
#   npx gridsweep check --query QUERY --f32 -- godot --headless --script check_QUERY.gd
# Vector2 holds 32-bit floats, hence --f32. For Godot 3, name its server build and leave out --headless.
extends SceneTree

# only: point box
var solids = []


func is_solid(x: int, y: int) -> bool:
	return solids.has(Vector2(x, y))

# end only

# only: point
# Returns null if the way is clear, or else a dictionary with any of "point", "cell" and "normal".
func sweep(from: Vector2, to: Vector2, tile: Vector2):
	# Replace this. It looks only at where the move ends.
	var cell = Vector2(floor(to.x / tile.x), floor(to.y / tile.y))
	return {"point": from, "cell": cell} if is_solid(int(cell.x), int(cell.y)) else null
# end only
# only: box
# Returns where the box ends, and whether it stands on a floor. The box's corners are offsets from
# its position, and y points down.
func move(from: Vector2, to: Vector2, box_min: Vector2, box_max: Vector2, tile: Vector2):
	# Replace this. It looks only at where the middle of the box ends.
	var x = int(floor((to.x + (box_min.x + box_max.x) / 2) / tile.x))
	var y = int(floor((to.y + (box_min.y + box_max.y) / 2) / tile.y))
	return {"position": from if is_solid(x, y) else to, "grounded": false}
# end only
# only: segments
# Returns null if the segments do not meet, or else a point on both.
func intersect(a0: Vector2, a1: Vector2, b0: Vector2, b1: Vector2):
	# Replace this. It sees only segments that start or end at the same place.
	if a0 == b0:
		return a0
	return a1 if a1 == b1 else null
# end only


# The rest reads cases and prints answers. It keeps to what Godot 3 and 4 have in common.
func points(line, key):
	var list = line.split('"%s":' % key)[1].split('"')[0]
	var numbers = list.replace("[", "").replace("]", "").replace("}", "").split_floats(",", false)
	var found = []
	for at in range(0, numbers.size(), 2):
		found.append(Vector2(numbers[at], numbers[at + 1]))
	return found


func point(line, key):
	return points(line, key)[0]


func json(vector):
	return "null" if vector == null else "[%.20f, %.20f]" % [vector.x, vector.y]


func answer(line):
	# only: point box
	solids = points(line, "solids")
	var from = point(line, "from")
	var to = point(line, "to")
	# end only
	# only: point
	var hit = sweep(from, to, point(line, "tile_size"))
	if hit == null:
		return '{"hit": false}'
	var parts = [json(hit.get("point")), json(hit.get("cell")), json(hit.get("normal"))]
	return '{"hit": true, "point": %s, "cell": %s, "normal": %s}' % parts
	# end only
	# only: box
	var moved = move(from, to, point(line, "min"), point(line, "max"), point(line, "tile_size"))
	var grounded = "true" if moved.get("grounded") else "false"
	return '{"position": %s, "grounded": %s}' % [json(moved["position"]), grounded]
	# end only
	# only: segments
	var meeting = intersect(point(line, "a0"), point(line, "a1"), point(line, "b0"), point(line, "b1"))
	return '{"hit": false}' if meeting == null else '{"hit": true, "point": %s}' % json(meeting)
	# end only


# Whatever input has arrived, which may be part of a line or several lines.
func read_input():
	if Engine.get_version_info()["major"] >= 4:
		return OS.call("read_string_from_stdin")
	# Godot 3 cannot read a pipe, but a program that it starts can.
	var output = []
	OS.callv("execute", ["sh", ["-c", "dd bs=65536 count=1 2>&-"], true, output])
	return output[0]


func _init():
	var unfinished = ""
	var empty_reads = 0
	# Godot 4 drops line breaks, so one empty read can be the end of a long line and not of the input.
	while empty_reads < 2:
		var text = read_input()
		empty_reads = empty_reads + 1 if text == "" else 0
		var lines = (unfinished + text).split("\n", false)
		unfinished = ""
		for line in lines:
			if line.count("{") > line.count("}"):
				unfinished = line
			else:
				print(answer(line))
	quit()
