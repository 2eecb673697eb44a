// Reading a log, and keeping its trail in files and links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../package/dice.mjs";
import { noise, sceneWith, www } from "./support.mjs";

/** What the dialog proposes for a log. */
function choiceFor(text) {
  const { kind, source } = www.classify(text);
  assert.equal(kind, "log", text);
  const proposal = www.proposeLog(source, 2, www.commasOfSource(source)[0]);
  return { source, choice: { ...proposal, filter: "", ticks: new Map() } };
}

/** Reads a log as the dialog proposes, or with some of its choices changed. */
async function read(text, changes = {}) {
  const { source, choice: proposed } = choiceFor(text);
  const choice = { ...proposed, ...changes };
  assert.ok(choice.roles.from, `No position is proposed for ${text.slice(0, 200)}`);
  const log = await www.readLog(source, choice);
  const timing = www.proposeTiming(log, choice.roles);
  return { ...log, timing, trail: www.trailOf(log, choice.roles, timing, "") };
}

const ENDS = [
  [1.5, -2],
  [2.25, -1.5],
  [3, -0.25],
  [3.5, 1],
];
const logOf = (write, head = "") => head + ENDS.map(([x, y], at) => write(x, y, at)).join("\n");
const commas = (x) => String(x).replace(".", ",");

test("log lines and tables give the same trail", async () => {
  const logs = [
    logOf((x, y) => `(${x}, ${y})`),
    logOf((x, y, at) => `[10:15:0${at}.250] tick ${at} state=${["run", "jump"][at % 2]} pos=(${x}, ${y}, 0)`),
    logOf((x, y) => `{X:${commas(x)} Y:${commas(y)}}\r\n  at Game.Update() in Game.cs:line 40`),
    logOf((x, y, at) => JSON.stringify({ n: at, y, x })),
    logOf((x, y) => `${x}\t${y}`),
    logOf((x, y, at) => JSON.stringify({ hit: at % 2 ? at : null, layers: Array(at).fill(1), pos: [x, y] })),
    logOf((x, y, at) => JSON.stringify({ ...(at === 2 && { normal: { x: 0, y: -1 } }), pos: { x, y } })),
    logOf((x, y, at) => `{"x": ${x}, "y": ${y}${at === 3 ? "," : ""}},`, "["),
    logOf((x, y) => `hero.js:31 ${x} ${y}`),
    logOf((x, y, at) => `frame ${at} ${x} ${y}`),
    logOf(
      (x, y, at) => `f${at * 7}: ${at * 40}ms hero at (${String(x).padStart(5)}, ${y})${at === 2 ? " landed" : ""}`,
    ),
    logOf((x, y, at) => JSON.stringify({ layers: [{ id: at }], state: ["run", "jump"][at % 2], x, y })),
    logOf((x, y, at) => `${at % 2 ? "" : at},${x},${y}`, "hit,x,y\n"),
    logOf((x, y, at) => `${at},${y},${x}`, "frame,y,x\n"),
    logOf((x, y, at) => `${at};${commas(x)};${commas(y)}`, "Run 3\n\nFrame;Pos X (px);Pos Y (px)\n"),
    logOf((x, y) => `"a, b","${x}","${y}"`, '\ufeff"note","x","y"\n') + "\nTotal,,\n",
    logOf((x, y, at) => `${at},"(${x}, ${y})"`, "frame,position\n"),
    logOf((x, y, at) => `${x},${y},${at > 0 ? '"two\nlines, 8, 9"' : "one"}`, "x,y,note\n"),
    logOf((x, y) => `${x},${y}`, "left,top\n"),
    logOf((x, y, at) => `  ${at}   ${x}   ${y}`, "  t   x   y\n"),
  ];
  for (const log of logs) assert.deepEqual([...(await read(log)).trail.ends], ENDS.flat(), log);
});

