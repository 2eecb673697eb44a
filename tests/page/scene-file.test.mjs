import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { noise, randomScene, sceneWith, www } from "./support.mjs";

const { drawnTiles, formatOf, readFragment, readScene, sceneText, tilesWhere, writeFragment, writeScene } = www;
const fixture = (name) => readFileSync(new URL(`../fixtures/scenes/${name}`, import.meta.url), "utf8");
const FILE = fixture("version-1.json").replaceAll("\r", "");
const FRAGMENT = new URL(fixture("version-1.link").trim()).hash;
const packed = (bytes) => gzipSync(bytes).toString("base64url");

test("the version 1 file and link open as they always have", async () => {
  const expected = {
    tab: "body",
    step: 1,
    caption: "Höhle <1> · Walls",
    snap: "halves",
    fan: true,
    grown: false,
    y_up: true,
    offset: [4.5, -1],
    from: [-0, 0.1 + 0.2],
    to: [60.25, 1e-7],
    body: { shape: { kind: "box", box: { min: [-3, -1], max: [3, 2.5] } }, skin: 0.125, step_height: 8, recover: 0 },
    tiles: { ...drawnTiles(["#....", "....#", "##.##"], [-2, -1]), tile_size: [16, 8], outside: "solid" },
    segments: [0, 1, 2].map((n) => [
      [n, -1.5],
      [4, n * n],
    ]),
    level: "Höhle <1> · Walls",
    letters: "",
    rules: { mask: 1, drop: false, max_slope: 50, snap: 0, top_down: false },
    trail: null,
    replaying: false,
    frame: null,
    pair: [2, 0],
    compared: { subject: "segments", routines: ["parametric", "end-point"] },
    voxels: {
      snap: 0,
      from: [0.5, 1.5, -2],
      to: [20, 9, 8],
      body: {
        shape: {
          kind: "points",
          points: [
            [0, 0, 0],
            [0.25, 1, -0.25],
          ],
        },
        skin: 0,
        step_height: 0.5,
        recover: 0,
      },
      tiles: {
        ...tilesWhere([27, 25, 26], (index) => index % 7 === 3 && index < 17000, [1, 2, -3]),
        tile_size: [1, 2, 0.5],
      },
    },
  };
  assert.deepEqual(await readScene(FILE), expected);
  assert.deepEqual(await readFragment(FRAGMENT), expected);
  assert.deepEqual(await readScene(await writeScene(await readScene(FILE))), expected);
});

test("scenes come back bit for bit from files and links", async () => {
  for (let seed = 1; seed <= 150; seed++) {
    const scene = randomScene(seed, seed % 3 ? 40 : 250);
    assert.deepEqual(await readScene(await writeScene(scene)), scene, `file ${seed}`);
    assert.deepEqual(await readFragment(await writeFragment(scene)), scene, `link ${seed}`);
  }
});

test("links and packed cells are plain gzip", async () => {
  const tiles = noise([201, 99], 0.3);
  const fragment = await writeFragment(sceneWith({ tiles }));
  const { grid } = JSON.parse(gunzipSync(Buffer.from(fragment.slice("#scene1.".length), "base64url"))).world_2d;
  assert.deepEqual(
    gunzipSync(Buffer.from(grid.packed, "base64url")),
    Buffer.from(tiles.bits.buffer, 0, Math.ceil((201 * 99) / 8)),
  );
});

test("a damaged link is refused, or is the same scene", async () => {
  const original = await readFragment(FRAGMENT);
  let refused = 0;
  for (let at = 0; at < FRAGMENT.length; at++) {
    const [head, tail] = [FRAGMENT.slice(0, at), FRAGMENT.slice(at + 1)];
    await assert.rejects(readFragment(head), /damaged or cut off/);
    for (const damaged of [head + tail, head + (FRAGMENT[at] === "A" ? "b" : "A") + tail]) {
      const scene = await readFragment(damaged).catch((error) => assert.match(error.message, /damaged or cut off/));
      if (scene) assert.deepEqual(scene, original);
      else refused++;
    }
  }
  // Only gzip's header, and the last character's spare bits, mean nothing.
  assert.ok(refused >= 2 * FRAGMENT.length - 12, `${refused}`);
});

