// What the page says about a step, a leg and a pair of segments.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../package/dice.mjs";
import { noise, www } from "./support.mjs";

const LEVEL = www.OPENING_SCENE.tiles;
const plain = (text) => text.replaceAll("\u00a0", " ");

function inWorld({ tiles = LEVEL, offset = tiles.size.map(() => 0) }, use) {
  return www.inWorld({ tiles, offset, y_up: tiles.size.length === 3 }, use);
}

/** Each step as "Name: sentence". */
function stepsOf(from, to, options = {}) {
  return inWorld(options, (world) => {
    const run = www.runSweep(world, from, to);
    if (run.steps.length === 0) return [plain(www.explainNoSteps(run))];
    return run.steps.map((_, index) => {
      const { name = "", sentence } = www.explainStep(run, index, www.decisionAt(run, index));
      return plain(`${name}: ${sentence}`);
    });
  });
}

function legsOf(from, to, step_height, tiles) {
  return inWorld({ tiles }, (world) => {
    const run = www.runMove(world, { ...www.OPENING_SCENE.body, step_height }, from, to);
    return { ...run.result, legs: run.legs.map((_, index) => plain(www.explainLeg(run, index).sentence)) };
  });
}

test("a hit on the joint of two floor tiles offers no way round, and says why the tile behind is hit", () => {
  const [hit] = stepsOf([4, 6], [6, 8]);
  assert.match(hit, /leads into \(5, 7\), which is solid: a hit\. The point touches/);
  assert.match(hit, /both the top face of \(4, 7\) and the top face of \(5, 7\).* lower coordinates is named/);
});

test("at a corner met head on, the way round is the tile that the path did not take", () => {
  const tiles = www.drawnTiles([".....", ".....", "..#..", "....."]);
  assert.match(stepsOf([0.5, 0.5], [3.5, 3.5], { tiles }).at(-1), /Going round by the empty \(1, 2\)/);
});

test("decimals that tie while their floats do not are told apart", () => {
  assert.match(
    stepsOf([4.9, 3.9], [5.1, 4.1])[0],
    /^Near tie: .* As written, x and y tie: the path meets the corner exactly.* x comes first, by 1.11e-15\.$/,
  );
  const tiles = www.emptyTiles([8, 8, 8]);
  assert.match(stepsOf([4.9, 0.5, 3.9], [5.1, 0.5, 4.1], { tiles })[0], /As written, x and z tie: .* edge exactly/);
  assert.doesNotMatch(stepsOf([4.5, 3.5], [5.5, 4.5])[0], /As written/);
});

test("floats that tie while their decimals do not are told apart", () => {
  const tiles = { ...www.emptyTiles([8, 8]), tile_size: [0.1, 1] };
  const steps = stepsOf([0, 0], [3 * 0.1 * 2, 2], { tiles });
  assert.match(steps[2], /^Tie: .* As written, x comes first by a hair.* the two tie exactly\.$/);
});

test("with a layer's offset, a path is on a line only if the core finds it so", () => {
  // The line is the float 4 + 0.1, which is 4.1. But 3 + 0.28 is not 3.28.
  assert.match(stepsOf([6.6, 4.1], [9.6, 4.1], { offset: [0.1, 0.1] }).at(-1), /^Seam: .* y = 4.1,/);
  const steps = stepsOf([6.6, 3.28], [9.6, 3.28], { offset: [0.1, 0.28] });
  assert.doesNotMatch(steps.join(), /Seam|runs along/);
  assert.match(steps.at(-1), /As written, From is exactly on the horizontal line y = 3.28.* 4.44e-16 above it\.$/);
  assert.match(stepsOf([6.5, 4], [9.5, 4]).at(-1), /^Seam: The path runs along the horizontal line y = 4,/);
});

test("an end that is on a line only as written is told apart", () => {
  const tiles = { ...LEVEL, tile_size: [0.7, 0.7] };
  assert.match(
    stepsOf([3.85, 4.9], [3.85, 1], { tiles })[0],
    /^Every tile .* From is exactly on .* y = 4.9.* below it/,
  );
  assert.match(stepsOf([3.85, 4.5], [3.85, 4.9], { tiles })[0], /a hit\. As written, To is exactly on .* below it/);
});

