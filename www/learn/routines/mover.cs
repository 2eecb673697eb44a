using System;
using System.Collections.Generic;

namespace Platformer {
  public struct Vec {
    public double X, Y;
    public Vec(double x, double y) { X = x; Y = y; }
    public double Dot(Vec other) => X * other.X + Y * other.Y;
    public Vec Along(Vec d, double t) => new Vec(X + t * d.X, Y + t * d.Y);
  }

  public struct Box { public Vec Min, Max; }
  public class Shape { public double Left, Right; public bool OneWay; }
  public struct Moved { public Vec Position; public bool Grounded, Bumped; }

  public class Level {
    public Vec Tile;
    // Takes a column and a row, and returns null for an empty tile.
    public Func<int, int, Shape> ShapeAt;
    public double Skin => Math.Min(Tile.X, Tile.Y) / 1000;
  }

  public static class Mover {
    const double Steepest = 1.2; // Rise for each unit across: 50 degrees.
    const int MostHits = 4; // In one slide. A wedge would never end.

    class Side { public Vec Normal; public double Gap, Closing, Time; }
    class Hit { public double T; public Vec Normal, Position; }

    static bool IsFloor(Vec normal) => Math.Abs(normal.X) <= Steepest * -normal.Y;

    // A tile's sides, each with how far the box is in front of it.
    static List<Side> SidesOf(
        Shape shape, int column, int row, Vec tile, Vec low, Vec high) {
      double left = column * tile.X, bottom = (row + 1) * tile.Y;
      double leftY = bottom - shape.Left * tile.Y;
      double rightY = bottom - shape.Right * tile.Y;
      double top = Math.Min(leftY, rightY), right = left + tile.X;
      var sides = new List<Side> {
        new Side { Normal = new Vec(0, -1), Gap = top - high.Y },
        new Side { Normal = new Vec(0, 1), Gap = low.Y - bottom },
        new Side { Normal = new Vec(-1, 0), Gap = left - high.X },
        new Side { Normal = new Vec(1, 0), Gap = low.X - right },
      };
      if (leftY != rightY) {
        double drop = rightY - leftY;
        double length = Math.Sqrt(tile.X * tile.X + drop * drop);
        var normal = new Vec(drop / length, -tile.X / length);
        // The bottom corner on the uphill side touches first.
        double cornerX = normal.X < 0 ? high.X : low.X;
        var corner = new Vec(cornerX - left, high.Y - leftY);
        sides.Add(new Side { Normal = normal, Gap = normal.Dot(corner) });
      }
      return sides;
    }

    // The side by which the move d enters a tile, or null.
    static Side EnterTile(List<Side> sides, Vec d, double skin) {
      Side entry = null;
      double leave = 1;
      foreach (var side in sides) {
        side.Closing = -side.Normal.Dot(d);
        // Test a box that is smaller by the skin.
        double lean = Math.Abs(side.Normal.X) + Math.Abs(side.Normal.Y);
        double room = side.Gap + skin * lean;
        if (side.Closing == 0 && room >= 0) return null;
        side.Time = room / side.Closing;
        if (side.Closing < 0) leave = Math.Min(leave, side.Time);
        if (side.Closing > 0 && (entry == null || side.Time > entry.Time))
          entry = side;
      }
      return entry != null && Math.Max(entry.Time, 0) < leave ? entry : null;
    }

    // The first hit of the box on the move d, or null.
    static Hit Sweep(Vec at, Vec d, Box box, Level level) {
      Vec tile = level.Tile;
      Vec low = at.Along(box.Min, 1), high = at.Along(box.Max, 1);
      int left = (int)Math.Floor((low.X + Math.Min(d.X, 0)) / tile.X);
      int right = (int)Math.Ceiling((high.X + Math.Max(d.X, 0)) / tile.X);
      int top = (int)Math.Floor((low.Y + Math.Min(d.Y, 0)) / tile.Y);
      int bottom = (int)Math.Ceiling((high.Y + Math.Max(d.Y, 0)) / tile.Y);

      Side first = null;
      for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
          var shape = level.ShapeAt(column, row);
          if (shape == null) continue;
          var sides = SidesOf(shape, column, row, tile, low, high);
          var entry = EnterTile(sides, d, level.Skin);
          // No side can stop the box once it is behind it,
          if (entry == null || entry.Gap < -3 * level.Skin) continue;
          // and of a platform only the top can.
          if (shape.OneWay && entry.Normal.Y >= 0) continue;
          if (first == null || entry.Time < first.Time) first = entry;
        }
      }
      if (first == null) return null;

      // Stop where the whole box touches. If it had sunk in, lift it.
      double t = Math.Max(first.Gap, 0) / first.Closing;
      var end = at.Along(d, t).Along(first.Normal, Math.Max(-first.Gap, 0));
      return new Hit { T = t, Normal = first.Normal, Position = end };
    }

    // What becomes of the rest of a move, after a hit.
    static Vec Deflect(Vec rest, Vec normal) {
      // On a floor, keep x. The floor sets y.
      if (IsFloor(normal)) return new Vec(rest.X, -rest.X * normal.X / normal.Y);
      // Walking into anything steeper stops the box.
      if (rest.X * normal.X < 0) return new Vec(0, 0);
      return rest.Along(normal, -rest.Dot(normal));
    }

    static Vec Slide(Vec at, Vec d, Box box, Level level) {
      for (int hits = 0; hits < MostHits; hits++) {
        var hit = Sweep(at, d, box, level);
        if (hit == null) return at.Along(d, 1);
        at = hit.Position;
        d = Deflect(d.Along(d, -hit.T), hit.Normal);
      }
      return at;
    }

    // Where the box would stand on a floor within reach, or null.
    static Vec? FindFloor(Vec at, double reach, Box box, Level level) {
      var hit = Sweep(at, new Vec(0, reach + 3 * level.Skin), box, level);
      return hit != null && IsFloor(hit.Normal) ? hit.Position : (Vec?)null;
    }

    public static Moved Move(Vec from, Vec to, Box box, Level level) {
      double longest = Math.Min(level.Tile.X, level.Tile.Y) / 4;
      double pieces = Math.Max(Math.Ceiling(Math.Abs(to.X - from.X) / longest), 1);
      double dx = (to.X - from.X) / pieces, dy = (to.Y - from.Y) / pieces;
      bool rising = dy < 0;

      var at = from;
      for (int piece = 0; piece < pieces; piece++) {
        bool stood = !rising && FindFloor(at, 0, box, level) != null;
        at = Slide(at, new Vec(dx, 0), box, level);
        // Follow the floor downhill.
        double reach = 2 * Steepest * Math.Abs(dx);
        if (stood) at = FindFloor(at, reach, box, level) ?? at;
        at = Slide(at, new Vec(0, dy), box, level);
      }

      var up = new Vec(0, -3 * level.Skin);
      return new Moved {
        Position = at,
        Grounded = !rising && FindFloor(at, 0, box, level) != null,
        Bumped = rising && Sweep(at, up, box, level) != null,
      };
    }
  }
}
