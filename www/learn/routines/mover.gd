# `box` is a Rect2 around the position. `level` is any object with a
# Vector2 `tile` and a method shape_at(column, row), which returns null
# for an empty tile, or else {"left": …, "right": …, "one_way": …}.
const STEEPEST = 1.2 # Rise for each unit across: 50 degrees.
const MOST_HITS = 4 # In one slide. A wedge would never end.


static func skin_of(level):
	return min(level.tile.x, level.tile.y) / 1000.0


static func is_floor(normal: Vector2):
	return abs(normal.x) <= STEEPEST * -normal.y


# A tile's sides, each with how far the box is in front of it.
static func sides_of(shape, column, row, tile, low, high):
	var left = column * tile.x
	var bottom = (row + 1) * tile.y
	var left_y = bottom - shape.left * tile.y
	var right_y = bottom - shape.right * tile.y
	var sides = [
		{"normal": Vector2.UP, "gap": min(left_y, right_y) - high.y},
		{"normal": Vector2.DOWN, "gap": low.y - bottom},
		{"normal": Vector2.LEFT, "gap": left - high.x},
		{"normal": Vector2.RIGHT, "gap": low.x - (left + tile.x)},
	]
	if left_y != right_y:
		var normal = Vector2(right_y - left_y, -tile.x).normalized()
		# The bottom corner on the uphill side touches first.
		var corner_x = high.x if normal.x < 0 else low.x
		var corner = Vector2(corner_x - left, high.y - left_y)
		sides.append({"normal": normal, "gap": normal.dot(corner)})
	return sides


# The side by which the move d enters a tile, or null.
static func enter_tile(sides, d: Vector2, skin):
	var entry = null
	var leave = 1.0
	for side in sides:
		var closing = -side.normal.dot(d)
		# Test a box that is smaller by the skin.
		var lean = abs(side.normal.x) + abs(side.normal.y)
		var room = side.gap + skin * lean
		if closing == 0:
			if room >= 0:
				return null
		elif closing < 0:
			leave = min(leave, room / closing)
		elif not entry or room / closing > entry.time:
			entry = side
			entry["time"] = room / closing
			entry["closing"] = closing
	return entry if entry and max(entry.time, 0) < leave else null


# The first hit of the box on the move d, or null.
static func sweep(at: Vector2, d: Vector2, box: Rect2, level):
	var tile = level.tile
	var skin = skin_of(level)
	var low = at + box.position
	var high = at + box.end
	var left = int(floor((low.x + min(d.x, 0)) / tile.x))
	var right = int(ceil((high.x + max(d.x, 0)) / tile.x))
	var top = int(floor((low.y + min(d.y, 0)) / tile.y))
	var bottom = int(ceil((high.y + max(d.y, 0)) / tile.y))

	var first = null
	for row in range(top, bottom):
		for column in range(left, right):
			var shape = level.shape_at(column, row)
			if not shape:
				continue
			var sides = sides_of(shape, column, row, tile, low, high)
			var entry = enter_tile(sides, d, skin)
			# No side can stop the box once it is behind it,
			if not entry or entry.gap < -3 * skin:
				continue
			# and of a platform only the top can.
			if shape.get("one_way") and entry.normal.y >= 0:
				continue
			if not first or entry.time < first.time:
				first = entry
	if not first:
		return null

	# Stop where the whole box touches. If it had sunk in, lift it.
	var t = max(first.gap, 0) / first.closing
	var end = at + t * d + max(-first.gap, 0) * first.normal
	return {"t": t, "normal": first.normal, "position": end}


# What becomes of the rest of a move, after a hit.
static func deflect(rest: Vector2, normal: Vector2):
	# On a floor, keep x. The floor sets y.
	if is_floor(normal):
		return Vector2(rest.x, -rest.x * normal.x / normal.y)
	# Walking into anything steeper stops the box.
	if rest.x * normal.x < 0:
		return Vector2.ZERO
	return rest - rest.dot(normal) * normal


static func slide(at: Vector2, d: Vector2, box: Rect2, level):
	for _hits in range(MOST_HITS):
		var hit = sweep(at, d, box, level)
		if not hit:
			return at + d
		at = hit.position
		d = deflect((1 - hit.t) * d, hit.normal)
	return at


# Where the box would stand on a floor within reach, or null.
static func find_floor(at: Vector2, reach, box: Rect2, level):
	var hit = sweep(at, Vector2(0, reach + 3 * skin_of(level)), box, level)
	return hit.position if hit and is_floor(hit.normal) else null


static func move(from: Vector2, to: Vector2, box: Rect2, level):
	var longest = min(level.tile.x, level.tile.y) / 4.0
	var pieces = int(max(ceil(abs(to.x - from.x) / longest), 1))
	var d = (to - from) / pieces
	var rising = d.y < 0

	var at = from
	for _piece in range(pieces):
		var stood = not rising and find_floor(at, 0, box, level) != null
		at = slide(at, Vector2(d.x, 0), box, level)
		if stood:
			# Follow the floor downhill.
			var below = find_floor(at, 2 * STEEPEST * abs(d.x), box, level)
			if below != null:
				at = below
		at = slide(at, Vector2(0, d.y), box, level)

	var grounded = not rising and find_floor(at, 0, box, level) != null
	var up = Vector2(0, -3 * skin_of(level))
	var bumped = rising and sweep(at, up, box, level) != null
	return {"position": at, "grounded": grounded, "bumped": bumped}
