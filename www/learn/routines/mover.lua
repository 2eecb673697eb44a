-- Points are { x = , y = }, and a box is { min = , max = }.
-- level.shapeAt(column, row) returns nil for an empty tile,
-- or else { left = , right = , oneWay = }.
local STEEPEST = 1.2 -- Rise for each unit across: 50 degrees.
local MOST_HITS = 4 -- In one slide. A wedge would never end.
local abs, min, max = math.abs, math.min, math.max

local function vec(x, y) return { x = x, y = y } end
local function dot(a, b) return a.x * b.x + a.y * b.y end
local function along(p, d, t) return vec(p.x + t * d.x, p.y + t * d.y) end
local function skinOf(level) return min(level.tile.x, level.tile.y) / 1000 end
local function isFloor(normal) return abs(normal.x) <= STEEPEST * -normal.y end

-- A tile's sides, each with how far the box is in front of it.
local function sidesOf(shape, column, row, tile, low, high)
  local left, bottom = column * tile.x, (row + 1) * tile.y
  local leftY = bottom - shape.left * tile.y
  local rightY = bottom - shape.right * tile.y
  local sides = {
    { normal = vec(0, -1), gap = min(leftY, rightY) - high.y },
    { normal = vec(0, 1), gap = low.y - bottom },
    { normal = vec(-1, 0), gap = left - high.x },
    { normal = vec(1, 0), gap = low.x - (left + tile.x) },
  }
  if leftY ~= rightY then
    local drop = rightY - leftY
    local length = math.sqrt(tile.x * tile.x + drop * drop)
    local normal = vec(drop / length, -tile.x / length)
    -- The bottom corner on the uphill side touches first.
    local cornerX = normal.x < 0 and high.x or low.x
    local corner = vec(cornerX - left, high.y - leftY)
    sides[5] = { normal = normal, gap = dot(normal, corner) }
  end
  return sides
end

-- The side by which the move d enters a tile, or nil.
local function enterTile(sides, d, skin)
  local entry, leave = nil, 1
  for _, side in ipairs(sides) do
    local normal = side.normal
    local closing = -dot(normal, d)
    -- Test a box that is smaller by the skin.
    local room = side.gap + skin * (abs(normal.x) + abs(normal.y))
    if closing == 0 and room >= 0 then return nil end
    local time = room / closing
    if closing < 0 then leave = min(leave, time) end
    if closing > 0 and (not entry or time > entry.time) then
      entry = { time = time, normal = normal, gap = side.gap, closing = closing }
    end
  end
  return entry and max(entry.time, 0) < leave and entry or nil
end

-- The first hit of the box on the move d, or nil.
local function sweep(at, d, box, level)
  local tile, skin = level.tile, skinOf(level)
  local low, high = along(at, box.min, 1), along(at, box.max, 1)
  local left = math.floor((low.x + min(d.x, 0)) / tile.x)
  local right = math.ceil((high.x + max(d.x, 0)) / tile.x)
  local top = math.floor((low.y + min(d.y, 0)) / tile.y)
  local bottom = math.ceil((high.y + max(d.y, 0)) / tile.y)

  local first = nil
  for row = top, bottom - 1 do
    for column = left, right - 1 do
      local shape = level.shapeAt(column, row)
      local sides = shape and sidesOf(shape, column, row, tile, low, high)
      local entry = sides and enterTile(sides, d, skin)
      -- No side can stop the box once it is behind it,
      -- and of a platform only the top can.
      local stops = entry and entry.gap >= -3 * skin
        and (not shape.oneWay or entry.normal.y < 0)
      if stops and (not first or entry.time < first.time) then
        first = entry
      end
    end
  end
  if not first then return nil end

  -- Stop where the whole box touches. If it had sunk in, lift it.
  local t = max(first.gap, 0) / first.closing
  local position = along(along(at, d, t), first.normal, max(-first.gap, 0))
  return { t = t, normal = first.normal, position = position }
end

-- What becomes of the rest of a move, after a hit.
local function deflect(rest, normal)
  -- On a floor, keep x. The floor sets y.
  if isFloor(normal) then
    return vec(rest.x, -rest.x * normal.x / normal.y)
  end
  -- Walking into anything steeper stops the box.
  if rest.x * normal.x < 0 then return vec(0, 0) end
  return along(rest, normal, -dot(rest, normal))
end

local function slide(at, d, box, level)
  for _ = 1, MOST_HITS do
    local hit = sweep(at, d, box, level)
    if not hit then return along(at, d, 1) end
    at = hit.position
    d = deflect(along(d, d, -hit.t), hit.normal)
  end
  return at
end

-- Where the box would stand on a floor within reach, or nil.
local function findFloor(at, reach, box, level)
  local hit = sweep(at, vec(0, reach + 3 * skinOf(level)), box, level)
  return hit and isFloor(hit.normal) and hit.position or nil
end

-- Returns the position, grounded and bumped.
local function move(from, to, box, level)
  local longest = min(level.tile.x, level.tile.y) / 4
  local pieces = max(math.ceil(abs(to.x - from.x) / longest), 1)
  local dx, dy = (to.x - from.x) / pieces, (to.y - from.y) / pieces
  local rising = dy < 0

  local at = from
  for _ = 1, pieces do
    local stood = not rising and findFloor(at, 0, box, level)
    at = slide(at, vec(dx, 0), box, level)
    if stood then
      -- Follow the floor downhill.
      at = findFloor(at, 2 * STEEPEST * abs(dx), box, level) or at
    end
    at = slide(at, vec(0, dy), box, level)
  end

  local grounded = not rising and findFloor(at, 0, box, level) ~= nil
  local up = vec(0, -3 * skinOf(level))
  local bumped = rising and sweep(at, up, box, level) ~= nil
  return at, grounded, bumped
end

return move