test("a table's numbers may be written as a spreadsheet writes them", async () => {
  const tables = [
    'x,y,vx,vy\n"1,200.5",(2),0,0\n"1,203",3.5-,0,0\n"1,204",1,0,0',
    "x;y\n1.200,5;-2\n1.203;-3,5\n1.204;1",
    "x;y\n1 200,5;-2\n1 203;-3,5\n'1204;1",
  ];
  for (const table of tables)
    assert.deepEqual([...(await read(table)).trail.ends], [1200.5, -2, 1203, -3.5, 1204, 1], table);
});

test("a z that changes makes a 3D trail, unless the user picks a plane", async () => {
  const log = logOf((x, y) => `(${x}, 7, ${y})`);
  assert.deepEqual(
    [...(await read(log)).trail.ends],
    ENDS.flatMap(([x, y]) => [x, 7, y]),
  );
  assert.deepEqual([...(await read(log, { dimension: 2, roles: { from: [0, 2] } })).trail.ends], ENDS.flat());
});

test("lines that are skipped are counted, and each frame knows its line", async () => {
  const log = "pos=(1, 1)\nsaving\npos=(2, 1)\nenemy=(9, 9)\n\npos=(3, 1)";
  const { trail, notes } = await read(log);
  assert.deepEqual([[...trail.lines], notes], [[1, 3, 6], ["Skipped 2 other lines (the first is line 2)."]]);
});

test("a filter keeps the lines of one thing", async () => {
  const log = logOf((x, y) => `id=7 pos=(${x}, ${y})\nid=8 pos=(${y}, ${x})`);
  assert.deepEqual([...(await read(log, { filter: "id=7" })).trail.ends], ENDS.flat());
});

test("where the log does not say which numbers are the position, none are proposed", async () => {
  const logs = [
    logOf((x, y, at) => `${at},${at / 50},${x},${y}`),
    logOf((x, y, at) => `${at},${x},${y}`),
    logOf((x, y) => `${x} ${y} 0.5 0.25`),
    logOf((x, y) => `size (8, 12) hero (${x}, ${y})`),
    logOf((x, y, at) => `${at},${x},${y}`, "n,left,top\n"),
  ];
  for (const log of logs) assert.deepEqual(choiceFor(log).choice.roles, {}, log);
  const { line } = choiceFor(logs[0]).choice;
  assert.deepEqual([...(await read(logs[0], { roles: { from: www.placesFrom(line, 2, 2) } })).trail.ends], ENDS.flat());
});

test("a comma between whole numbers separates them where that leaves none over", async () => {
  const { trail } = await read(logOf((x, y, at) => `pos=${210 + at},${135 - at} vel=(60, -60)`));
  assert.deepEqual([...trail.ends], [210, 135, 211, 134, 212, 133, 213, 132]);
});

test("only lines of the chosen shape are frames, however rare or late the others are", async () => {
  const pairs = [
    [(x) => `hero (${x}, 96.00)`, "bumped, normal (0, -1)"],
    [(x) => `pos=(${x}, 96.00)`, "bat pos=(0, -1)"],
    [(x) => `(${x}, 96.00)`, "(0, -1) is the normal"],
    [(x) => `hero.js:31 ${x} 96.00`, "hero.js:58 0 -1"],
    [(x) => `${x},96.00`, "0,-1,5"],
    [(x) => `hero (${x}, 96.00)`, "hero (51.25, 9"],
  ];
  for (const [frame, other] of pairs) {
    const lines = Array.from({ length: 3000 }, (_, at) => frame((at / 4).toFixed(2)));
    const { trail } = await read([other, ...lines.toSpliced(2711, 0, other)].join("\n"));
    assert.deepEqual(
      [www.frameCount(trail), trail.reading],
      [3000, "Skipped 2 other lines (the first is line 1)."],
      other,
    );
    assert.ok(
      trail.ends.every((x, at) => at % 2 === 0 || x === 96),
      other,
    );
  }
});

