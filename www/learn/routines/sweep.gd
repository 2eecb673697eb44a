# `level` is any object with a method is_solid(x, y).
# Returns null if the path is clear.
static func sweep(from: Vector2, to: Vector2, tile: Vector2, level):
	var d = to - from
	var step_x = 1 if d.x > 0 else -1
	var step_y = 1 if d.y > 0 else -1
	var x = int(floor(from.x / tile.x))
	var y = int(floor(from.y / tile.y))
	var t = 0.0
	var normal = Vector2.ZERO

	while not level.is_solid(x, y):
		var line_x = (x + 1 if d.x > 0 else x) * tile.x
		var line_y = (y + 1 if d.y > 0 else y) * tile.y
		var t_max_x = (line_x - from.x) / d.x if d.x != 0 else INF
		var t_max_y = (line_y - from.y) / d.y if d.y != 0 else INF
		t = min(t_max_x, t_max_y)
		if t >= 1:
			return null

		# At a tie, step in x unless that tile is solid.
		var tie = t_max_x == t_max_y
		if t_max_x < t_max_y or tie and not level.is_solid(x + step_x, y):
			x += step_x
			normal = Vector2(-step_x, 0)
		else:
			y += step_y
			normal = Vector2(0, -step_y)

	var point = from + t * d
	return {"t": t, "point": point, "cell": Vector2(x, y), "normal": normal}
