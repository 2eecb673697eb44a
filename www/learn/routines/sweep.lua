-- Columns and rows count from 0. Returns nil if the path is clear.
local function sweep(from, to, tile, isSolid)
  local dx, dy = to.x - from.x, to.y - from.y
  local stepX = dx > 0 and 1 or -1
  local stepY = dy > 0 and 1 or -1
  local x = math.floor(from.x / tile.x)
  local y = math.floor(from.y / tile.y)
  local t, normal = 0, { x = 0, y = 0 }

  while not isSolid(x, y) do
    local lineX = (dx > 0 and x + 1 or x) * tile.x
    local lineY = (dy > 0 and y + 1 or y) * tile.y
    local tMaxX = dx ~= 0 and (lineX - from.x) / dx or math.huge
    local tMaxY = dy ~= 0 and (lineY - from.y) / dy or math.huge
    t = math.min(tMaxX, tMaxY)
    if t >= 1 then return nil end

    -- At a tie, step in x unless that tile is solid.
    local tie = tMaxX == tMaxY
    if tMaxX < tMaxY or tie and not isSolid(x + stepX, y) then
      x = x + stepX
      normal = { x = -stepX, y = 0 }
    else
      y = y + stepY
      normal = { x = 0, y = -stepY }
    end
  end
  local point = { x = from.x + t * dx, y = from.y + t * dy }
  return { t = t, point = point, cell = { x = x, y = y }, normal = normal }
end

return sweep