test("the kinds of line are counted, and the user may take one in or leave one out", async () => {
  const kindsOf = ({ kinds }) => kinds.map(({ count, isTaken }) => [count, isTaken]);
  const states = logOf((x, y, at) => `${at === 2 ? "jumping" : "running"} (${x}, ${y})`);
  const running = await read(states);
  assert.deepEqual(kindsOf(running).flat(), [3, true, 1, false]);
  const all = await read(states, { ticks: new Map([[running.kinds[1].first.wording, true]]) });
  assert.deepEqual([...all.trail.ends], ENDS.flat());

  const twoThings = [
    logOf((x, y) => `who=hero pos=(${x}, ${y})\nwho=bat pos=(9, 9)`),
    logOf((x, y) => `p1 (${x}, ${y})\np2 (9, 9)`),
    logOf((x, y) => `hero,${x},${y}\nbat,9,9`, "who,x,y\n"),
  ];
  for (const log of twoThings) {
    const both = await read(log);
    assert.deepEqual(kindsOf(both).flat(), [4, true, 4, true], log);
    const hero = await read(log, { ticks: new Map([[both.kinds[1].first.wording, false]]) });
    assert.deepEqual([...hero.trail.ends], ENDS.flat(), log);
  }
});

/** A body that rests for `still` frames and then walks along a floor, under gravity. */
function walk(still, moving, velocityAt) {
  const xAt = (at) => (40 + 1.5 * Math.max(at - still, 0)).toFixed(2);
  const lineAt = (at) => `pos=(${xAt(at)}, 80.00) vel=(${at < still ? 0 : velocityAt(at)}, 20)`;
  return Array.from({ length: still + moving }, (_, at) => lineAt(at)).join("\n");
}

test("a frame rate is proposed only where the moves show it, wherever in the log they are", async () => {
  const rateOf = async (log) => (await read(log)).timing.rate;
  assert.equal(await rateOf(walk(70, 20, () => 90)), 60);
  assert.equal(await rateOf(walk(5000, 8, () => 75)), 50);
  assert.equal(await rateOf(walk(70, 20, () => 1.5)), 1);
  const doubtful = [walk(70, 0, () => 0), walk(70, 2, () => 90), walk(0, 50, () => 9), walk(0, 50, (at) => 2 + at * 9)];
  for (const log of doubtful) {
    const { timing, trail } = await read(log);
    assert.deepEqual([timing.rate, trail.targets], ["unknown", undefined]);
    assert.match(trail.reading, /velocities are left out/);
  }
});

test("a trail stops at a position that is not a number, and says so", async () => {
  const { trail, notes } = await read("(1, 1)\n(2, 1)\n(3, 1)\n(NaN, 1)\n(5, 1)");
  assert.deepEqual([www.frameCount(trail), notes], [3, ["The trail stops before line 4, whose position holds NaN."]]);
});

test("a velocity or a target aims the move that it belongs to", async () => {
  const step = (at, by = 1) =>
    (ENDS[at + 1] && ENDS[at] ? www.minus(ENDS[at + 1], ENDS[at]) : [0, 0]).map((d) => d * by);
  const logs = [
    logOf((x, y, at) => `p=(${x}, ${y}) v=(${step(at)})`),
    logOf((x, y, at) => `${x},${y},${step(at, 60)}`, "x,y,vx,vy\n"),
    logOf((x, y, at) => `pos=(${x}, ${y}) vel=(${step(at - 1, 50).join(", ")})`),
    logOf((x, y, at) => `pos=(${x}, ${y}) vel=(${step(at, 2 ** (at + 1)).join(", ")}) dt=${2 ** -(at + 1)}`),
    logOf((x, y, at) => `pos=(${x}, ${y}) target=(${(ENDS[at + 1] ?? [0, 0]).join(", ")})`),
  ];
  for (const log of logs) {
    assert.deepEqual([...(await read(log)).trail.targets], [NaN, NaN, ...ENDS.slice(1).flat()], log);
  }
});

