local sweep = dofile("sweep.lua")

for line in io.lines("cases.txt") do
  local words = {}
  for word in line:gmatch("%S+") do words[#words + 1] = word end
  local function pair(at) return { x = tonumber(words[at]), y = tonumber(words[at + 1]) } end
  local function isSolid(x, y) return words[7]:byte((y + 4) * 8 + x + 5) == ("1"):byte() end
  local hit = sweep(pair(1), pair(3), pair(5), isSolid)
  if hit then
    print("hit", hit.t, hit.point.x, hit.point.y, hit.cell.x, hit.cell.y, hit.normal.x, hit.normal.y)
  else
    print("clear")
  end
end