test("a link survives line breaks and the punctuation after it", async () => {
  const wrapped = `${FRAGMENT.slice(0, 70)}\r\n${FRAGMENT.slice(70, 140)}%0A${FRAGMENT.slice(140)}).`;
  for (const text of [wrapped, `${FRAGMENT}\nThanks`]) {
    assert.deepEqual(await readFragment(text), await readFragment(FRAGMENT));
  }
});

test("newer versions and links past a limit are refused", async () => {
  await assert.rejects(readFragment("#scene2.whatever"), /newer gridsweep \(format version 2\)/);
  await assert.rejects(readScene('{"format":"gridsweep-scene","version":7,"new":1}'), /format version 7/);
  await assert.rejects(readFragment(`#scene1.${"A".repeat(2 ** 21)}`), /limit of 2 MB/);
  const padded = Buffer.from(FILE + " ".repeat(5 * 2 ** 20));
  await assert.rejects(readFragment(`#scene1.${packed(padded)}`), /damaged/);
  const understated = gzipSync(padded);
  understated.writeUInt32LE(FILE.length, understated.length - 4);
  await assert.rejects(readFragment(`#scene1.${understated.toString("base64url")}`), /damaged/);
  await assert.rejects(sceneText(new Blob([new Uint8Array(2 ** 25 + 1)])), /limit of 32 MB/);
});

/** The fixture with one field replaced, or removed. */
function withField(path, value) {
  const document = JSON.parse(FILE);
  const keys = path.match(/\w+/g);
  keys.slice(0, -1).reduce((parent, key) => parent[key], document)[keys.at(-1)] = value;
  return JSON.stringify(document);
}

function* pathsIn(value, path = "") {
  if (path) yield path;
  if (typeof value !== "object") return;
  for (const [key, item] of Object.entries(value)) {
    yield* pathsIn(item, Array.isArray(value) ? `${path}[${key}]` : path ? `${path}.${key}` : key);
  }
}

const naming = (path) => (error) => error.message.startsWith(`"${path}`) || assert.fail(`${path}: ${error.message}`);

test("every field is checked, and the error names it", async () => {
  for (const path of pathsIn(JSON.parse(FILE))) {
    // Comparing no routine is a choice, so that list may be empty.
    const wrongList = path === "compare.routines" ? Array(65).fill("a") : [];
    for (const wrong of [{ odd: 1 }, wrongList, 1e101])
      await assert.rejects(readScene(withField(path, wrong)), naming(path));
    await assert.rejects(readScene(withField(path, undefined)), /is missing|must be/);
  }
  const cases = [
    ["view.colour", "red"],
    ["view.tab", "4d"],
    ["view.step", -2],
    ["world_2d.body.recover", -1],
    ["segments.letters", "ABB"],
    ["segments.letters", "ABc"],
    ["view.step", 0.5],
    ["world_2d.from[0]", "1"],
    ["world_2d.body.skin", -1],
    ["world_2d.body.box.max", [-3, 0]],
    ["world_2d.grid.size", [2 ** 13, 2 ** 13 + 1]],
    ["world_2d.grid.size[0]", 0],
    ["world_2d.grid.first_cell[0]", 2 ** 30],
    ["world_2d.grid.tile_size[1]", 0],
    ["world_2d.grid.rows[1]", "..x.#"],
    ["world_2d.grid.rows[1]", "..#"],
    ["segments.selected", [1, 1]],
    ["segments.selected[0]", 3],
    ["world_3d.body.points", Array(4097).fill([0, 0, 0])],
    ["world_3d.grid.packed", packed(Buffer.alloc(2193))],
    ["world_3d.grid.packed", packed(Buffer.alloc(2195))],
    ["world_3d.grid.packed", packed(Buffer.alloc(2194, 255))],
  ];
  for (const [path, value] of cases) await assert.rejects(readScene(withField(path, value)), naming(path));
  await assert.rejects(readScene(withField("world_2d.to[0]", 1e30)), /`to`.*2\^30/);
  await assert.rejects(readScene(FILE.slice(0, -20)), /cut off/);
});

