// Put your routine in the function below, and check it with:
//   c++ -std=c++17 -o check_QUERY check_QUERY.cpp
//   npx gridsweep check --query QUERY -- ./check_QUERY
// If your routine computes in float, add --f32.
#include <algorithm>
#include <cmath>
#include <functional>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

struct Vec {
    double x, y;
};

// only: point box
using IsSolid = std::function<bool(int x, int y)>;

// end only
// only: point
// Set any of the three.
struct Hit {
    std::optional<Vec> point, cell, normal;
};

// Returns nothing if the way is clear.
std::optional<Hit> sweep(Vec from, Vec to, Vec tile, const IsSolid& is_solid) {
    // Replace this. It looks only at where the move ends.
    Vec cell{std::floor(to.x / tile.x), std::floor(to.y / tile.y)};
    if (is_solid(int(cell.x), int(cell.y))) return Hit{from, cell, std::nullopt};
    return std::nullopt;
}
// end only
// only: box
// Returns where the box ends. min and max are its corners, as offsets from its position, and y points down.
Vec move(Vec from, Vec to, Vec min, Vec max, Vec tile, const IsSolid& is_solid, bool& grounded) {
    // Replace this. It looks only at where the middle of the box ends.
    int x = int(std::floor((to.x + (min.x + max.x) / 2) / tile.x));
    int y = int(std::floor((to.y + (min.y + max.y) / 2) / tile.y));
    grounded = false;
    return is_solid(x, y) ? from : to;
}
// end only
// only: segments
// Returns nothing if the segments do not meet, or else a point on both.
std::optional<Vec> intersect(Vec a0, Vec a1, Vec b0, Vec b1) {
    // Replace this. It sees only segments that start or end at the same place.
    if (a0.x == b0.x && a0.y == b0.y) return a0;
    if (a1.x == b1.x && a1.y == b1.y) return a1;
    return std::nullopt;
}
// end only

// The rest reads cases and prints answers. A case is so plain that it needs no JSON library.

std::vector<Vec> points(const std::string& line, const std::string& key) {
    std::string rest = line.substr(line.find('"' + key + '"') + key.size() + 3);
    std::replace_if(rest.begin(), rest.end(), [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
    std::istringstream numbers(rest);
    std::vector<Vec> found;
    for (Vec point; numbers >> point.x >> point.y;) found.push_back(point);
    return found;
}

std::ostream& operator<<(std::ostream& out, std::optional<Vec> point) {
    return point ? out << '[' << point->x << ", " << point->y << ']' : out << "null";
}

int main() {
    std::cout.precision(17);
    std::cout << std::boolalpha;
    for (std::string line; std::getline(std::cin, line);) {
        auto point = [&](const char* key) { return points(line, key)[0]; };
        // only: point box
        auto is_solid = [solids = points(line, "solids")](int x, int y) {
            return std::any_of(solids.begin(), solids.end(), [&](Vec cell) { return cell.x == x && cell.y == y; });
        };
        // end only
        // only: point
        auto hit = sweep(point("from"), point("to"), point("tile_size"), is_solid);
        std::cout << "{\"hit\": " << hit.has_value();
        if (hit) std::cout << ", \"point\": " << hit->point << ", \"cell\": " << hit->cell << ", \"normal\": " << hit->normal;
        // end only
        // only: box
        bool grounded = false;
        Vec end = move(point("from"), point("to"), point("min"), point("max"), point("tile_size"), is_solid, grounded);
        std::cout << "{\"position\": " << end << ", \"grounded\": " << grounded;
        // end only
        // only: segments
        auto meeting = intersect(point("a0"), point("a1"), point("b0"), point("b1"));
        std::cout << "{\"hit\": " << meeting.has_value() << ", \"point\": " << meeting;
        // end only
        std::cout << '}' << std::endl;
    }
}
