#include "sweep.hpp"

#include <cstdio>
#include <fstream>
#include <string>

int main() {
  std::ifstream cases("cases.txt");
  Vec from, to, tile;
  std::string tiles;
  while (cases >> from.x >> from.y >> to.x >> to.y >> tile.x >> tile.y >> tiles) {
    const auto hit = sweep(from, to, tile, [&](int x, int y) { return tiles.at((y + 4) * 8 + x + 4) == '1'; });
    if (hit) {
      std::printf("hit %.17g %.17g %.17g %d %d %d %d\n", hit->t, hit->point.x, hit->point.y, hit->cell.x,
                  hit->cell.y, hit->normal.x, hit->normal.y);
    } else {
      std::puts("clear");
    }
  }
}
