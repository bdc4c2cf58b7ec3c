import assert from "node:assert/strict";
import { test } from "node:test";
import { mend, parseParameters, query } from "./parameters.js";

const PLAIN = "?game=focus&seats=human,computer&seed=7";

test("an address is read however it was passed on", () => {
  const ampersands = ["&amp;", "&amp;amp;", "&#038;", "&#38;", "&#x26;", "&amp;#038;", "&amp%3B"];
  for (const tail of [
    ...ampersands.map((other) => PLAIN.replaceAll("&", other)),
    `?${encodeURIComponent(PLAIN.slice(1))}`,
    ...[".", ").", "%3E", "%C2%A0%C2%BB", "%22"].map((end) => PLAIN + end),
  ]) {
    assert.deepEqual(
      parseParameters(mend(tail)),
      { game: "focus", seats: "human,computer", seed: "7" },
      tail,
    );
  }
});

test("a match's fragment survives, escaped or not", () => {
  assert.equal(mend("?lang=fr&#038;pace=fast#match=eN-_A"), "?lang=fr&pace=fast#match=eN-_A");
  assert.equal(mend("?lang=fr%23match%3DeN-_A"), "?lang=fr#match=eN-_A");
});

test("an address that is right is left as it is", () => {
  for (const tail of ["", PLAIN, "#decks", "?name=a%26b%3Dc", "?day=2026-12-25#match=eNA"]) {
    assert.equal(mend(tail), tail);
  }
});

test("a deck's title keeps its own punctuation, and loses a sentence's", () => {
  for (const title of ["Noël (CE2)", "Fin.", "Oh !", "« Été »", "a, b,", "5*", 'R&amp;D "1"']) {
    const given = { game: "focus", deck: `${"f".repeat(42)}-${title}` };
    const link = query(given);
    for (const tail of [link, `${link}).`, encodeURIComponent(link)]) {
      assert.deepEqual(parseParameters(mend(`?${tail}`)), given, tail);
    }
  }
});
