extends SceneTree

const Routine = preload("sweep.gd")

var tiles = ""


func is_solid(x, y):
	return tiles[(y + 4) * 8 + x + 4] == "1"


func _init():
	var file = File.new()
	file.open("cases.txt", File.READ)
	for line in file.get_as_text().split("\n", false):
		var n = line.split_floats(" ")
		tiles = line.split(" ")[6]
		var hit = Routine.sweep(Vector2(n[0], n[1]), Vector2(n[2], n[3]), Vector2(n[4], n[5]), self)
		if hit:
			prints("hit", "%.15f" % hit.t, hit.point.x, hit.point.y, hit.cell.x, hit.cell.y, hit.normal.x, hit.normal.y)
		else:
			print("clear")
	quit()
