import assert from "node:assert/strict";
import { test } from "node:test";
import { checksum, fromLinkText, toLinkText, Writer } from "./bytes.js";
import { CodeError, formatInvitation, formatReply, parseInvitation, parseReply } from "./codes.js";
import { formatCandidates, formatDescription, parseDescription } from "./endpoint.js";
import { seeded } from "./fuzzing.js";

const PAGE = "https://mediatheque.ville-exemple.example/jeux/ludotheque/index.html";
const NAME = "daced024-f386-479e-8ea9-2aa45ed8ecc0.local";
const description = (user, password, ...candidates) =>
  [
    "v=0",
    ...candidates.map((candidate) => `a=candidate:7 1 ${candidate}`),
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${Array(32).fill("F3").join(":")}`,
  ].join("\r\n");

// The lengths of the credentials are those of Chromium, then of Firefox.
const QUIET = parseDescription(
  description("a+/Z", "Xk2/9+aaaaaaaaaaaaaaaaaZ", `udp 2113937151 ${NAME} 42745 typ host`),
);
const BUSY = parseDescription(
  description(
    "0a1b2c3d",
    "0123456789abcdef0123456789abcdef",
    "UDP 9 2001:db8::1:2 5001 typ host",
    "UDP 9 2001:db8::7 5002 typ host",
    "UDP 9 192.168.1.20 5003 typ host",
    "TCP 9 192.168.1.20 9 typ host tcptype active",
    "UDP 9 10.8.0.2 5004 typ host",
    "UDP 9 203.0.113.9 5005 typ srflx raddr 192.168.1.20 rport 5003",
    "UDP 9 198.51.100.4 65535 typ relay raddr 203.0.113.9 rport 5005",
  ),
);
const invitation = {
  game: "spiderwick",
  seat: "goblins",
  host: "Zoé",
  isReturn: true,
  endpoint: QUIET,
};
const reply = { invitation: 0xfedcba98, endpoint: BUSY };
const LINK = formatInvitation(PAGE, "r1", invitation);
const REPLY = formatReply("r1", reply);

const places = (endpoint) =>
  formatCandidates(endpoint, 0).map(({ candidate }) => candidate.split(" ").slice(4, 8).join(" "));

function faultOf(parse, text, release = "r1") {
  try {
    parse(text, release);
    return null;
  } catch (error) {
    assert.ok(error instanceof CodeError, error);
    return error.fault;
  }
}

test("both codes come back whole", () => {
  assert.deepEqual(parseInvitation(LINK, "r1"), invitation);
  assert.deepEqual(parseReply(REPLY, "r1"), reply);
  assert.deepEqual(places(QUIET), [`${NAME} 42745 typ host`]);
  assert.deepEqual(parseDescription(formatDescription(BUSY, "active")), {
    ...BUSY,
    candidates: [],
  });
});

test("one UDP candidate of each sort comes before the spare ones", () => {
  assert.deepEqual(places(BUSY), [
    "192.168.1.20 5003 typ host",
    "203.0.113.9 5005 typ srflx",
    "198.51.100.4 65535 typ relay",
    "2001:0db8:0000:0000:0000:0000:0001:0002 5001 typ host",
    "10.8.0.2 5004 typ host",
    "2001:0db8:0000:0000:0000:0000:0000:0007 5002 typ host",
  ]);
});

test("a crowded invitation fits in 300 characters, and keeps its relay", () => {
  for (const host of ["", "Zoé", "🦊".repeat(20)]) {
    const link = formatInvitation(PAGE, "r1", { ...invitation, host, endpoint: BUSY });
    const read = parseInvitation(link, "r1");
    assert.ok(link.length <= 300 && link.startsWith(`${PAGE}#join=`), link);
    assert.ok(host.startsWith(read.host) && Boolean(read.host) === Boolean(host));
    assert.deepEqual(places(read.endpoint).slice(0, 3), places(BUSY).slice(0, 3));
  }
});

test("an invitation still fits on a site whose address has 150 characters", () => {
  const link = formatInvitation(PAGE.padEnd(150, "x"), "r1", { ...invitation, endpoint: BUSY });
  assert.ok(link.length <= 300);
  assert.equal(parseInvitation(link, "r1").endpoint.password, BUSY.password);
});

test("a code is found in what messengers and mail make of it", () => {
  const wrapped = REPLY.replace(/.{60}/g, "$&\r\n> ");
  const capital = `L${REPLY.slice(1)}`;
  for (const text of [
    `[25/12/2026 10:02] Zoé: ${REPLY} see you`,
    wrapped,
    capital,
    `"${REPLY}".`,
  ]) {
    assert.deepEqual(parseReply(text, "r1"), reply);
  }
  assert.match(LINK + REPLY, /A$/);
});

test("each wrong code is told apart", () => {
  assert.equal(faultOf(parseReply, "https://example.org/menu"), "foreign");
  assert.equal(faultOf(parseReply, ""), "foreign");
  assert.equal(faultOf(parseReply, LINK), "invitation");
  assert.equal(faultOf(parseReply, REPLY, "r2"), "release");
  assert.equal(faultOf(parseInvitation, LINK, "r2"), "release");
  for (let end = LINK.indexOf("=") + 1; end < LINK.length - 2; end++) {
    assert.equal(faultOf(parseInvitation, LINK.slice(0, end)), "damaged");
  }
});

test("fuzz: a changed letter never gives another reply", () => {
  const random = seeded(1);
  for (let round = 0; round < 3000; round++) {
    const at = random.below(REPLY.length);
    const put = random.pick(["", "A", "zz", "-", "=", "é", "\0", "%20", "🦊"]);
    const text = REPLY.slice(0, at) + put + REPLY.slice(at + random.below(3));
    if (!faultOf(parseReply, text)) assert.deepEqual(parseReply(text, "r1"), reply);
  }
});

test("fuzz: a forged code with a right checksum adds no line to a description", () => {
  const random = seeded(2);
  const honest = fromLinkText(REPLY.split(":")[1]).slice(2, -5);
  const faults = new Set();
  for (let round = 0; round < 3000; round++) {
    const content = [...honest];
    for (let count = 0; count < 3; count++)
      content[random.below(content.length)] = random.below(256);
    const code = new Writer();
    code.number(content.length, 2);
    code.raw(content);
    code.number(checksum(content), 4);
    const text = `ludotheque-reply:${toLinkText(code.bytes)}`;
    faults.add(faultOf(parseReply, text));
    faultOf(parseInvitation, `#join=${toLinkText(code.bytes)}`);
    if (faultOf(parseReply, text)) continue;
    const { endpoint } = parseReply(text, "r1");
    assert.equal(formatDescription(endpoint, "active").split(/[\r\n]+/).length, 15);
    for (const place of places(endpoint)) assert.match(place, /^[\w.:-]+ \d+ typ [a-z]+$/);
  }
  assert.deepEqual(faults, new Set([null, "damaged", "release"]));
});
