// A player's progress in one game, and every way in which it changes. All of it is pure.

/**
 * @typedef {object} Try The first try at a day's case.
 * @property {number[]} scores Of the rounds that it finished.
 * @property {boolean} isClosed Whether it can gain no more rounds.
 * @property {boolean} isComposed Whether its deal was composed: a day has one of each kind.
 * @property {string} [match] The id of its match, which release 2 did not note.
 *
 * @typedef {object} Progress
 * @property {Record<string, number>} stars The most that one match has won, by case.
 * @property {Record<string, Try>} days
 * @property {Record<string, number>} scores The best, by ranking.
 * @property {Record<string, number>} lessons 1 for each that is learned.
 * @property {Record<string, number>} album 1 for each picture won.
 *
 * @typedef {Exclude<keyof Progress, "days">} Tally
 */

export const MOST_STARS = 3;

/** @param {number} most */
const upTo = (most) => (/** @type {any} */ value) =>
  Number.isInteger(value) && value >= 0 && value <= most;

/** @param {any} entry */
const isTry = (entry) =>
  Array.isArray(entry?.scores) &&
  entry.scores.length <= 9 &&
  entry.scores.every(upTo(99)) &&
  [entry.isClosed, entry.isComposed].every((flag) => typeof (flag ?? false) === "boolean");

const ANY = upTo(Number.MAX_SAFE_INTEGER);
const PARTS = { stars: upTo(MOST_STARS), days: isTry, scores: ANY, lessons: ANY, album: ANY };

/** @param {unknown} key */
const isKey = (key) => /^[a-z\d][^\n]{0,99}$/.test(String(key));

/** What is sound of a stored value, with any fields of a later release. @param {any} value @returns {Progress} */
export function readProgress(value) {
  const parts = Object.entries(PARTS).map(([part, isSound]) => {
    const entries = Object.entries(value?.[part] ?? {});
    return [part, Object.fromEntries(entries.filter(([key, held]) => isKey(key) && isSound(held)))];
  });
  return { ...(value?.constructor === Object && value), ...Object.fromEntries(parts) };
}

/** Whether `readProgress` would keep all of it. @param {any} value */
export const isWhole = (value) =>
  value?.constructor === Object &&
  Object.entries(readProgress(value)).every(
    ([part, kept]) => JSON.stringify(value[part] ?? {}) === JSON.stringify(kept ?? {}),
  );

/** A count never goes down. @param {Progress} progress @param {Tally} tally @param {string} name @returns {Progress} */
export const withBest = (progress, tally, name, count = 1) =>
  count <= progress[tally][name]
    ? progress
    : { ...progress, [tally]: { ...progress[tally], [name]: count } };

/** A case's stars count too, since they may be older than the album. @param {Progress} progress @param {string} name */
export const isInAlbum = ({ album, stars }, name) => album[name] > 0 || stars[name] > 0;

/** Whether both are one match. Release 2's could be told by their scores alone. @param {Try} first @param {Try} now */
export const isSameTry = (first, now) =>
  first.scores.every((score, round) => score === (now.scores[round] ?? score)) &&
  (first.match && now.match ? first.match === now.match : !first.isClosed);

/** The first match to finish a round of a day stays its first try. @param {Progress} progress @param {string} day @param {Try} now @returns {Progress} */
export function withTry(progress, day, now) {
  const first = progress.days[day];
  const goesOn = first && isSameTry(first, now) && now.scores.length > first.scores.length;
  if (first && (first.isClosed || !goesOn)) return progress;
  return { ...progress, days: { ...progress.days, [day]: now } };
}

/** Nothing is lost from either. Of two tries at a day, the one held stands. @param {Progress} held @param {Progress} brought */
export function merged(held, brought) {
  const all = { ...brought, ...held, days: { ...brought.days, ...held.days } };
  for (const [day, now] of Object.entries(brought.days)) {
    if (held.days[day]) all.days = withTry(all, day, now).days;
  }
  for (const tally of /** @type {Tally[]} */ (["stars", "scores", "lessons", "album"])) {
    for (const [name, count] of Object.entries(brought[tally])) {
      all[tally] = withBest(all, tally, name, count)[tally];
    }
  }
  return all;
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
