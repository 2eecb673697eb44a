import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../package/dice.mjs";
import { sceneWith, www } from "./support.mjs";

const { certainMove, classify, readField } = www;

/** What the dialog proposes for a line, before any click. */
function proposed(input, dimension) {
  const text = www.plain(input);
  const [commas] = www.commasOf((meaning) => [www.lineOf(text, meaning)]);
  const line = www.lineOf(text, commas);
  const { from, to } = www.proposeMove(line, www.dimensionFor(line, dimension));
  return [from, to].filter(Boolean).map((places) => www.pointAt(line, places));
}

/** Checks each line of `texts`, and names all that are misread. */
function assertAll(texts, expected, dimension = 2, read = proposed) {
  const lines = Array.isArray(texts) ? texts : texts.trim().split(/\n\s*/);
  const readAs = (give) => Object.fromEntries(lines.map((text) => [text, give(text)]));
  assert.deepEqual(
    readAs((text) => read(text, dimension)),
    readAs(() => expected),
  );
}

test("one point, as engines and languages print it", () => {
  const texts = `
    (12.5, -40)
    {X:12.5 Y:-40}
    12.5f, -40f
    [12.5, -40]
    12.5 -40
    12.5,-40
    <12.5, -40>
    (12.50, -40.00, 0.00)
    X=12.500 Y=-40.000 Z=7.000
    (X=12.500000,Y=-40.000000)
    Vec2(12.5, -40.0)
    Vec2 { x: 12.5, y: -40.0 }
    Vector2<f32> { y: -40.0, x: 12.5 }
    new Vector2(12.5F, -40.F);
    vec2(1.25e+01, -4.0E1)
    [12.5_f32, -40.0f32]
    {"x":12.5,"y":-40}
    {'x': '12.5', 'y': '-40'}
    <Vector2(12.5, -40)>
    [Vector2f] X(12.5) Y(-40)
    pos.x = 12.5; pos.y = -40;
    player_x=12.5 player_y=-40
    posX: 12.5, posY: -40
    x12.5 y-40
    12.5px -40px
    array([ 12.5, -40. ])
    Point2D.Float[12.5, -40.0]
    (12.5, −40)
    （１２．５，－４０）
    it stopped at 12.5, -40.0.
    (12,5, -40,0)
    12,5; -40
    {X:12,5 Y:-40}
    <12,5 -40>`;
  assertAll(texts, [[12.5, -40]]);
  assertAll(["12,5\t-40", "12.5\r\n-40\r\n", "\u001b[32m(12.5,\u00a0-40)\u001b[0m"], [[12.5, -40]]);
  assertAll(["(12,5)", "12,5", "x:12,y:5", "X:12 Y:5"], [[12, 5]]);
  assertAll(["X=1,234.5 Y=0", "X=1.234,5 Y=0"], [[1234.5, 0]]);
});

test("the numbers around a point are not part of it", () => {
  const texts = `
    [12:03:44.120] [Frame 120] pos=(12.5, -40)
    [12:03] player 2 at (12.5, -40)
    [12:00:00 INF] pos (12.5, -40)
    2031-01-05T12:03:44Z INFO game::move: 12.5, -40
    frame 120: x=12.5 y=-40 dt=0.016
    frame 120: 12.5, -40
    (12.5, -40) (at Assets/Player.cs:42)
    pos=(12.5, -40) vel=(3, 0)
    velocity: Vec2(3.0, 0.0), position: Vec2(12.5, -40.0)
    x=12.5 y=-40 vx=3 vy=0
    posX=12.5 posY=-40 velX=3 velY=0
    tile (0, -3) hit at (12.5, -40) normal (0, 1)
    color (255, 0, 128) at (12.5, -40)
    pos (12.5, -40) vel (NaN, 0)`;
  assertAll(texts, [[12.5, -40]]);
});

const MOVE = [
  [1.5, 2],
  [3, -4],
];

test("a move is taken at once where the text says which end is which", () => {
  const texts = `
    (1.5, 2) -> (3, -4)
    1.5,2 → 3,-4
    pos Vec2(1.5, 2.0) => Vec2(3.0, -4.0)
    1.5 2 to 3 -4
    from {X:1.5 Y:2} to [3, -4]
    from: 1.5,2 to: 3,-4
    to=(3, -4) from=(1.5, 2)
    newPos=(3, -4) oldPos=(1.5, 2)
    toX=3 toY=-4 fromX=1.5 fromY=2
    startX=1.5 endX=3 startY=2 endY=-4
    {"from":{"x":1.5,"y":2},"to":{"x":3,"y":-4}}
    from (1.5, 2) to (3, - 4)`;
  assertAll(texts, MOVE, 2, certainMove);
  assertAll(texts, MOVE);
});