test("a line with a result is a whole frame", async () => {
  const { trail } = await read(logOf((x, y) => `from=(${x}, ${y}) to=(9, ${y}) result=(8, ${y})`));
  assert.deepEqual(www.frameAt(trail, 1), { start: [2.25, -1.5], target: [9, -1.5], end: [8, -1.5] });
  const swapped = await read(
    logOf((x, y) => `(0, 0) (${x}, ${y})`),
    { roles: { from: [2, 3] } },
  );
  assert.deepEqual([...swapped.trail.ends], ENDS.flat());
});

test("the precision is that of the digits as printed", async () => {
  const printingOf = async (...rows) => {
    const { decimals, digits } = (await read(rows.map((row) => `(${row})`).join("\n"))).trail;
    return [decimals, digits];
  };
  assert.deepEqual(await printingOf("1.50, 2.00", "120.25, 2.00", "3.00, 2.00"), [2, 5]);
  assert.deepEqual(await printingOf("1, 64", "1.0625, 64", "3, 64"), [4, 5]);
  assert.deepEqual(await printingOf("1.500, 2.00000", "1.625, 2.00000", "1.750, 2.00000"), [3, 6]);
  assert.deepEqual(await printingOf("1234.57, 2", "1.5e-05, 2", "3, 2"), [6, 6]);
});

test("100,000 frames are read, and more are refused", async () => {
  const rows = (count) => `x,y\n${"1.5,2\n".repeat(count)}`;
  assert.equal(www.frameCount((await read(rows(100_000))).trail), 100_000);
  for (const count of [100_001, 110_000]) await assert.rejects(read(rows(count)), /more than 100,000 frames/);
  await assert.rejects(read(rows(1_000_000)), /more than 900,000 lines/);
});

function longTrail(frames) {
  const roll = dice(3);
  const ends = Float64Array.from({ length: 2 * frames }, (_, at) => (at % 2 ? 300 : at / 20) + roll());
  return {
    name: "run.log",
    dimension: 2,
    decimals: 17,
    digits: 17,
    earlier: 0,
    ends,
    targets: ends.map((x) => x + 1).fill(NaN, 0, 2),
  };
}

test("a long trail is packed, and comes back bit for bit", async () => {
  const scene = sceneWith({ trail: longTrail(5000), replaying: true, frame: 4000 });
  const file = await www.writeScene(scene);
  assert.equal(typeof JSON.parse(file).trail.ends, "string");
  assert.deepEqual((await www.readScene(file)).trail, scene.trail);
});

test("a damaged trail is refused by the name of its field", async () => {
  const file = JSON.parse(await www.writeScene(sceneWith({ trail: longTrail(2) })));
  const refuses = (patch, message) =>
    assert.rejects(www.readScene(JSON.stringify({ ...file, trail: { ...file.trail, ...patch } })), message);
  await refuses({ ends: [[1, 2], null] }, /"trail.ends\[1\]" must be a list of 2/);
  await refuses({ targets: [null] }, /"trail.targets" must be a list of 2 items/);
  await refuses({ ends: "AAAA" }, /"trail.ends" is damaged/);
});

test("a cropped link keeps the frames around the shown one, their numbers and their tiles", async () => {
  const [trail, tiles] = [longTrail(5000), noise([600, 600], 0.3)];
  const scene = sceneWith({ trail, tiles, replaying: true, frame: 4000, from: [400, 300], to: [401, 300] });
  const cropped = await www.croppedLinkTo(scene, "");
  const opened = await www.readFragment(cropped.link);
  assert.ok(cropped.link.length <= www.LONGEST_LINK && www.frameCount(opened.trail) > 30);
  assert.equal(opened.trail.earlier + opened.frame, 4000);
  assert.deepEqual(www.frameAt(opened.trail, opened.frame), www.frameAt(trail, 4000));
  const { start } = www.frameAt(opened.trail, 0);
  const { end } = www.frameAt(opened.trail, www.frameCount(opened.trail) - 1);
  const solidsOn = (level) =>
    www.solidCells(level).filter(([x, y]) => y === 300 && x >= Math.floor(start[0]) && x <= end[0]);
  assert.deepEqual(solidsOn(opened.tiles), solidsOn(tiles));
});
