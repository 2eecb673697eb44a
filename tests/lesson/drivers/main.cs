using System;
using System.Globalization;
using System.IO;

static class Driver {
  static void Main() {
    CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
    foreach (var line in File.ReadLines("cases.txt")) {
      var words = line.Split(' ');
      Func<int, (double, double)> pair = at => (double.Parse(words[at]), double.Parse(words[at + 1]));
      var result = Tiles.Sweep(pair(0), pair(2), pair(4), (x, y) => words[6][(y + 4) * 8 + x + 4] == '1');
      if (result == null) {
        Console.WriteLine("clear");
        continue;
      }
      var hit = result.Value;
      Console.WriteLine(string.Join(" ", "hit", hit.T, hit.Point.X, hit.Point.Y,
          hit.Cell.X, hit.Cell.Y, hit.Normal.X, hit.Normal.Y));
    }
  }
}