test("a move with a number or a word left over is proposed, and waits", () => {
  const texts = `
    tick 7: pos Vec2(1.5, 2.0) => Vec2(3.0, -4.0)
    #44 start=(1.5, 2) vel=(9, 9) hit=(2, 0) end=(3, -4)
    Ray { origin: Vec2(1.5, 2.0), target: Vec2(3.0, -4.0) }
    (1.5, 2, 7) -> (3, -4, 7)
    step 31 1.5 2 -> 3 -4
    31 1.5 2 -> 3 -4
    hero.ts:140 1.5 2 -> 3 -4
    [09:15:30] (1.5, 2) -> (3, -4)
    camera (1.5, 2) -> (3, -4)
    pos=(1.5, 2) last=(1, 2) goal dest=(3, -4)`;
  assertAll(texts, undefined, 2, certainMove);
  assertAll(texts, MOVE);
});

test("no number or word that is added to a certain move leaves it certain", () => {
  const additions = ["7", "0", "-", "*", "16ms", "#3", "v", "size", "not", "размер", "p1", "10:20:30"];
  for (const text of ["( 1.5 , 2 ) -> ( 3 , 4 )", "from 1.5 2 to 3 4", "oldX= 1.5 oldY= 2 newX= 3 newY= 4"]) {
    const pieces = text.split(" ");
    assert.ok(certainMove(text, 2), text);
    const changed = additions.flatMap((added) =>
      [...pieces, ""].map((_, at) => pieces.toSpliced(at, 0, added).join(" ")),
    );
    // A minus at the start of a value is its sign.
    const wrong = changed.filter((each) => certainMove(each, 2) && !/[(,=] - \d/.test(each));
    assert.deepEqual(wrong, []);
  }
});

test("any other two groups wait for the user", () => {
  const texts = `
    (1.5, 2) (3, -4)
    1.5, 2, 3, -4
    start/end = (1.5, 2) -> (3, -4)
    to, from: (1.5, 2), (3, -4)
    new, old: (3, -4) -> (1.5, 2)
    Box(1.5, 2, 3, 4)
    corner (1.5, 2) size (3, 4)
    start=(1.5, 2) heading=(0, 1)
    at (1.5, 2) step (3, -4)
    (3, -4) <- (1.5, 2)
    speed (1.5, 2) -> (3, -4)
    velocity went from (1.5, 2) to (3, -4)
    oldVel=(1.5, 2) newVel=(3, -4)
    from (1.5, 2) to (3, -4) to (5, 6)
    from 1 2 3 4 to 5 6 7 8
    (1.5, 2, 7) -> (3, -4, 8)
    pos=(1.5, 2) old_vx=3 old_vy=0 new_vx=0 new_vy=4
    (1.5, 2) => v(3, -4)
    end=(3, -4) pos=(1.5, 2)
    (3, -4) after (1.5, 2)
    (3, -4) new (1.5, 2) old
    (10,20, 0) -> (11,20, 0)
    (1,5; 2) -> (3; -4)
    old {X:1,5 Y:2} new {X:3 Y:-4}
    from X=1,500 Y=2 to X=3 Y=4
    (1, 2) -> (inf, 4)
    (1, 2) -> (-1.#IND, 4)
    (1, 2) -> (-nan(ind), 4)
    (1, 2) -> (1e999, 4)`;
  assertAll(texts, undefined, 2, certainMove);
});

test("the dialog proposes To only where the text points to it, or holds nothing else", () => {
  const both = `
    (1.5, 2) (3, -4)
    1.5,2,3,-4
    [[1.5, 2], [3, -4]]
    from/to (1.5, 2) -> (3, -4)
    pos=(3, -4) prev=(1.5, 2)
    x1=1.5 x2=3 y1=2 y2=-4
    (1,5; 2) (3; -4)`;
  assertAll(both, MOVE);
  assertAll(
    ["Box(1.5, 2, 3, 4)", "C: (1.5, 2) R: (3, 4)", "Cast(at: (1.5, 2), along: (0, 1))", "p=(1.5, 2) move=(3, 4)"],
    MOVE.slice(0, 1),
  );
});

test("two arrows set both segments, and four other points do not", () => {
  const store = www.createStore({ scene: sceneWith({ tab: "segments" }) });
  assert.equal(www.setIfCertain(store, "a (0, 1) along (2, 3), other (4, 5) along (6, 7)"), undefined);
  assert.equal(www.setIfCertain(store, "(0, 1) (2, 3) (4, 5) (6, 7)"), undefined);
  www.setIfCertain(store, "(0, 1) -> (2, 3)\n(4, 5) -> (6, 7.5)");
  assert.deepEqual(store.scene.value.segments.flat(2), [0, 1, 2, 3, 4, 5, 6, 7.5]);
  store.dispose();
});

test("3D points", () => {
  assertAll(
    ["(1.5, 2, -3)", "Z=-3 X=1.5 Y=2", "V(X=1.50, Y=2.00, Z=-3.00)", "float3(1.5f, 2f, -3f)", "1,5; 2; -3"],
    [[1.5, 2, -3]],
    3,
  );
  assertAll(["(Y=2 Z=-3)"], [[0, 2, -3]], 3);
});

test("nothing is proposed for text without a point", () => {
  const texts = ["12.5", "hello", "64x32", "0x10, 0x20", "version 1.2.3, 4", "x=1", "", `(1, 2)${"-".repeat(2000)}`];
  assertAll(texts, []);
});

test("every float comes back bit for bit", () => {
  const roll = dice(4);
  const numbers = [-0, 5e-324, 1e21, 0.1 + 0.2];
  while (numbers.length < 2000) numbers.push((roll() + roll() / 2 ** 32 - 0.5) * 10 ** Math.floor(roll() * 60 - 30));
  numbers.forEach((x, index) => {
    const y = numbers.at(index - 1);
    const [a, b] = [x, y].map((n) => (Object.is(n, -0) ? "-0" : String(n)));
    assertAll(
      [`(${a}, ${b})`, `{X:${a} Y:${b}}`, `${a}f,${b}f`, `${a.replace(".", ",")}; ${b.replace(".", ",")}`],
      [[x, y]],
    );
  });
});

/** What a field does at once, and what it offers, as plain numbers. */
function inField(text, dimension, wasTyped = true) {
  const { taken, offered } = readField(text, { dimension }, wasTyped);
  return [taken, ...offered].map((meaning) => meaning?.value ?? meaning?.point);
}

test("a field takes a number that can be read in one way", () => {
  for (const text of ["12.5", " 12,5 ", "12.5f", "+1.25E1", "12.5px"]) assert.deepEqual(inField(text, 1), [12.5], text);
  assert.deepEqual(
    ["−.5", "-,5", "0,125", "1.234,5"].map((text) => inField(text, 1)),
    [[-0.5], [-0.5], [0.125], [1234.5]],
  );
  for (const text of ["", "1,2,3", "1e999", "NaN", "0x10", "1 2"])
    assert.deepEqual(inField(text, 1), [undefined], text);
  assert.deepEqual(inField("(100, 200.5)", 2), [[100, 200.5]]);
});

test("a field asks about text that can be read in several ways", () => {
  assert.deepEqual(inField("100,200.5", 2), [undefined, 100200.5, [100, 200.5]]);
  assert.deepEqual(inField("100,200.5", 1), [undefined, 100200.5]);
  assert.deepEqual(inField("1,250", 1), [undefined, 1.25, 1250]);
  assert.deepEqual(inField("12,5", 2, false), [undefined, 12.5, [12, 5]]);
  assert.deepEqual(inField("12,5", 2), [12.5, [12, 5]]);
  assert.deepEqual(inField("(1, 2, 3)", 2), [undefined, [1, 2]]);
  assert.deepEqual(inField("at (1, 2) size (3, 4)", 2), [undefined, [1, 2], [3, 4]]);
});

test("pasted text is told apart", () => {
  const kinds = {
    line: [
      "hello",
      "(NaN, 2)",
      "<1, 2>",
      "<Vector2(1, 2)>",
      "from (1, 2)\nto (3, 4)",
      "1, 2\n3, 4",
      '{"x": 1, "y": 2}',
      '{"x": 1, "y": 2, "layers": 3}',
    ],
    link: ["see http://a.example/#scene1.AAAA please", "#scene2.AAAA"],
    file: [
      "#..#\n####",
      "#1.2#\n#####",
      "0,0,1\n1,1,1",
      "0.0,1.0\n1.0,1.0\n0.0,0.0\n1.0,0.0",
      "a,b,c\n0,0,1\n1,1,1\n1,0,1\n0,0,0",
      "{1,1,1},\n{1,0,1},\n{1,0,1},\n{1,1,1},",
      "int map[4][3] = {\n{1,1,1},\n{1,0,1},\n{1,0,1},\n{1,1,1}};",
      '"####",\n"#  #",',
      "# # #\n# . #",
      "type octile\nheight 2\nwidth 3\nmap\n@@@\n@.@",
      '<map x="1" y="2"/>',
      '{"layers":[{"x":0,"y":0}]}',
      "#  #\n#  #",
      '{"height": 2,\n"layers": [\n{"x": 0, "y": 0},\n{"x": 0, "y": 1},\n{"x": 0, "y": 2}\n]}',
    ],
    log: [
      "(1, 2)\n(3, 4)\n(5, 6)",
      "x,y\n1,1\n1,2",
      '{"x":1,"y":2,"layers":[{"id":1}]}\n'.repeat(3),
      'INFO {"x":1,"y":2,"format":"f32","levels":[]}\n'.repeat(3),
      "0.5 1\n0.75 1\n1 1",
      "16,40\n18,41\n20,43",
      "at 1 2\nat 1 2\nat 1 2",
    ],
  };
  for (const [kind, texts] of Object.entries(kinds)) {
    for (const text of texts) assert.equal(classify(text).kind, kind, text);
  }
});

test("an arrow proposes To only where it points to a position", () => {
  assert.equal(String(proposed("pos (1.5, 2.5) -> vel (3, 0)", 2)), "1.5,2.5");
  assert.equal(String(proposed("(2, 2) <- (5, 5)", 2)), "5,5,2,2");
  assert.equal(String(proposed("<-2, 2> <-5, 5>", 2)), "-2,2,-5,5");
});
