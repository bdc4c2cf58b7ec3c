import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { seeded } from "./fuzzing.js";
import { BEAT_MS, FRAME_BYTES, FROM_GUEST, FROM_HOST, Link } from "./link.js";

/** A reliable channel: what is sent waits until the test delivers it. */
class Channel extends EventTarget {
  readyState = "open";
  queue = [];
  send = (frame) => this.queue.push(frame.buffer);
  close() {
    this.readyState = "closed";
  }
  receive(data) {
    this.dispatchEvent(new MessageEvent("message", { data }));
  }
}

function side(limits) {
  const channel = new Channel();
  const made = { channel, link: new Link(channel, limits), heard: [], states: [] };
  made.link.onMessage = (message) => made.heard.push(message);
  made.link.onState = () => made.states.push(made.link.state);
  channel.dispatchEvent(new Event("open"));
  return made;
}

function deliver(from, to) {
  for (const frame of from.channel.queue.splice(0)) to.channel.receive(frame);
}

let host;
let guest;
mock.timers.enable({ apis: ["setInterval"] });
beforeEach(() => {
  [host, guest] = [side(FROM_GUEST), side(FROM_HOST)];
});

function pass(seconds, { isCut = false } = {}) {
  for (let second = 0; second < seconds; second++) {
    mock.timers.tick(BEAT_MS);
    if (isCut) continue;
    deliver(host, guest);
    deliver(guest, host);
  }
}

test("a long message goes in small frames, even through the middle of a letter", () => {
  const messages = ["🦊".repeat(20_000), "x".repeat(FRAME_BYTES - 2), null, { n: 0 }];
  for (const message of messages) host.link.send(message);
  assert.equal(host.channel.queue.length, 6 + 1 + 1 + 1);
  deliver(host, guest);
  assert.deepEqual(guest.heard, messages);
});

test("a break is noticed within ten seconds, mends itself, and loses nothing", () => {
  pass(60);
  guest.link.send("before");
  pass(9, { isCut: true });
  assert.deepEqual([host.link.state, guest.link.state], ["silent", "silent"]);
  guest.link.send("during");
  pass(3600, { isCut: true });
  pass(20);
  assert.deepEqual(host.heard, ["before", "during"]);
  assert.deepEqual(host.states, ["open", "silent", "open"]);
  assert.deepEqual(guest.states, ["open", "silent", "open"]);
});

test("a frame that comes twice is heard once", () => {
  guest.link.send("roll");
  guest.channel.queue.push(guest.channel.queue[0]);
  deliver(guest, host);
  assert.deepEqual([host.heard, host.link.fault], [["roll"], "a frame out of order"]);
});

test("nothing is heard after a frame has gone missing", () => {
  guest.link.send("first");
  guest.link.send("second");
  guest.channel.queue.shift();
  deliver(guest, host);
  assert.deepEqual([host.heard, host.link.state], [[], "closed"]);
});

test("a guest's message is limited in size", () => {
  guest.link.send("x".repeat(FROM_GUEST.bytes - 2));
  guest.link.send("x".repeat(FROM_GUEST.bytes - 1));
  deliver(guest, host);
  assert.deepEqual([host.heard.length, host.link.fault], [1, "a message too large"]);
});

test("a guest may keep up a brisk pace, but not flood", () => {
  for (let second = 0; second < 30; second++) {
    for (let count = 0; count < 50; count++) guest.link.send(count);
    pass(1);
  }
  assert.equal(host.link.state, "open");
  for (let count = 0; count < 10_000; count++) guest.link.send(count);
  deliver(guest, host);
  assert.equal(host.link.fault, "too many frames");
  assert.ok(host.heard.length <= 1500 + FROM_GUEST.burst);
});

test("fuzz: a damaged frame gives a message or closes the link, and never throws", () => {
  const random = seeded(3);
  const ends = new Set();
  for (let round = 0; round < 3000; round++) {
    const [from, to] = [side(FROM_HOST), side(FROM_GUEST)];
    from.link.send({ type: "hello", name: "Zoé" });
    const frame = new Uint8Array(from.channel.queue[0]);
    frame[random.below(frame.length)] = random.below(256);
    const cut = frame.slice(0, random.below(frame.length));
    to.channel.receive(random.pick([frame.buffer, frame.buffer, cut.buffer, "text", null]));
    assert.ok(!(to.link.fault && to.heard.length));
    ends.add(`${to.link.state} ${to.heard.length}`);
    from.link.close();
    to.link.close();
  }
  assert.deepEqual(ends, new Set(["closed 0", "open 0", "open 1"]));
});
