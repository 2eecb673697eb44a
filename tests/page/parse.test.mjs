import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../package/dice.mjs";
import { www } from "./support.mjs";

const { classify, parseNumber, parsePoints } = www;

/** Checks each line of `texts`, and names all that are misread. */
function assertAll(texts, expected, dimension = 2) {
  const lines = Array.isArray(texts) ? texts : texts.trim().split(/\n\s*/);
  const readAs = (read) => Object.fromEntries(lines.map((text) => [text, read(text)]));
  assert.deepEqual(
    readAs((text) => parsePoints(text, dimension)),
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
  assertAll(["(1,234.50, 0.00)", "X=1,234.5 Y=0"], [[1234.5, 0]]);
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

test("both ends, From first", () => {
  const texts = `
    (1.5, 2) (3, -4)
    (1.5, 2) -> (3, -4)
    1.5,2 → 3,-4
    1.5, 2, 3, -4
    1.5,2,3,-4
    [[1.5, 2], [3, -4]]
    sweep(1.5f, 2f, 3f, -4f)
    from {X:1.5 Y:2} to [3, -4]
    from: 1.5,2 to: 3,-4
    from (1.5, 2) to 3, -4
    to=(3, -4) from=(1.5, 2)
    newPos=(3, -4) oldPos=(1.5, 2)
    pos=(3, -4) prev=(1.5, 2)
    x0=1.5 y0=2 x1=3 y1=-4
    x1=1.5 x2=3 y1=2 y2=-4
    toX=3 toY=-4 fromX=1.5 fromY=2
    {"from":{"x":1.5,"y":2},"to":{"x":3,"y":-4}}
    #812 start=(1.5, 2) vel=(9, 9) hit=(2, 0) end=(3, -4)
    Ray { origin: Vec2(1.5, 2.0), target: Vec2(3.0, -4.0) }
    (1,5; 2) (3; -4)`;
  assertAll(
    [...texts.trim().split(/\n\s*/), "1.5, 2\n3, -4"],
    [
      [1.5, 2],
      [3, -4],
    ],
  );
  assertAll(
    ["from: 1,2 to: 3,4", "1,2 3,4", "1,2\n3,4"],
    [
      [1, 2],
      [3, 4],
    ],
  );
});

test("3D points", () => {
  assertAll(["(1.5, 2, -3)", "Z=-3 X=1.5 Y=2", "float3(1.5f, 2f, -3f)", "1,5; 2; -3"], [[1.5, 2, -3]], 3);
  assertAll(["(1, 2)", "x=1 y=2", "1 2 3 4"], undefined, 3);
});

test("what is not one or two finite points is refused, never half read", () => {
  const texts = `
    12.5
    hello
    (1, 2, 3)
    (NaN, 40)
    (1, 2) -> (inf, 4)
    (1, 2) -> (-Infinity, 4)
    (1, 2) -> (-1.#IND, 4)
    (1, 2) -> (-nan(ind), 4)
    (1, 2) -> (3, ∞)
    x=nan y=3
    (1e999, 2)
    (1, 2) (3, 4) (5, 6)
    64x32
    0x10, 0x20
    version 1.2.3, 4
    x=1`;
  assertAll([...texts.trim().split(/\n\s*/), "", `(1, 2)${" ".repeat(1000)}`], undefined);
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

test("single numbers", () => {
  const texts = [
    "12.5",
    " 12,5 ",
    "12.5f",
    "+1.25E1",
    "12.5px",
    "−.5",
    "1,234.5",
    "",
    "1,2,3",
    "1e999",
    "NaN",
    "0x10",
    "1 2",
  ];
  assert.deepEqual(texts.map(parseNumber), [12.5, 12.5, 12.5, 12.5, 12.5, -0.5, 1234.5, ...Array(6).fill(undefined)]);
});

test("pasted text is told apart", () => {
  const kinds = {
    points: ["(1, 2)", "<1, 2>", "<Vector2(1, 2)>", "from (1, 2)\nto (3, 4)", '{"x": 1, "y": 2}'],
    link: ["see http://a.example/#scene1.AAAA please", "#scene2.AAAA"],
    file: [
      "#..#\n####",
      "#1.2#\n#####",
      "0,0,1\n1,1,1",
      '<map x="1" y="2"/>',
      '{"layers":[{"x":0,"y":0}]}',
      "#  #\n#  #",
    ],
    unknown: ["hello", "(1, 2)\n(3, 4)\n(5, 6)", "(NaN, 2)"],
  };
  for (const [kind, texts] of Object.entries(kinds)) {
    for (const text of texts) assert.equal(classify(text, 2).kind, kind, text);
  }
});
