#pragma once
#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <vector>

namespace mover {

struct Vec { double x, y; };
struct Box { Vec min, max; };
struct Shape { double left, right; bool one_way = false; };
struct Moved { Vec position; bool grounded, bumped; };
struct Level {
  Vec tile;
  std::function<std::optional<Shape>(int column, int row)> shape_at;
  double skin() const { return std::min(tile.x, tile.y) / 1000; }
};

struct Side { Vec normal; double gap; };
struct Entry { double time; Vec normal; double gap, closing; };
struct Hit { double t; Vec normal, position; };

constexpr double steepest = 1.2;  // Rise for each unit across: 50 degrees.
constexpr int most_hits = 4;  // In one slide. A wedge would never end.

inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline Vec along(Vec p, Vec d, double t) { return {p.x + t * d.x, p.y + t * d.y}; }
inline bool is_floor(Vec normal) { return std::abs(normal.x) <= steepest * -normal.y; }

// A tile's sides, each with how far the box is in front of it.
inline std::vector<Side> sides_of(
    Shape shape, int column, int row, Vec tile, Vec low, Vec high) {
  const double left = column * tile.x, bottom = (row + 1) * tile.y;
  const double left_y = bottom - shape.left * tile.y;
  const double right_y = bottom - shape.right * tile.y;
  std::vector<Side> sides{
      {{0, -1}, std::min(left_y, right_y) - high.y},
      {{0, 1}, low.y - bottom},
      {{-1, 0}, left - high.x},
      {{1, 0}, low.x - (left + tile.x)},
  };
  if (left_y != right_y) {
    const double drop = right_y - left_y;
    const double length = std::hypot(tile.x, drop);
    const Vec normal{drop / length, -tile.x / length};
    // The bottom corner on the uphill side touches first.
    const double corner_x = normal.x < 0 ? high.x : low.x;
    sides.push_back({normal, dot(normal, {corner_x - left, high.y - left_y})});
  }
  return sides;
}

// The side by which the move d enters a tile, if it does.
inline std::optional<Entry> enter_tile(
    const std::vector<Side>& sides, Vec d, double skin) {
  std::optional<Entry> entry;
  double leave = 1;
  for (const auto& [normal, gap] : sides) {
    const double closing = -dot(normal, d);
    // Test a box that is smaller by the skin.
    const double room = gap + skin * (std::abs(normal.x) + std::abs(normal.y));
    if (closing == 0 && room >= 0) return std::nullopt;
    if (closing < 0) leave = std::min(leave, room / closing);
    if (closing > 0 && (!entry || room / closing > entry->time))
      entry = Entry{room / closing, normal, gap, closing};
  }
  return entry && std::max(entry->time, 0.0) < leave ? entry : std::nullopt;
}

// The first hit of the box on the move d, if there is one.
inline std::optional<Hit> sweep(Vec at, Vec d, Box box, const Level& level) {
  const Vec tile = level.tile;
  const Vec low = along(at, box.min, 1), high = along(at, box.max, 1);
  const int left = int(std::floor((low.x + std::min(d.x, 0.0)) / tile.x));
  const int right = int(std::ceil((high.x + std::max(d.x, 0.0)) / tile.x));
  const int top = int(std::floor((low.y + std::min(d.y, 0.0)) / tile.y));
  const int bottom = int(std::ceil((high.y + std::max(d.y, 0.0)) / tile.y));

  std::optional<Entry> first;
  for (int row = top; row < bottom; row++) {
    for (int column = left; column < right; column++) {
      const auto shape = level.shape_at(column, row);
      if (!shape) continue;
      const auto sides = sides_of(*shape, column, row, tile, low, high);
      const auto entry = enter_tile(sides, d, level.skin());
      // No side can stop the box once it is behind it,
      if (!entry || entry->gap < -3 * level.skin()) continue;
      // and of a platform only the top can.
      if (shape->one_way && entry->normal.y >= 0) continue;
      if (!first || entry->time < first->time) first = entry;
    }
  }
  if (!first) return std::nullopt;

  // Stop where the whole box touches. If it had sunk in, lift it.
  const double t = std::max(first->gap, 0.0) / first->closing;
  const double sunk = std::max(-first->gap, 0.0);
  return Hit{t, first->normal, along(along(at, d, t), first->normal, sunk)};
}

// What becomes of the rest of a move, after a hit.
inline Vec deflect(Vec rest, Vec normal) {
  // On a floor, keep x. The floor sets y.
  if (is_floor(normal)) return {rest.x, -rest.x * normal.x / normal.y};
  // Walking into anything steeper stops the box.
  if (rest.x * normal.x < 0) return {0, 0};
  return along(rest, normal, -dot(rest, normal));
}

inline Vec slide(Vec at, Vec d, Box box, const Level& level) {
  for (int hits = 0; hits < most_hits; hits++) {
    const auto hit = sweep(at, d, box, level);
    if (!hit) return along(at, d, 1);
    at = hit->position;
    d = deflect(along(d, d, -hit->t), hit->normal);
  }
  return at;
}

// Where the box would stand, if a floor is within reach.
inline std::optional<Vec> find_floor(
    Vec at, double reach, Box box, const Level& level) {
  const auto hit = sweep(at, {0, reach + 3 * level.skin()}, box, level);
  if (hit && is_floor(hit->normal)) return hit->position;
  return std::nullopt;
}

inline Moved move(Vec from, Vec to, Box box, const Level& level) {
  const double longest = std::min(level.tile.x, level.tile.y) / 4;
  const int pieces = std::max(int(std::ceil(std::abs(to.x - from.x) / longest)), 1);
  const double dx = (to.x - from.x) / pieces, dy = (to.y - from.y) / pieces;
  const bool rising = dy < 0;

  Vec at = from;
  for (int piece = 0; piece < pieces; piece++) {
    const bool stood = !rising && find_floor(at, 0, box, level);
    at = slide(at, {dx, 0}, box, level);
    // Follow the floor downhill.
    const double reach = 2 * steepest * std::abs(dx);
    if (stood) at = find_floor(at, reach, box, level).value_or(at);
    at = slide(at, {0, dy}, box, level);
  }

  const bool grounded = !rising && find_floor(at, 0, box, level);
  const bool bumped = rising && sweep(at, {0, -3 * level.skin()}, box, level);
  return {at, grounded, bumped};
}

}  // namespace mover
