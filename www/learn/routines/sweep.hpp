#include <algorithm>
#include <cmath>
#include <optional>

struct Vec { double x, y; };
struct IVec { int x, y; };
struct Hit { double t; Vec point; IVec cell, normal; };

// Returns nothing if the path is clear.
template <class IsSolid>
std::optional<Hit> sweep(Vec from, Vec to, Vec tile, IsSolid isSolid) {
  const double dx = to.x - from.x, dy = to.y - from.y;
  const int stepX = dx > 0 ? 1 : -1, stepY = dy > 0 ? 1 : -1;
  int x = static_cast<int>(std::floor(from.x / tile.x));
  int y = static_cast<int>(std::floor(from.y / tile.y));
  double t = 0;
  IVec normal{0, 0};

  while (!isSolid(x, y)) {
    const double lineX = (dx > 0 ? x + 1 : x) * tile.x;
    const double lineY = (dy > 0 ? y + 1 : y) * tile.y;
    const double tMaxX = dx != 0 ? (lineX - from.x) / dx : INFINITY;
    const double tMaxY = dy != 0 ? (lineY - from.y) / dy : INFINITY;
    t = std::min(tMaxX, tMaxY);
    if (t >= 1) return std::nullopt;

    // At a tie, step in x unless that tile is solid.
    const bool tie = tMaxX == tMaxY;
    if (tie ? !isSolid(x + stepX, y) : tMaxX < tMaxY) {
      x += stepX;
      normal = {-stepX, 0};
    } else {
      y += stepY;
      normal = {0, -stepY};
    }
  }
  return Hit{t, {from.x + t * dx, from.y + t * dy}, {x, y}, normal};
}