test("a file reads the same however an editor saved it", async () => {
  const utf16 = Buffer.from(`\ufeff${FILE}`, "utf16le");
  const forms = [
    `\ufeff${FILE}`,
    FILE.replaceAll("\n", "\r\n"),
    `\n\`\`\`json\n${FILE}\`\`\`\n`,
    utf16,
    utf16.subarray(2),
  ];
  for (const form of [...forms, Buffer.from(utf16).swap16(), Buffer.from(FILE, "latin1")]) {
    assert.equal(await formatOf(new Blob([form])), "gridsweep-scene");
    assert.deepEqual(await readScene(await sceneText(new Blob([form]))), await readScene(FILE));
  }
  assert.equal(await formatOf(new Blob(['{"type":"map","name":"gridsweep-scene"}'])), undefined);
});

test("a link that is too long is cropped, with the same answers", async () => {
  const { answerOf, croppedLinkTo, LONGEST_LINK, queryOf } = www;
  const answers = (scene) => ["sweep", "body", "3d"].map((tab) => answerOf(queryOf({ ...scene, tab })));
  const thinned = new Set();
  for (let seed = 1; seed <= 24; seed++) {
    const small = randomScene(seed, seed % 2 ? 30 : 900);
    const scene = {
      ...small,
      tiles: {
        ...small.tiles,
        ...noise([900, 900], 0.05, seed, [-30, -30]),
        tile_size: small.tiles.tile_size,
        outside: small.tiles.outside,
      },
    };
    const cropped = await croppedLinkTo(scene, "http://a.example/");
    assert.ok(cropped.link.length <= LONGEST_LINK);
    const opened = await readFragment(new URL(cropped.link).hash);
    assert.deepEqual(answers(opened), answers(scene), `seed ${seed}`);
    assert.deepEqual({ ...opened, tiles: null, voxels: null }, { ...scene, tiles: null, voxels: null });
    thinned.add(cropped.thinned);
  }
  assert.equal(thinned.size, 2, "both ways to crop were tried");
});

