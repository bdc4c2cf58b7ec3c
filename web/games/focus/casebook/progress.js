// One player's progress, and every way in which it changes. All of it is pure.

/**
 * @typedef {object} Try The first try at a day's case.
 * @property {number[]} scores Of the rounds that it finished.
 * @property {boolean} isClosed Whether it can gain no more rounds.
 * @property {boolean} isComposed Whether its deal was composed: a day has one of each kind.
 *
 * @typedef {object} Progress
 * @property {string} name Empty for a player who has given none.
 * @property {Record<string, number>} stars The most that one match has won, by case.
 * @property {Record<string, Try>} days
 */

export const MOST_STARS = 3;
export const LONGEST_NAME = 20;
const KEY = /^[a-z\d][a-z\d-]{0,39}$/;

/** @param {string} name */
export const tidyName = (name) =>
  [
    ...name
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join("");

/** @param {string} one @param {string} other */
export const isSameName = (one, other) =>
  tidyName(one).toLowerCase() === tidyName(other).toLowerCase();

/** @param {unknown} value @param {number} most */
const isCount = (value, most) =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;

/** @param {any} entry */
const isTry = (entry) =>
  Array.isArray(entry?.scores) &&
  entry.scores.length <= 9 &&
  entry.scores.every((/** @type {unknown} */ score) => isCount(score, 99));

/** @param {unknown} record @param {(value: unknown) => boolean} isSound */
const soundEntries = (record, isSound) =>
  Object.fromEntries(Object.entries(record ?? {}).filter(([k, v]) => KEY.test(k) && isSound(v)));

/** What is sound of a stored value, with any cases and fields of a later release. @param {any} value @returns {Progress} */
export const readProgress = (value) => ({
  ...(value?.constructor === Object ? value : {}),
  name: typeof value?.name === "string" ? tidyName(value.name) : "",
  stars: soundEntries(value?.stars, (count) => isCount(count, MOST_STARS)),
  days: soundEntries(value?.days, isTry),
});

/** Whether `readProgress` would keep all of a file's player. @param {any} value */
export function isWhole(value) {
  const { stars, days } = readProgress(value);
  /** @param {unknown} given @param {object} kept */
  const isKept = (given, kept) => JSON.stringify(given ?? {}) === JSON.stringify(kept);
  const flags = Object.values(days).flatMap(({ isClosed, isComposed }) => [isClosed, isComposed]);
  return (
    typeof value?.name === "string" &&
    isKept(value.stars, stars) &&
    isKept(value.days, days) &&
    flags.every((flag) => typeof (flag ?? false) === "boolean")
  );
}

/** @param {Progress} progress @param {string} name @param {number} count @returns {Progress} */
export const withStars = (progress, name, count) =>
  count <= progress.stars[name]
    ? progress
    : { ...progress, stars: { ...progress.stars, [name]: count } };

/** Whether `later` is `first` with more rounds played. @param {Try} first @param {Try} later */
const continues = (first, later) =>
  !first.isClosed &&
  later.scores.length > first.scores.length &&
  first.scores.every((score, round) => score === later.scores[round]);

/** A round of a day's case has ended. A second try closes the first where it stood. @param {Progress} progress @param {string} day @param {Try} now @returns {Progress} */
export function withRound(progress, day, now) {
  const first = progress.days[day];
  const kept = !first || continues(first, now) ? now : { ...first, isClosed: true };
  return { ...progress, days: { ...progress.days, [day]: kept } };
}

/** Nothing is lost from either. Of two tries at a day, the one held stands. @param {Progress} held @param {Progress} brought @returns {Progress} */
export function merged(held, brought) {
  const days = { ...brought.days };
  for (const [day, first] of Object.entries(held.days)) {
    if (!(days[day] && continues(first, days[day]))) days[day] = first;
  }
  const both = { ...brought, ...held, days };
  return Object.entries(brought.stars).reduce((all, entry) => withStars(all, ...entry), both);
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
