-- Put your routine in the function below, and check it with:
--   npx gridsweep check --query QUERY -- lua check_QUERY.lua

-- only: point
-- Points are { x = , y = }. Returns nil if the way is clear, or else a table with any of point, cell and normal.
local function sweep(from, to, tile, is_solid)
  -- Replace this. It looks only at where the move ends.
  local cell = { x = math.floor(to.x / tile.x), y = math.floor(to.y / tile.y) }
  return is_solid(cell.x, cell.y) and { point = from, cell = cell } or nil
end
-- end only
-- only: box
-- Points are { x = , y = }, and y points down. Returns where the box ends, and whether it stands on a floor.
local function move(from, to, box, tile, is_solid)
  -- Replace this. It looks only at where the middle of the box ends.
  local x = math.floor((to.x + (box.min.x + box.max.x) / 2) / tile.x)
  local y = math.floor((to.y + (box.min.y + box.max.y) / 2) / tile.y)
  return is_solid(x, y) and from or to, false
end
-- end only
-- only: segments
-- Points are { x = , y = }. Returns nil if the segments do not meet, or else a point on both.
local function intersect(a0, a1, b0, b1)
  -- Replace this. It sees only segments that start or end at the same place.
  if a0.x == b0.x and a0.y == b0.y then return a0 end
  return a1.x == b1.x and a1.y == b1.y and a1 or nil
end
-- end only

-- The rest reads cases and prints answers. A case is so plain that it needs no JSON library.

local function points(line, key)
  local found = {}
  for x, y in line:match('"' .. key .. '":(%b[])'):gmatch("([^%[%],]+),([^%[%],]+)") do
    found[#found + 1] = { x = tonumber(x), y = tonumber(y) }
  end
  return found
end

local function json(point)
  return point and string.format("[%.17g, %.17g]", point.x, point.y) or "null"
end

for line in io.lines() do
  local function point(key) return points(line, key)[1] end
  -- only: point box
  local solids = points(line, "solids")
  local function is_solid(x, y)
    for _, cell in ipairs(solids) do
      if cell.x == x and cell.y == y then return true end
    end
    return false
  end
  -- end only
  -- only: point
  local hit = sweep(point("from"), point("to"), point("tile_size"), is_solid)
  local hit_format = '{"hit": true, "point": %s, "cell": %s, "normal": %s}'
  print(hit and hit_format:format(json(hit.point), json(hit.cell), json(hit.normal)) or '{"hit": false}')
  -- end only
  -- only: box
  local box = { min = point("min"), max = point("max") }
  local position, grounded = move(point("from"), point("to"), box, point("tile_size"), is_solid)
  print(string.format('{"position": %s, "grounded": %s}', json(position), grounded and "true" or "false"))
  -- end only
  -- only: segments
  local meeting = intersect(point("a0"), point("a1"), point("b0"), point("b1"))
  print(string.format('{"hit": %s, "point": %s}', meeting and "true" or "false", json(meeting)))
  -- end only
  io.flush()
end
