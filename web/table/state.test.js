import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../platform/refusal.js";
import { MatchController } from "./controller.js";
import { displayOf } from "./display.js";
import { act, actingBetween, answered, decide, firstState, refused, show, teach } from "./state.js";

const offer = (move, more) => ({ seat: "a", move, ...more });
const ROLL = offer("roll");
const TAKE = offer("take 1", { selected: { confirm: "Take" } });
const FIRST = offer("point 1", { selected: {} });
const SECOND = offer("point 1 2", { after: "point 1", selected: { confirm: "Point" } });
const RAISE = offer("raise", { seat: "b", at_any_moment: true });
const PEEK = { seat: "a", purpose: "peek" };
const log = (count) => Array.from({ length: count }, (_, n) => ({ n: n + 1, kind: "event" }));

function screen({ events = 1, outcome = null, ...more } = {}) {
  return {
    moves: 0,
    players: [{ seat: "a", name: "Zoé" }],
    seats: ["a", "b"],
    view: { log: log(events), outcome },
    words: { journal: log(events) },
    scene: "now",
    buttons: [],
    steps: [],
    actor: "a",
    offers: [ROLL, TAKE, FIRST, SECOND, RAISE],
    ...more,
  };
}

const moved = (more) =>
  screen({ moves: 1, events: 3, steps: [2, 3].map((n) => ({ n, scene: `after ${n}` })), ...more });
const press = (offer) => ({ type: "press", offer });
const after = (state, ...intents) => intents.reduce((s, intent) => decide(s, intent).state, state);
const display = (state) => displayOf(state, {});
const START = Object.freeze(firstState(screen()));

test("each screen has one mode", () => {
  const modes = {
    choosing: {},
    waiting: { actor: null, offers: [RAISE] },
    curtain: { curtain: PEEK, offers: [] },
    secret: { secret: PEEK, offers: [] },
    result: { result: 1, recipient: "b", offers: [] },
    sending: { recipient: "b", offers: [] },
    over: { outcome: {}, recipient: "b", offers: [] },
  };
  for (const [name, fields] of Object.entries(modes)) {
    assert.equal(firstState(screen(fields)).mode.name, name);
  }
});

test("in live play alone, a hand can be raised while a move is acted out", () => {
  const during = (next) => act(START, actingBetween(screen(), next)[0], next);
  const players = [{ seat: "a", kind: "remote" }];
  const live = during(moved({ players }));
  assert.deepEqual(display(live).offers, [RAISE]);
  assert.equal(decide(live, press(RAISE)).request.move, "raise");
  assert.equal(decide(live, press(ROLL)).request, undefined);
  for (const next of [moved(), moved({ players, result: 3 }), moved({ players, secret: PEEK })]) {
    assert.equal(decide(during(next), press(RAISE)).request, undefined);
  }
});

test("a plain move is played at once, and a costly one only once it is confirmed", () => {
  assert.deepEqual(decide(START, press(RAISE)).request, {
    do: "play",
    seat: "b",
    move: "raise",
    moves: 0,
  });
  assert.equal(decide(START, press(TAKE)).request, undefined);
  assert.equal(decide(after(START, press(TAKE)), { type: "confirm" }).request.move, "take 1");
  const cancelled = after(START, press(TAKE), { type: "cancel" });
  assert.equal(decide(cancelled, { type: "confirm" }).request, undefined);
});

test("a move in parts is put together in order", () => {
  assert.equal(after(START, press(SECOND)), START);
  const half = after(START, press(FIRST));
  assert.deepEqual(display(half).next, [SECOND]);
  assert.equal(decide(half, { type: "confirm" }).request, undefined);
  assert.deepEqual(after(half, press(SECOND)).mode.selection, [FIRST, SECOND]);
  assert.deepEqual(after(half, press(SECOND), press(TAKE)).mode.selection, [TAKE]);
});

test("no press counts while another is answered or acted out, or once it is not offered", () => {
  const pending = after(START, press(ROLL));
  const acting = act(START, actingBetween(screen(), moved())[0], moved());
  for (const state of [pending, acting, firstState(screen({ offers: [TAKE] }))]) {
    assert.deepEqual(decide(state, press(ROLL)), { state });
  }
});

test("a selection outlasts the same screen from Python, and no other", () => {
  const chosen = after(START, press(TAKE), { type: "say", text: "my secret" });
  assert.deepEqual(show(chosen, screen()).mode.selection, [TAKE]);
  for (const other of [moved(), screen({ secret: PEEK })]) {
    const { mode, remark } = show(chosen, other);
    assert.deepEqual([mode.selection, remark], [[], null]);
  }
});

