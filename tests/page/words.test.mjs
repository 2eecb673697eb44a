// Every tile, face and number that a step's words name is held to the trace, and rounding shows only where it decides.

import assert from "node:assert/strict";
import { test } from "node:test";
import { holdTo, noiseIn, plain, shows, unused, www } from "./words/claims.mjs";
import { ITEM_CLAIMS } from "./words/item-claims.mjs";
import { factsOfMove, MOVE_CLAIMS, QUADRATIC_CLAIMS } from "./words/move-claims.mjs";
import { exampleScenes, lessonScenes, randomScene, randomScenes } from "./words/scenes.mjs";
import { factsOfPair, SEGMENT_CLAIMS, SUM_CLAIMS } from "./words/segment-claims.mjs";
import { factsOfSweep, SWEEP_CLAIMS } from "./words/sweep-claims.mjs";

const SAYS_SO = /As written|too little to s(how|ee)|rounding decides/;

/** `said` is all that the page has said up to this step. */
function assertNoNoise(text, said) {
  assert.ok(!noiseIn(text) || SAYS_SO.test(said), `${noiseIn(text)} is shown with no word on rounding, in: ${text}`);
}

function checkSweepLabels(store, run, index, said) {
  const scale = 80 / run.world.tiles.tile_size[0];
  const labels = www.labelsOf(store, run.from, scale, (figure) => www.drawSweep(figure, run, index));
  for (const { text } of labels) assertNoNoise(text, said);
  const { step, hit } = factsOfSweep(run, index);
  for (const [, axis, t] of labels.map(({ text }) => /^tMax\.([xy]) = (.*)/.exec(plain(text))).filter(Boolean))
    assert.ok(shows(t, step.t_max["xy".indexOf(axis)]), `the label of tMax ${axis} is ${t}`);
  if (!hit || index < 0 || www.distance(...hit.edge) * scale < 24) return;
  const start = hit.edge[0];
  assert.ok(
    labels.some(({ at, text }) => text === "s = 0" && www.same(at, start)),
    "the picture does not show where s is 0",
  );
}

function checkSweep(store, run) {
  const story = www.storyOf(store);
  let said = "";
  for (let index = story.first; index < Math.max(story.count, 1); index++) {
    const { heading, sentence } = story.tell(index);
    const facts = factsOfSweep(run, index);
    for (const text of [heading, sentence]) holdTo(text, SWEEP_CLAIMS, facts);
    // The set-up shows the first step's numbers.
    said += sentence + story.tell(0).sentence;
    assertNoNoise(www.textOf(store, www.SweepSteps, { run, index }), said);
    if (run.world.dimension === 2) checkSweepLabels(store, run, index, said);
  }
  const last = story.count - 1;
  for (const text of [story.ending(), www.textOf(store, www.SweepResult, { run, index: last })]) {
    holdTo(text, SWEEP_CLAIMS, factsOfSweep(run, last));
    assertNoNoise(text, said);
  }
}

function checkMove(store, run) {
  const [story, claims] = [www.storyOf(store), [...(run.frame ? ITEM_CLAIMS : []), ...MOVE_CLAIMS]];
  let said = "";
  for (let index = 0; index < Math.max(story.count, 1); index++) {
    const { heading, sentence } = story.tell(index);
    const facts = factsOfMove(run, index);
    for (const text of [heading, sentence]) holdTo(text, claims, facts);
    if (facts.leg?.corner) holdTo(www.textOf(store, www.Quadratic, facts), QUADRATIC_CLAIMS, facts);
    said += sentence;
    assertNoNoise(www.textOf(store, www.MoveSteps, { run, index }), said);
    if (run.world.dimension === 3) continue;
    const labels = www.labelsOf(store, run.from, 80, www.moveDrawing(run, index, false).draw);
    for (const { text } of labels) assertNoNoise(text, said);
  }
  const last = story.count - 1;
  holdTo(www.textOf(store, www.MoveResult, { run, index: last }), claims, factsOfMove(run, last));
  if (run.frame) assert.deepEqual(www.placesAt(run, last), run.frame.ends, "the steps leave out a shift");
}

