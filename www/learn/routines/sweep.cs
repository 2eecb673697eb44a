using System;

public struct Hit {
  public double T;
  public (double X, double Y) Point;
  public (int X, int Y) Cell, Normal;
}

public static class Tiles {
  // Returns null if the path is clear.
  public static Hit? Sweep(
      (double X, double Y) from, (double X, double Y) to,
      (double X, double Y) tile, Func<int, int, bool> isSolid) {
    const double Never = double.PositiveInfinity;
    double dx = to.X - from.X, dy = to.Y - from.Y;
    int stepX = Math.Sign(dx), stepY = Math.Sign(dy);
    int x = (int)Math.Floor(from.X / tile.X);
    int y = (int)Math.Floor(from.Y / tile.Y);
    double t = 0;
    var normal = (0, 0);

    while (!isSolid(x, y)) {
      double lineX = (dx > 0 ? x + 1 : x) * tile.X;
      double lineY = (dy > 0 ? y + 1 : y) * tile.Y;
      double tMaxX = dx != 0 ? (lineX - from.X) / dx : Never;
      double tMaxY = dy != 0 ? (lineY - from.Y) / dy : Never;
      t = Math.Min(tMaxX, tMaxY);
      if (t >= 1) return null;

      // At a tie, step in x unless that tile is solid.
      bool tie = tMaxX == tMaxY;
      if (tie ? !isSolid(x + stepX, y) : tMaxX < tMaxY) {
        x += stepX;
        normal = (-stepX, 0);
      } else {
        y += stepY;
        normal = (0, -stepY);
      }
    }
    var point = (from.X + t * dx, from.Y + t * dy);
    return new Hit { T = t, Point = point, Cell = (x, y), Normal = normal };
  }
}
