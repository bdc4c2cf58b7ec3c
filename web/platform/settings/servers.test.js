import assert from "node:assert/strict";
import { test } from "node:test";
import { readIceServers, serverNames } from "./servers.js";

const TURN = { urls: ["turn:relay.example:3478?transport=udp"], username: "a", credential: "1" };

test("servers are read as people write them", () => {
  assert.deepEqual(readIceServers(" stun:a.example "), [{ urls: ["stun:a.example"] }]);
  assert.deepEqual(readIceServers([TURN]), [TURN]);
  assert.deepEqual(readIceServers({ url: TURN.urls[0], username: "a", password: 1 }), [TURN]);
  assert.deepEqual(readIceServers([]), []);
});

test("what a browser would refuse is refused", () => {
  for (const value of ["a.example", "https://a.example", "turn:a.example", null, 3, [TURN, {}]]) {
    assert.equal(readIceServers(value), undefined, JSON.stringify(value));
  }
});

test("each server is named once", () => {
  const servers = readIceServers(["stun:relay.example", TURN, "stun:[2001:db8::1]:3478"]);
  assert.deepEqual(serverNames(servers), ["relay.example", "[2001:db8::1]"]);
});
