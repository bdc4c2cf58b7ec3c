import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { colourName, measureColours } from "./colours.js";
import { isCutShort } from "./cut-short.js";
import { deckId } from "./deck.js";
import { fileName, readDeck, writeDeck } from "./deck-file.js";
import { fromParameter, toParameter } from "./deck-link.js";

const STORED = new URL("../../../../tests/stored/decks/winter.deck.json", import.meta.url);
const TEXT = readFileSync(STORED, "utf8");
const read = (text) => readDeck(JSON.parse(text));
const changed = (fields) => JSON.stringify({ ...JSON.parse(TEXT), ...fields });
const withPicture = (fields) => {
  const [first, ...others] = JSON.parse(TEXT).pictures;
  return changed({ pictures: [{ ...first, ...fields }, ...others] });
};

test("a stored deck file keeps its id, and is written back in plain ASCII", () => {
  assert.equal(deckId(read(TEXT)), JSON.parse(TEXT).id);
  assert.deepEqual(JSON.parse(writeDeck(read(TEXT))), JSON.parse(TEXT));
  assert.match(writeDeck(read(changed({ title: "Noël à l’école 🎄" }))), /^[ -~]+$/);
});

test("any change to a deck changes its id, whatever id its file claims", () => {
  const { image } = JSON.parse(TEXT).pictures[1];
  const pictures = [{ name: "x" }, { like: [1] }, { colours: { pink: 1 } }, { image }];
  const texts = [TEXT, changed({ title: "Summer" }), ...pictures.map(withPicture)];
  assert.equal(new Set(texts.map((text) => deckId(read(text)))).size, texts.length);
});

test("a file that is no whole deck is refused by its cause", () => {
  const header = Buffer.from(JSON.parse(TEXT).pictures[0].image.split(",")[1], "base64");
  const huge = Buffer.from("89504e470d0a1a0a0000000d49484452000100000001000008060000", "hex");
  const cases = [
    ['{"format": 1, "game": "focus", "moves": []}', "not-a-deck"],
    ["null", "not-a-deck"],
    [changed({ format: 2 }), "newer"],
    [changed({ title: { toString: 1 } }), "damaged"],
    [changed({ cards: [1, 1] }), "damaged"],
    [changed({ pictures: Array(100_000).fill(0) }), "count"],
    [withPicture({ image: "https://example.org/a.png" }), "bad-picture"],
    [
      withPicture({ image: `data:image/svg+xml;base64,${btoa("<svg onload='x'/>")}` }),
      "bad-picture",
    ],
    [withPicture({ image: `data:image/png;base64,${btoa("<script>1</script>")}` }), "bad-picture"],
    [withPicture({ image: `data:image/png;base64,${huge.toString("base64")}` }), "bad-picture"],
    [withPicture({ image: `data:text/html;base64,${header.toString("base64")}` }), "bad-picture"],
    [withPicture({ like: [169] }), "bad-picture"],
    [withPicture({ colours: { red: 101 } }), "bad-picture"],
    [withPicture({ name: " \u202e " }), "bad-picture"],
  ];
  for (const [text, code] of cases) assert.throws(() => read(text), { code }, text.slice(0, 80));
});

test("an unfinished deck comes back from its file", () => {
  const deck = { ...read(TEXT), cards: [] };
  assert.deepEqual(read(writeDeck(deck)), deck);
});

test("a picture that was cut short is told from a whole one", () => {
  const cut = (hex) => isCutShort(Uint8Array.from(Buffer.from(hex, "hex")).buffer);
  const jpeg = "ffd8" + "ffe10006ffd8ffd9" + "ffda0002" + "1234ff00"; // Its preview is whole.
  assert.deepEqual([jpeg, `${jpeg}ffd9`, `${jpeg}ffd9abcd`].map(cut), [true, false, false]);
  const png = "89504e470d0a1a0a";
  assert.deepEqual([png, `${png}0000000049454e44ae426082`].map(cut), [true, false]);
  const webp = "524946460600000057454250";
  assert.deepEqual([`${webp}00`, `${webp}0000`].map(cut), [true, false]);
});

test("a link gives back the same cards and title", () => {
  for (const cards of [[1, 2, 168], Array.from({ length: 168 }, (_, index) => index + 1)]) {
    const deck = { title: "Noël - 50 % & co 👩‍👧", cards, pictures: [] };
    assert.deepEqual(fromParameter(toParameter(deck)), deck);
  }
  assert.equal(fromParameter("noel"), undefined);
});

test("a file is named so that any host takes it", () => {
  assert.equal(fileName("Noël à l’école / Süß!"), "noel-a-l-ecole-suss.deck.json");
  assert.equal(fileName("冬"), "deck.deck.json");
});

test("the paper around a drawing is not one of its colours", () => {
  const [white, red, clear] = [
    [255, 255, 255, 255],
    [220, 20, 20, 255],
    [0, 0, 0, 0],
  ];
  const around = (edge) => ({
    width: 3,
    height: 3,
    data: [edge, edge, edge, edge, red, edge, edge, edge, edge].flat(),
  });
  assert.deepEqual(measureColours(around(white)), { red: 100 });
  assert.deepEqual(measureColours(around(clear)), { red: 100 });
  assert.deepEqual(measureColours(around(red)), { red: 100 });
  assert.deepEqual(measureColours({ width: 1, height: 1, data: clear }), {});
});

test("colours have the names that a child would give", () => {
  const colours = {
    brown: [120, 80, 50],
    pink: [255, 170, 190],
    orange: [255, 130, 0],
    yellow: [250, 220, 30],
    green: [40, 160, 60],
    blue: [30, 100, 220],
    purple: [140, 50, 200],
    grey: [150, 150, 150],
    black: [0, 0, 0],
  };
  for (const [name, parts] of Object.entries(colours)) assert.equal(colourName(...parts), name);
});