test("the example in the manual opens, as a file and as the link that a game would print", async () => {
  const [, example] = /```json([^]*?)```/.exec(readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8"));
  assert.deepEqual(www.rowsOf((await readScene(example)).tiles), ["....", "..##"]);
  assert.deepEqual(await readFragment(`#scene1.${packed(example)}`), await readScene(example));
});

test("the version 2 file opens with its terrain and its trail, and loses nothing when it is written back", async () => {
  const file = fixture("version-2.json").replaceAll("\r", "");
  const scene = await www.readScene(file);
  assert.deepEqual(scene.rules, { mask: 3, drop: true, max_slope: 30, snap: 0.5, top_down: false });
  assert.deepEqual(www.fillingAt(scene.tiles, [1, 1]).shapes, www.WATER.shapes);
  assert.equal(scene.tiles.walls[0].one_way, "-y");
  assert.deepEqual([...scene.trail.ends], [0.5, 1, 1.25, 1.5, 2.75, 2.5]);
  const expected = { ...JSON.parse(file), version: 3 };
  expected.world_2d.body.recover = 0;
  assert.deepEqual(JSON.parse(await www.writeScene(scene)), expected);
});

test("an older scene whose offset is too far for the core opens, counted from that offset", async () => {
  const [file, far] = [JSON.parse(fixture("version-2.json")), 2 ** 40];
  Object.assign(file.world_2d, { offset: [far, 0], from: [far + 0.5, 1], to: [far + 2, 1.5] });
  const { offset, from, to, trail } = await readScene(JSON.stringify(file));
  assert.deepEqual([offset, from, to, trail.placing.shift].flat(), [0, 0, 0.5, 1, 2, 1.5, -far, 0]);
});

test("rules that did nothing among full tiles before version 3 still do nothing", async () => {
  const file = JSON.parse(FILE);
  file.world_2d.terrain = { mask: 1, drop: false, max_slope: 50, snap: 2, top_down: true, kinds: [], walls: [] };
  const rulesIn = async (version) => (await readScene(JSON.stringify({ ...file, version }))).rules;
  assert.deepEqual(await rulesIn(2), { ...www.USUAL_RULES, snap: 0, top_down: false });
  assert.deepEqual(await rulesIn(3), { ...www.USUAL_RULES, snap: 2, top_down: true });
});

test("the version 3 file has rules that are not set, and is written back as it was", async () => {
  const file = fixture("version-3.json").replaceAll("\r", "");
  const scene = await readScene(file);
  const { body, rules, voxels } = scene;
  assert.deepEqual([body.step_height, body.recover, rules.snap], [null, null, null]);
  assert.deepEqual([voxels.stowed.step_height, voxels.stowed.recover], [0, 0.25]);
  assert.deepEqual(www.bodyOptions(body), { skin: 0 });
  assert.equal(await writeScene(scene), file);
});

test("the version 3 file with items and round bodies opens whole, and is written back as it was", async () => {
  const file = fixture("version-3-items.json").replaceAll("\r", "");
  const scene = await readScene(file);
  const { grown, body, tiles, voxels } = scene;
  const [slab, cube] = [www.boxShape([-16, -4], [16, 4]), www.boxShape([-6, -6], [6, 6])];
  const track = [
    [40, 36],
    [40, 4],
  ];
  assert.deepEqual(tiles.items, [
    { kind: "platform", shape: slab, from: [40, 20], to: [40, 19.2], speed: 3, track },
    { kind: "platform", shape: slab, from: [-0, 12], to: [64, 0.1 + 0.2], one_way: "-y", speed: 0.5 },
    { kind: "crate", shape: cube, from: [70, 26], to: [70, 26.25] },
    { kind: "coin", shape: cube, from: [8, 24] },
  ]);
  assert.deepEqual([grown, body.shape], [true, www.capsuleShape([0, -4], [0, 4], 5)]);
  assert.deepEqual(www.bodyOptions(body), { skin: 0, bounce: 0.5, nudge: 2 });
  assert.deepEqual([voxels.body.shape, voxels.body.bounce], [www.ballShape([0, 0.25, 0], 0.25), 1]);
  assert.equal(await writeScene(scene), file);
});

test("an item or a round body that makes no sense is refused, by its name", async () => {
  for (const [damage, message] of [
    [({ items }) => (items[2].one_way = "-y"), /"world_2d.items\[2\].one_way" is only for a platform/],
    [({ items }) => (items[3].kind = "gem"), /"world_2d.items\[3\].kind" must be/],
    [({ items }) => (items[1].to = [1e30, 0]), /platform 2 is refused/],
    [({ items }) => items.push(...Array(97).fill(items[3])), /"world_2d.items" must be a list of 0 to 100/],
    [({ body }) => (body.bounce = 1.5), /"world_2d.body.bounce" must be a number from 0 to 1/],
    [({ body }) => (body.capsule.radius = 0), /radius/],
    [({ body }) => (body.capsule.b = [1, 4]), /axis/],
  ]) {
    const file = JSON.parse(fixture("version-3-items.json"));
    damage(file.world_2d);
    await assert.rejects(readScene(JSON.stringify(file)), message);
  }
});

test("a rule that a file leaves out is 0 before version 3, and not set from then on", async () => {
  const file = JSON.parse(FILE);
  file.world_3d.stowed_body = file.world_3d.body;
  for (const [version, expected] of [
    [2, 0],
    [3, null],
  ]) {
    const scene = await readScene(JSON.stringify({ ...file, version }));
    const { body, rules, voxels } = scene;
    assert.deepEqual([body.recover, voxels.body.recover, voxels.stowed.recover, rules.snap], Array(4).fill(expected));
    assert.deepEqual(await readScene(await writeScene(scene)), scene);
  }
});
