from math import floor, inf


def sweep(start, end, tile, is_solid):
    """Returns (t, point, cell, normal), or None if clear."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    step_x = 1 if dx > 0 else -1
    step_y = 1 if dy > 0 else -1
    x = floor(start[0] / tile[0])
    y = floor(start[1] / tile[1])
    t, normal = 0, (0, 0)

    while not is_solid(x, y):
        line_x = (x + 1 if dx > 0 else x) * tile[0]
        line_y = (y + 1 if dy > 0 else y) * tile[1]
        t_max_x = (line_x - start[0]) / dx if dx else inf
        t_max_y = (line_y - start[1]) / dy if dy else inf
        t = min(t_max_x, t_max_y)
        if t >= 1:
            return None

        # At a tie, step in x unless that tile is solid.
        tie = t_max_x == t_max_y
        if t_max_x < t_max_y or tie and not is_solid(x + step_x, y):
            x += step_x
            normal = (-step_x, 0)
        else:
            y += step_y
            normal = (0, -step_y)

    point = (start[0] + t * dx, start[1] + t * dy)
    return t, point, (x, y), normal