test("every step of a path through corners and along lines is explained truly", () => {
  const kinds = new Set();
  for (let seed = 1; seed <= 120; seed++) {
    const [roll, size] = [dice(Math.imul(seed, 0x9e3779b1)), Array(2 + (seed % 2)).fill(4)];
    inWorld({ tiles: noise(size, 0.35, seed) }, (world) => {
      for (let path = 0; path < 20; path++) {
        const [from, to] = [0, 1].map(() => size.map(() => Math.floor(roll() * 5) + (roll() < 0.1 ? 0.5 : 0)));
        const run = www.runSweep(world, from, to);
        run.steps.forEach((_, index) => {
          const decision = www.decisionAt(run, index);
          const { kind, outcome, solid, empty, rival } = decision;
          const { sentence } = www.explainStep(run, index, decision);
          kinds.add(kind);
          assert.doesNotMatch(sentence, /null|undefined|NaN|As written|a grid line/);
          assert.equal(outcome === run.result.kind, index === run.steps.length - 1, sentence);
          for (const cell of [solid, rival?.cell].filter(Boolean)) assert.ok(world.grid.is_solid(cell), sentence);
          if (empty) assert.ok(!world.grid.is_solid(empty), sentence);
          if (outcome === "hit") assert.notEqual(run.result.normal[decision.axis], 0, sentence);
        });
      }
    });
  }
  assert.equal(kinds.size, 11, `only ${[...kinds]} came up`);
});

test("a wall met in mid-air is not climbed, and the leg says so", () => {
  const { position, grounded, legs } = legsOf(www.OPENING_SCENE.from, www.OPENING_SCENE.to, 1);
  assert.deepEqual([position, grounded], [[3.625, 5.375], true]);
  assert.match(legs[0], /does not step up: it meets this wall in mid-air/);
});

test("a move into a ledge says whether it climbs, and why", () => {
  assert.match(legsOf([5, 6.375], [3, 6.375], 1).legs[0], /meets a ledge/);
  assert.match(legsOf([5, 6.375], [3, 6.5], 0.5).legs[1], /does not step up: no ledge within the step height, 0.5/);
  assert.match(legsOf([5, 6.375], [3, 6.5], 1).legs[1], /meets a ledge/);
  assert.match(legsOf([5, 6.25], [3, 6.25], 1).legs[0], /does not step up: only a body on a floor does/);
});

test("an overlap is given its depth, even if that is one unit in the last place", () => {
  const runAt = (y, recover) =>
    inWorld({}, (world) => www.runMove(world, { ...www.OPENING_SCENE.body, recover }, [6, y], [7, y]));
  const stuckAt = (y) => www.explainNoLegs(runAt(y, 0));
  assert.match(stuckAt(6.375 + 2 ** -50), /It is 8.88e-16 deep: .* too little to see/);
  assert.match(
    stuckAt(6.625),
    /It is 0.25 deep: the nearest free position is that far away\. Recover reaches only 0\.$/,
  );
  const buried = inWorld({ tiles: noise([9, 9], 1) }, (world) =>
    www.runMove(world, www.OPENING_SCENE.body, [4, 4], [5, 4]),
  );
  assert.match(www.explainNoLegs(buried), /No free position was found within one tile/);
  assert.match(www.explainLeg(runAt(6.625, null), 0).sentence, /starts 0.25 deep .* within Recover, 0.375,/);
});

test("every kind of leg and of climb comes up, and its words agree with the move", () => {
  const [kinds, climbs] = [new Set(), new Set()];
  for (let seed = 1; seed <= 150; seed++) {
    const roll = dice(Math.imul(seed, 0x9e3779b1));
    const pick = (...choices) => choices[Math.floor(roll() * choices.length)];
    const cell = () => [Math.floor(roll() * 8), Math.floor(roll() * 8)];
    let tiles = noise([8, 8], 0.25, seed);
    for (let count = seed % 2 ? 12 : 0; count > 0; count--)
      tiles = www.withCells(tiles, [cell()], pick(...www.PALETTE));
    const rules = { ...www.USUAL_RULES, snap: pick(null, null, 0, 1), max_slope: pick(50, 40) };
    www.inWorld({ tiles, offset: [0, 0], y_up: false, rules }, (world) => {
      for (let move = 0; move < 40; move++) {
        const shape = pick(
          www.boxShape([-0.25, -0.75], [0.25, 0]),
          www.boxShape([-0.25, -1.5], [0.25, 0]),
          www.pointsShape([[0, 0]]),
        );
        const body = { shape, skin: pick(0, 0, 0.01), step_height: pick(null, 0, 1, 1), recover: null };
        const from = www.plus(cell(), [roll(), pick(0, 0, roll())]);
        const run = www.runMove(world, body, from, www.plus(from, [roll() * 8 - 4, pick(0, 0.5, roll() * 8 - 3)]));
        run.legs.forEach(({ kind, climb }, index) => {
          const { sentence } = www.explainLeg(run, index);
          const message = `seed ${seed}, move ${move}: ${sentence}`;
          kinds.add(kind);
          if (climb) climbs.add(climb);
          assert.doesNotMatch(sentence, /null|undefined|NaN|false/, message);
          if (/is grounded/.test(sentence)) assert.ok(run.result.grounded, message);
          for (const [, axis] of sentence.matchAll(/([xy]) is blocked/g))
            assert.ok(run.result.blocked["xy".indexOf(axis)], message);
          if (climb === "climbed")
            assert.ok(
              run.legs.slice(index).some((leg) => leg.kind === "rise"),
              message,
            );
        });
      }
    });
  }
  assert.deepEqual([kinds.size, climbs.size], [11, 7], `only ${[...kinds, ...climbs]} came up`);
});

