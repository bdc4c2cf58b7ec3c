import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { nameFromFile } from "./picture-file.js";
import { cardsMeant, fold, meaningsIn, readTable } from "./words.js";

function cardNames(language) {
  const text = readFileSync(new URL(`../../texts/${language}/cards.ftl`, import.meta.url));
  return [...String(text).matchAll(/^card-\d+ = (.+)/gm)].map(([, name]) => fold(name));
}

const ENGLISH = cardNames("en");

function numberOf(name) {
  assert.ok(ENGLISH.includes(fold(name)), name);
  return ENGLISH.indexOf(fold(name)) + 1;
}

const table = (file) => readTable(readFileSync(new URL(file, import.meta.url), "utf8"), numberOf);

function suggested(name, language) {
  const meanings = [
    ...cardNames(language).map((word, index) => ({ word, cards: [index + 1] })),
    ...meaningsIn(table("related-words.txt"), language),
  ];
  return cardsMeant(name, meanings, language === "de").map((card) => ENGLISH[card - 1]);
}

test("a name suggests our cards, in each language", () => {
  assert.deepEqual(suggested("Léa’s red CATS", "en"), ["cat"]);
  assert.deepEqual(suggested("carpet", "en"), []);
  assert.deepEqual(suggested("les rennes de Zoé", "fr"), ["deer", "santa", "horse"]);
  assert.deepEqual(suggested("pomme de terre", "fr"), ["carrot", "pea", "bean"]);
  assert.deepEqual(suggested("Apfelkuchen", "de").sort(), ["apple", "cake"]);
  assert.deepEqual(suggested("due gatti", "it"), ["cat"]);
});

test("each theme is a whole deck", () => {
  assert.equal(table("themes.txt").length, 12);
  for (const [theme, cards] of table("themes.txt")) assert.ok(new Set(cards).size >= 20, theme);
});

test("a file's name becomes the card's, unless a machine chose it", () => {
  const names = {
    "sapin_de-Noël (2).JPG": "sapin de Noël",
    "photo de Léa.jpg.png": "photo de Léa",
    "pig.webp": "pig",
    "IMG_20261225_101500.jpg": "",
    "WhatsApp Image 2026-12-25 at 10.02.11.jpeg": "",
    "Capture d’écran 2026-12-25.png": "",
    "image.jpg": "",
    "0012.png": "",
  };
  for (const [file, name] of Object.entries(names)) assert.equal(nameFromFile(file), name);
});
