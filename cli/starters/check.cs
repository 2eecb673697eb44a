// Put your routine in the function below, and check it with:
//   mcs check_QUERY.cs
//   npx gridsweep check --query QUERY -- mono check_QUERY.exe
// With the .NET SDK, make this file the program of a console project, and name the built program.
// If your routine computes in float, add --f32.
using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

public struct Vec
{
    public double X, Y;

    public Vec(double x, double y) { X = x; Y = y; }
}

// only: point
// Set any of the three.
public struct Hit
{
    public Vec? Point, Cell, Normal;
}

// end only
public static class Check
{
    // only: point
    // Returns null if the way is clear.
    static Hit? Sweep(Vec from, Vec to, Vec tile, Func<int, int, bool> isSolid)
    {
        // Replace this. It looks only at where the move ends.
        int x = (int)Math.Floor(to.X / tile.X), y = (int)Math.Floor(to.Y / tile.Y);
        if (isSolid(x, y)) return new Hit { Point = from, Cell = new Vec(x, y) };
        return null;
    }
    // end only
    // only: box
    // Returns where the box ends. min and max are its corners, as offsets from its position, and y points down.
    static Vec Move(Vec from, Vec to, Vec min, Vec max, Vec tile, Func<int, int, bool> isSolid, out bool grounded)
    {
        // Replace this. It looks only at where the middle of the box ends.
        int x = (int)Math.Floor((to.X + (min.X + max.X) / 2) / tile.X);
        int y = (int)Math.Floor((to.Y + (min.Y + max.Y) / 2) / tile.Y);
        grounded = false;
        return isSolid(x, y) ? from : to;
    }
    // end only
    // only: segments
    // Returns null if the segments do not meet, or else a point on both.
    static Vec? Intersect(Vec a0, Vec a1, Vec b0, Vec b1)
    {
        // Replace this. It sees only segments that start or end at the same place.
        if (a0.X == b0.X && a0.Y == b0.Y) return a0;
        if (a1.X == b1.X && a1.Y == b1.Y) return a1;
        return null;
    }
    // end only

    // The rest reads cases and prints answers. A case is so plain that it needs no JSON library.

    static Vec[] Points(string line, string key)
    {
        string list = Regex.Match(line, "\"" + key + "\":([^\"}]*)").Groups[1].Value;
        double[] numbers = list.Split("[],".ToCharArray(), StringSplitOptions.RemoveEmptyEntries).Select(double.Parse).ToArray();
        return Enumerable.Range(0, numbers.Length / 2).Select(i => new Vec(numbers[2 * i], numbers[2 * i + 1])).ToArray();
    }

    static string Json(Vec? point) => point.HasValue ? $"[{point.Value.X:G17}, {point.Value.Y:G17}]" : "null";

    static string Json(bool flag) => flag ? "true" : "false";

    public static void Main()
    {
        // In many cultures a number would otherwise have a decimal comma.
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        for (var line = Console.ReadLine(); line != null; line = Console.ReadLine())
        {
            Func<string, Vec> point = key => Points(line, key)[0];
            // only: point box
            Vec[] solids = Points(line, "solids");
            Func<int, int, bool> isSolid = (x, y) => solids.Any(cell => cell.X == x && cell.Y == y);
            // end only
            // only: point
            Hit? hit = Sweep(point("from"), point("to"), point("tile_size"), isSolid);
            string parts = $"\"point\": {Json(hit?.Point)}, \"cell\": {Json(hit?.Cell)}, \"normal\": {Json(hit?.Normal)}";
            Console.WriteLine("{\"hit\": " + Json(hit.HasValue) + ", " + parts + "}");
            // end only
            // only: box
            bool grounded;
            Vec end = Move(point("from"), point("to"), point("min"), point("max"), point("tile_size"), isSolid, out grounded);
            Console.WriteLine("{\"position\": " + Json(end) + ", \"grounded\": " + Json(grounded) + "}");
            // end only
            // only: segments
            Vec? meeting = Intersect(point("a0"), point("a1"), point("b0"), point("b1"));
            Console.WriteLine("{\"hit\": " + Json(meeting.HasValue) + ", \"point\": " + Json(meeting) + "}");
            // end only
        }
    }
}