test("a leg that ends in a tie names the face that lost", () => {
  assert.match(legsOf([2.625, -0.625], [4.625, 1.375], 0).legs[0], /top face of \(4, 1\) at t = 0.5, only at a corner/);
  assert.match(legsOf([6.625, 5.375], [8.625, 7.375], 0).legs[0], /at the same moment as the left face of \(8, 5\)/);
});

function pairOf(...segments) {
  const [meeting, lines] = [www.meet({ segments, letters: "" }, [0, 1]), www.meet_lines(...segments.flat())];
  const words = (describe) => [0, 1].map((which) => describe(lines, which, www.SHORT_NUMERALS));
  const sentence = plain(www.explainMeeting(segments, meeting, lines, www.SHORT_NUMERALS));
  return { sentence, values: words(www.describeParameter).map(plain), fractions: words(www.describeFraction) };
}

test("segments that touch only as written say so, with sums that agree with the verdict", () => {
  const [a, [b0]] = www.OPENING_SCENE.segments;
  const { sentence, values, fractions } = pairOf(a, [b0, [4.2, 3.8]]);
  assert.match(sentence, /past the end of B \(s = 1 \+ [\d.]+e−17 > 1\)/);
  assert.match(sentence, /As written, B₁ is exactly on the line through A, and the segments would touch/);
  assert.match(values[1], /^1 \+ /);
  assert.match(fractions[1].join(" / "), /^26 \+ [\d.]+e-1\d \/ 26$/);
  assert.doesNotMatch(pairOf(a, [b0, [5, 3.5]]).sentence, /As written/);
});

test("segments that are parallel, or touch, only in one of the two readings say so", () => {
  const origin = [0, 0];
  assert.match(
    pairOf([origin, [0.1, 0.3]], [origin, [1, 3]]).sentence,
    /exactly parallel, and the segments would overlap/,
  );
  const third = 1 / 3;
  assert.match(
    pairOf(
      [origin, [2 * third, 2]],
      [
        [third / 32, 1 / 32],
        [5, 0],
      ],
    ).sentence,
    /As written, B₀ is a hair to one side of the line through A.* the floats put it exactly on it/,
  );
  const [huge, tiny] = [1e99, 3e-99];
  assert.doesNotMatch(
    pairOf(
      [
        [-huge, -huge],
        [huge, huge],
      ],
      [
        [tiny, tiny],
        [-huge, huge],
      ],
    ).sentence,
    /As written/,
  );
});

test("a query that is too much work gives up, and says so", () => {
  // Along the line between two rows that are solid by turns, every step is an exact one.
  const tiles = www.emptyTiles([2 ** 23, 2]);
  tiles.bits.fill(0x11111111, 0, 2 ** 18).fill(0x44444444, 2 ** 18);
  inWorld({ tiles }, (world) => {
    const path = [
      [1.5, 1],
      [2 ** 23, 1],
    ];
    const sweep = www.runSweep(world, ...path);
    assert.equal(www.describeResult(sweep), "Nothing is in the way for the first 100,000 tiles.");
    const body = { shape: www.pointsShape([[0, 0]]), skin: 0, step_height: 0, recover: 0 };
    assert.equal(www.describeMove(www.runMove(world, body, ...path)), "This move is too much work to show.");
  });
});
