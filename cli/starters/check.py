# Put your routine in the function below, and check it with:
#   npx gridsweep check --query QUERY -- python3 check_QUERY.py
import json
import math
import sys


# only: point
def sweep(start, end, tile, is_solid):
    """Returns None if the way is clear, or else a dict with any of point, cell and normal."""
    # Replace this. It looks only at where the move ends.
    x, y = math.floor(end[0] / tile[0]), math.floor(end[1] / tile[1])
    return {"point": start, "cell": [x, y]} if is_solid(x, y) else None
# end only
# only: box
def move(start, end, box_min, box_max, tile, is_solid):
    """Returns where the box ends, and whether it stands on a floor. y points down."""
    # Replace this. It looks only at where the middle of the box ends.
    x, y = (math.floor((end[a] + (box_min[a] + box_max[a]) / 2) / tile[a]) for a in (0, 1))
    return (start if is_solid(x, y) else end), False
# end only
# only: segments
def intersect(a0, a1, b0, b1):
    """Returns None if the segments do not meet, or else a point on both."""
    # Replace this. It sees only segments that start or end at the same place.
    return a0 if a0 == b0 else a1 if a1 == b1 else None
# end only


for line in sys.stdin:
    case = json.loads(line)
    # only: point box
    solids = set(map(tuple, case["solids"]))

    def is_solid(x, y):
        return (x, y) in solids

    # end only
    # only: point
    hit = sweep(case["from"], case["to"], case["tile_size"], is_solid)
    answer = {"hit": hit is not None, **(hit or {})}
    # end only
    # only: box
    box = case["box"]
    position, grounded = move(case["from"], case["to"], box["min"], box["max"], case["tile_size"], is_solid)
    answer = {"position": position, "grounded": bool(grounded)}
    # end only
    # only: segments
    point = intersect(case["a0"], case["a1"], case["b0"], case["b1"])
    answer = {"hit": point is not None, "point": point}
    # end only
    print(json.dumps(answer), flush=True)