test("a private screen goes before its move is acted out, and a public one stays", () => {
  const [acting] = actingBetween(screen(), moved());
  assert.equal(act(firstState(screen({ secret: PEEK })), acting, moved()).screen.moves, 1);
  const shown = display(act(START, acting, moved()));
  assert.deepEqual(
    [shown.screen.moves, shown.scene, shown.words.journal, shown.offers],
    [0, "after 2", log(2), []],
  );
});

test("a secret can be covered even while a press is pending", () => {
  const state = after(firstState(screen({ secret: PEEK })), press(ROLL));
  assert.deepEqual(decide(state, { type: "cover" }).request, { do: "cover" });
});

test("marking stops at a selection, and where a screen no longer offers it", () => {
  const noting = after(START, { type: "notes" });
  assert.equal(show(noting, moved({ buttons: [{ action: { type: "notes" } }] })).isNoting, true);
  assert.equal(show(noting, moved()).isNoting, false);
  assert.equal(after(noting, press(TAKE)).isNoting, false);
});

test("a refused move clears the selection and says why", () => {
  const state = refused(after(START, press(TAKE), { type: "confirm" }), "no");
  assert.deepEqual([state.mode.selection, state.pending, state.remark], [[], null, "no"]);
});

test("every quick step of a replay counts, within the match", () => {
  const end = screen({ moves: 4, outcome: {} });
  const forward = { type: "replay-by", steps: 1 };
  const state = after(firstState(end), { type: "replay-to", step: 0 }, forward, forward);
  assert.deepEqual(decide(state, forward).request, { do: "replay", step: 3 });
  assert.equal(after(state, forward, forward, forward).mode.wanted, 4);
  const left = after(state, { type: "leave-replay" });
  assert.equal(show(left, screen({ is_replay: true })).screen, end);
  assert.equal(after(START, { type: "replay-to", step: 0 }), START);
});

test("a closed lesson stays closed, and the next one comes", () => {
  const closed = after(teach(START, { id: "one" }), { type: "close-lesson" });
  assert.equal(teach(closed, { id: "one" }).lesson, null);
  assert.equal(teach(closed, { id: "two" }).lesson.id, "two");
});

test("a hint marks the presses that are still to make", () => {
  const state = firstState(screen({ hint: { presses: ["point 1", "point 1 2"] } }));
  const hinted = (now) => screen().offers.filter(display(now).isHinted);
  assert.deepEqual(hinted(state), [FIRST, SECOND]);
  assert.deepEqual(hinted(after(state, press(FIRST))), [SECOND]);
});

/** A controller on a transport that answers each request with the next of these. */
function controlled(first, ...answers) {
  const seen = { sent: [], acted: [], finished: 0 };
  const transport = {
    async send(request) {
      seen.sent.push(request.do);
      const answer = answers.shift();
      if (answer instanceof Error) throw answer;
      return answer;
    },
    onScreen: (listener) => Object.assign(seen, { push: listener }),
  };
  const stage = {
    changed() {},
    prepare: async () => {},
    think: async () => {},
    animate: async ({ scene }) => seen.acted.push(scene),
    moved: (screen) => screen.view.outcome && seen.finished++,
    explain: ({ code }) => code,
  };
  return [new MatchController(first, transport, stage), seen];
}

const settled = () => new Promise((done) => setTimeout(done));

test("the controller acts a move out, then asks for the automatic one once", async () => {
  const last = screen({ moves: 2, events: 3, outcome: {} });
  const [controller, seen] = controlled(screen(), moved({ automatic: "c" }), last);
  controller.dispatch(press(ROLL));
  controller.dispatch(press(ROLL));
  await settled();
  assert.deepEqual(
    [seen.sent, seen.acted],
    [
      ["play", "advance"],
      ["after 2", "after 3"],
    ],
  );
  assert.deepEqual([controller.state.mode.name, seen.finished], ["over", 1]);
});

test("a match that arrives finished is not acted out, and does not count as played here", async () => {
  const [controller, seen] = controlled(screen());
  seen.push(moved({ outcome: {} }), false);
  await settled();
  assert.deepEqual([controller.state.mode.name, seen.acted, seen.finished], ["over", [], 0]);
});

test("a refusal follows the name of what was pressed", async () => {
  const [controller] = controlled(screen(), new Refusal({ code: "too-far" }));
  controller.dispatch({ type: "why-not", target: "x", what: "A leaf." });
  await settled();
  assert.deepEqual(controller.state.remark.parts, ["A leaf.", "too-far"]);
});

test("others' votes leave a selection alone, and one's own vote clears it", () => {
  const selecting = after(START, press(TAKE));
  const counted = screen({ votes: { teams: [], offers: [] } });
  assert.equal(display(show(selecting, counted)).chosen, TAKE);
  const voted = show(answered(after(selecting, { type: "confirm" })), counted);
  assert.equal(display(voted).chosen, null);
  assert.equal(decide(voted, press(ROLL)).request.move, "roll");
});
