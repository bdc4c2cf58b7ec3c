// Finds our cards from what someone types: a search, or the name of a new picture.

/** @typedef {{ word: string, cards: number[] }} Meaning A word or phrase, folded. */

const COLUMNS = ["en", "fr", "de", "it"]; // Of related-words.txt.
const SHORTEST_PART = 4; // Of a compound, such as "baum" in "Weihnachtsbaum".

/** In small letters, with no accents or punctuation. @param {string} text */
export const fold = (text) =>
  text
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replaceAll("œ", "oe")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/\P{L}+/gu, " ")
    .trim();

/** Near enough to the singular in all four languages. @param {string} word */
const stem = (word) => word.replace(/(?<=\p{L}{4})(en|er|es|[aeinosx])$|(?<=\p{L}{3})[sx]$/u, "");

/** @param {string} text */
const stems = (text) => ` ${text.split(" ").map(stem).join(" ")} `;

/**
 * The cards that a name brings to mind, best first. A whole word counts before a part of one.
 * @param {string} name @param {Meaning[]} meanings @param {boolean} hasCompounds
 */
export function cardsMeant(name, meanings, hasCompounds) {
  const text = fold(name);
  const stemmed = stems(text);
  /** @param {Meaning} meaning */
  function fit({ word }) {
    if (` ${text} `.includes(` ${word} `)) return 200 + word.length;
    if (stemmed.includes(stems(word))) return 100 + word.length;
    return hasCompounds && word.length >= SHORTEST_PART && text.includes(word) ? word.length : 0;
  }
  const found = meanings.filter(fit).sort((one, other) => fit(other) - fit(one));
  // "Pomme de terre" is no apple: a phrase hides the words inside it.
  const kept = found.filter(({ word }) =>
    found.every((longer) => longer.word === word || !` ${longer.word} `.includes(` ${word} `)),
  );
  const ranks = [0, 1, 2].flatMap((rank) => kept.flatMap(({ cards }) => cards[rank] ?? []));
  return [...new Set(ranks)];
}

/**
 * @param {string} table Lines of `heading: card card`. Any other line is a comment.
 * @param {(name: string) => number} numberOf @returns {[string, number[]][]}
 */
export const readTable = (table, numberOf) =>
  [...table.matchAll(/^(.+): (.+)/gm)].map(([, heading, names]) => [
    heading,
    names.split(" ").map(numberOf),
  ]);

/** @param {[string, number[]][]} rows Headed by words in each language. @param {string} language */
export const meaningsIn = (rows, language) =>
  rows.flatMap(([heading, cards]) => {
    const words = heading.split("/")[COLUMNS.indexOf(language)];
    return words.split(",").map((word) => ({ word: fold(word), cards }));
  });
