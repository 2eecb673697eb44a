from collections import namedtuple
from math import ceil, floor, hypot

Vec = namedtuple("Vec", "x y")
Box = namedtuple("Box", "min max")
Shape = namedtuple("Shape", "left right one_way", defaults=[False])
# shape_at(column, row) returns a Shape, or None for an empty tile.
Level = namedtuple("Level", "tile shape_at")
Entry = namedtuple("Entry", "time normal gap closing")
Hit = namedtuple("Hit", "t normal position")

STEEPEST = 1.2  # Rise for each unit across: 50 degrees.
MOST_HITS = 4  # In one slide. A wedge would never end.


def dot(a, b):
    return a.x * b.x + a.y * b.y


def along(p, d, t):
    return Vec(p.x + t * d.x, p.y + t * d.y)


def skin_of(level):
    return min(level.tile) / 1000


def is_floor(normal):
    return abs(normal.x) <= STEEPEST * -normal.y


def sides_of(shape, column, row, tile, low, high):
    """A tile's sides: a normal, and how far the box is in front."""
    left, bottom = column * tile.x, (row + 1) * tile.y
    left_y = bottom - shape.left * tile.y
    right_y = bottom - shape.right * tile.y
    sides = [
        (Vec(0, -1), min(left_y, right_y) - high.y),
        (Vec(0, 1), low.y - bottom),
        (Vec(-1, 0), left - high.x),
        (Vec(1, 0), low.x - (left + tile.x)),
    ]
    if left_y != right_y:
        drop = right_y - left_y
        length = hypot(tile.x, drop)
        normal = Vec(drop / length, -tile.x / length)
        # The bottom corner on the uphill side touches first.
        corner_x = high.x if normal.x < 0 else low.x
        corner = Vec(corner_x - left, high.y - left_y)
        sides.append((normal, dot(normal, corner)))
    return sides


def enter_tile(sides, d, skin):
    """The side by which the move d enters a tile, or None."""
    entry, leave = None, 1
    for normal, gap in sides:
        closing = -dot(normal, d)
        # Test a box that is smaller by the skin.
        room = gap + skin * (abs(normal.x) + abs(normal.y))
        if closing == 0:
            if room >= 0:
                return None
        elif closing < 0:
            leave = min(leave, room / closing)
        elif not entry or room / closing > entry.time:
            entry = Entry(room / closing, normal, gap, closing)
    return entry if entry and max(entry.time, 0) < leave else None


def sweep(at, d, box, level):
    """The first hit of the box on the move d, or None."""
    tile, skin = level.tile, skin_of(level)
    low, high = along(at, box.min, 1), along(at, box.max, 1)
    left = floor((low.x + min(d.x, 0)) / tile.x)
    right = ceil((high.x + max(d.x, 0)) / tile.x)
    top = floor((low.y + min(d.y, 0)) / tile.y)
    bottom = ceil((high.y + max(d.y, 0)) / tile.y)

    first = None
    for row in range(top, bottom):
        for column in range(left, right):
            shape = level.shape_at(column, row)
            if not shape:
                continue
            sides = sides_of(shape, column, row, tile, low, high)
            entry = enter_tile(sides, d, skin)
            # No side can stop the box once it is behind it,
            if not entry or entry.gap < -3 * skin:
                continue
            # and of a platform only the top can.
            if shape.one_way and entry.normal.y >= 0:
                continue
            if not first or entry.time < first.time:
                first = entry
    if not first:
        return None

    # Stop where the whole box touches. If it had sunk in, lift it.
    t = max(first.gap, 0) / first.closing
    sunk = max(-first.gap, 0)
    position = along(along(at, d, t), first.normal, sunk)
    return Hit(t, first.normal, position)


def deflect(rest, normal):
    """What becomes of the rest of a move, after a hit."""
    # On a floor, keep x. The floor sets y.
    if is_floor(normal):
        return Vec(rest.x, -rest.x * normal.x / normal.y)
    # Walking into anything steeper stops the box.
    if rest.x * normal.x < 0:
        return Vec(0, 0)
    return along(rest, normal, -dot(rest, normal))


def slide(at, d, box, level):
    for _ in range(MOST_HITS):
        hit = sweep(at, d, box, level)
        if not hit:
            return along(at, d, 1)
        at = hit.position
        d = deflect(along(d, d, -hit.t), hit.normal)
    return at


def find_floor(at, reach, box, level):
    """Where the box would stand on a floor within reach, or None."""
    hit = sweep(at, Vec(0, reach + 3 * skin_of(level)), box, level)
    return hit.position if hit and is_floor(hit.normal) else None


def move(start, end, box, level):
    """Returns the position, grounded and bumped."""
    longest = min(level.tile) / 4
    pieces = max(ceil(abs(end.x - start.x) / longest), 1)
    dx, dy = (end.x - start.x) / pieces, (end.y - start.y) / pieces
    rising = dy < 0

    at = start
    for _ in range(pieces):
        stood = not rising and find_floor(at, 0, box, level)
        at = slide(at, Vec(dx, 0), box, level)
        if stood:
            # Follow the floor downhill.
            reach = 2 * STEEPEST * abs(dx)
            at = find_floor(at, reach, box, level) or at
        at = slide(at, Vec(0, dy), box, level)

    grounded = not rising and bool(find_floor(at, 0, box, level))
    up = Vec(0, -3 * skin_of(level))
    bumped = rising and bool(sweep(at, up, box, level))
    return at, grounded, bumped