function checkPair(store) {
  const [story, pair, { segments }] = [www.storyOf(store), www.scenePair(store.scene.value), store.scene.value];
  const [{ a, b, meeting, lines }, facts] = [pair, factsOfPair(pair)];
  const verdict = www.explainMeeting(segments, meeting, lines, store.numerals.value);
  for (const text of [story.ending(), verdict]) holdTo(text, SEGMENT_CLAIMS, facts);
  const labels = www.labelsOf(store, a[0], 50, (figure) => {
    www.drawSegments(figure, segments, [meeting], meeting, lines);
    for (let index = 0; index < story.count; index++) www.drawDerivation(figure, a, b, lines, index);
  });
  for (let index = 0; index < story.count; index++) {
    const { heading, sentence } = story.tell(index);
    for (const text of [heading, sentence]) holdTo(text, SEGMENT_CLAIMS, { ...facts, index });
  }
  store.show({ step: null });
  const panel = www.textOf(store, www.SegmentSteps, {});
  const arrows = panel.match(/[uvw] = [A-Z][₀₁] − [A-Z][₀₁] = [^|]*|u\.y·v\.x = \|[^|]*/g);
  assert.equal(arrows.length, 4);
  for (const text of [...arrows, ...labels.map(({ text }) => text)]) holdTo(text, SUM_CLAIMS, facts);
  for (const text of [panel, ...labels.map(({ text }) => text)]) assertNoNoise(text, verdict);
  // Where rounding decides, the verdict's own numbers show it. The arrows are as the user would work them out.
  for (const text of arrows.slice(0, 3)) assertNoNoise(text, "");
}

function checkScenes(scenes) {
  assert.ok(scenes.length > 0);
  const faults = [];
  for (const [name, scene] of scenes) {
    const store = www.createStore({ scene });
    store.prefer({ details: true });
    try {
      if (scene.tab === "segments") checkPair(store);
      else if (scene.tab === "sweep") checkSweep(store, www.sceneSweep(store));
      else if (scene.tab === "body") checkMove(store, www.sceneMove(store));
      else (store.voxels.value.body ? checkMove : checkSweep)(store, www.voxelRun(store));
    } catch (error) {
      if (!(error instanceof assert.AssertionError)) throw error;
      const { from, to } = scene.voxels ?? scene;
      faults.push(
        `${name}, ${JSON.stringify(scene.tab === "segments" ? scene.segments : [from, to])}: ${error.message}`,
      );
    }
    store.dispose();
  }
  assert.ok(faults.length === 0, `${faults.length} of ${scenes.length} scenes:\n${faults.slice(0, 12).join("\n")}`);
}

test("the words of every example are true", () => checkScenes(exampleScenes()));
test("the words of the lesson's figures are true", async () => checkScenes(await lessonScenes()));

const MOVES = [
  "moves",
  "moves on terrain",
  "moves in voxels",
  "round moves",
  "round moves in voxels",
  "moves among items",
  "moves among blocks",
];
for (const kind of ["grid", "terrain", "voxels", "blocks", "sweeps among items", "segments", ...MOVES]) {
  test(`the words of random scenes are true: ${kind}`, () => checkScenes(randomScenes(kind, 600)));
}

test("the words are true where shapes touch full tiles, a path ends along a pinch, or Recover is tiny", () => {
  const cases = { terrain: [153, 1258, 1792], voxels: [906], moves: [402] };
  checkScenes(Object.entries(cases).flatMap(([kind, numbers]) => numbers.map((at) => randomScene(kind, 2, at))));
});

test("the words say so where rounding decides that a block is met", () => {
  checkScenes([152, 237, 886, 1575].map((at) => randomScene("blocks", 5, at)));
});

test("a corner that is met at once, but for rounding, shows no tiny t", () => {
  checkScenes([randomScene("moves among blocks", 5, 768)]);
});

test("a pair whose differences are no floats shows them as they are written", () => {
  const segments = JSON.parse("[[[0.1, 0.1], [0.7, 0.3]], [[0.4, 0.2], [1, 0.4]]]");
  const store = www.createStore({ scene: { ...www.OPENING_SCENE, tab: "segments", segments } });
  store.prefer({ details: true });
  assert.match(plain(www.textOf(store, www.SegmentSteps, {})), /u = A₁ - A₀ = \(0\.6, 0\.2\)/);
});

test("those scenes have put every claim to the test", () => {
  assert.deepEqual(
    unused([...SWEEP_CLAIMS, ...SEGMENT_CLAIMS, ...SUM_CLAIMS, ...MOVE_CLAIMS, ...QUADRATIC_CLAIMS, ...ITEM_CLAIMS]),
    [],
  );
});
