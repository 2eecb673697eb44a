// Puts the lesson's movers through `gridsweep check`, as its readers do: by a call from that language's starter.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/run.mjs";
import { commandFor, LANGUAGES, skipWithout } from "../../scripts/lib/runtimes.mjs";
import { check, folder, report, written } from "../compare/command-support.mjs";

/** For each language: its starter's extension, what it must import, and the body of the function to fill in. */
const CALLS = {
  javascript: {
    extension: "mjs",
    imports: 'import { move as moveBox } from "./mover.js";',
    body: `const shapeAt = (x, y) =>
        isSolid(x, y) || isPlatform(x, y) ? { left: 1, right: 1, oneWay: isPlatform(x, y) } : slopeAt(x, y);
      const { position, grounded, bumped } = moveBox(from, to, box, { tile, shapeAt });
      if (bumped) console.log("bumped");
      return { position, grounded };`,
  },
  python: {
    extension: "py",
    imports: "import mover",
    body: `def shape_at(x, y):
        if is_solid(x, y) or is_platform(x, y):
            return mover.Shape(1, 1, is_platform(x, y))
        return slope_at(x, y) and mover.Shape(*slope_at(x, y))
    start, end, low, high, tile = (mover.Vec(*point) for point in (start, end, box_min, box_max, tile))
    position, grounded, bumped = mover.move(start, end, mover.Box(low, high), mover.Level(tile, shape_at))
    if bumped:
        print("bumped")
    return position, grounded`,
  },
  csharp: {
    extension: "cs",
    imports: "using P = Platformer;",
    others: ["mover.cs"],
    body: `Func<Vec, P.Vec> vec = v => new P.Vec(v.X, v.Y);
      var level = new P.Level { Tile = vec(tile) };
      level.ShapeAt = (x, y) => {
        if (isSolid(x, y) || isPlatform(x, y)) return new P.Shape { Left = 1, Right = 1, OneWay = isPlatform(x, y) };
        var slope = slopeAt(x, y);
        return slope == null ? null : new P.Shape { Left = slope.Value.Left, Right = slope.Value.Right };
      };
      var moved = P.Mover.Move(vec(from), vec(to), new P.Box { Min = vec(min), Max = vec(max) }, level);
      if (moved.Bumped) Console.WriteLine("bumped");
      grounded = moved.Grounded;
      return new Vec(moved.Position.X, moved.Position.Y);`,
  },
  gdscript: {
    extension: "gd",
    flags: ["--f32"],
    body: `self.tile = tile
\tvar moved = preload("mover.gd").move(from, to, Rect2(box_min, box_max - box_min), self)
\tif moved.bumped:
\t\tprint("bumped")
\treturn moved

var tile

func shape_at(x, y):
\tif is_solid(x, y) or is_platform(x, y):
\t\treturn {"left": 1, "right": 1, "one_way": is_platform(x, y)}
\treturn slope_at(x, y)`,
  },
  lua: {
    extension: "lua",
    imports: 'local moveBox = dofile("mover.lua")',
    body: `local function shapeAt(x, y)
        if is_solid(x, y) or is_platform(x, y) then return { left = 1, right = 1, oneWay = is_platform(x, y) } end
        return slope_at(x, y)
      end
      local position, grounded, bumped = moveBox(from, to, box, { tile = tile, shapeAt = shapeAt })
      if bumped then print("bumped") end
      return position, grounded`,
  },
  cpp: {
    extension: "cpp",
    imports: '#include "mover.hpp"',
    body: `auto shape_at = [&](int x, int y) -> std::optional<mover::Shape> {
        if (is_solid(x, y) || is_platform(x, y)) return mover::Shape{1, 1, is_platform(x, y)};
        if (auto slope = slope_at(x, y)) return mover::Shape{slope->left, slope->right};
        return std::nullopt;
      };
      const mover::Box box{{min.x, min.y}, {max.x, max.y}};
      auto moved = mover::move({from.x, from.y}, {to.x, to.y}, box, {{tile.x, tile.y}, shape_at});
      if (moved.bumped) std::cout << "bumped\\n";
      grounded = moved.grounded;
      return {moved.position.x, moved.position.y};`,
  },
  rust: {
    extension: "rs",
    imports: "mod mover;",
    body: `let shape_at = |x, y| {
        let one_way = _is_platform([x, y]);
        let heights = if one_way || is_solid([x, y]) { Some([1.0, 1.0]) } else { _slope_at([x, y]) };
        heights.map(|[left, right]| mover::Shape { left, right, one_way })
      };
      let moved = mover::move_box(from, to, [min, max], &mover::Level { tile, shape_at: &shape_at });
      if moved.bumped {
        println!("bumped");
      }
      (moved.position, Some(moved.grounded))`,
  },
};

cpSync(inRoot("www/learn/routines"), folder, { recursive: true });
written("package.json", '{ "type": "module" }');

const WITH_SHAPES = ["--query", "box", "--one-way", "--slopes"];
/** From the starter's "Replace this" to the end of its function. */
const STUB = /^([ \t]+)\S+ Replace this.*\n(\1.*\n)*/m;

function programOf(language, { extension, imports = "", others = [], body }) {
  const starter = check("--starter", language, WITH_SHAPES).stdout;
  assert.match(starter, STUB);
  const text = `${imports}\n${starter.replace(STUB, (_, indent) => `${indent}${body}\n`)}`;
  const sources = [written(`check_box.${extension}`, text), ...others.map((file) => join(folder, file))];
  return commandFor(language, sources, folder);
}

function assertPasses(...args) {
  const { status, cases, faults } = report("--timeout", "60", ...args);
  assert.deepEqual([status, cases, faults.map(({ words }) => words)], [0, 10_000, []], JSON.stringify(faults[0]?.case));
}

/** The check does not ask for `bumped`. Of two jumps that end at the same height, only one is under a solid tile. */
function assertBumps([program, ...args], platforms) {
  const room = { tile_size: [1, 1], box: { min: [0, 0], max: [0.5, 0.5] }, solids: [[0, 0]], platforms };
  const jumps = [0, 2].map((x) => `${JSON.stringify({ from: [x, 2], to: [x, x ? 1 : 0.5], ...room, slopes: [] })}\n`);
  const { stdout } = spawnSync(program, args, { cwd: folder, input: jumps.join(""), encoding: "utf8" });
  assert.deepEqual(stdout.match(/^(bumped|\{)/gm), ["bumped", "{", "{"]);
}

for (const language of LANGUAGES) {
  test(`the ${language} mover passes the check, with slopes and platforms`, { skip: skipWithout(language) }, () => {
    const program = programOf(language, CALLS[language]);
    assertBumps(program, [[2, 0]]);
    assertPasses(WITH_SHAPES, CALLS[language].flags ?? [], "--", program);
  });
}

test("the mover for square tiles passes the check", () => {
  const imports = 'import { move as moveBox } from "./simple.js";';
  const program = programOf("javascript", { ...CALLS.javascript, imports });
  assertBumps(program, []);
  assertPasses("--query", "box", "--", program);
});
