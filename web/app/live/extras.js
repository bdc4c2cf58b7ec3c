// What a guest may fetch from the host beside the match, such as the pictures of the host's deck.

/** @typedef {(text: string) => Promise<string> | string} Answerer */

/** @type {Map<string, Answerer>} */
const answerers = new Map();
/** @type {((topic: string, text: string) => Promise<string>) | null} */
let host = null;

/** Whether this page is a guest at another device's table. */
export const isGuest = () => host !== null;

/** @param {typeof host} ask */
export function setHost(ask) {
  host = ask;
}

/**
 * On a guest. The answer is outside input.
 * @param {string} topic @param {string} text @returns {Promise<string>}
 */
export const askHost = (topic, text) =>
  host ? host(topic, text) : Promise.reject(new Error("this page is not a guest"));

/** On the host. The question is outside input. @param {string} topic @param {Answerer} answerer */
export function answerGuests(topic, answerer) {
  answerers.set(topic, answerer);
}

/** @param {string} topic @param {string} text @returns {Promise<string | null>} Null for no answer. */
export async function answerGuest(topic, text) {
  try {
    return (await answerers.get(topic)?.(text)) ?? null;
  } catch {
    return null; // A question that makes no sense must not stop the host's match.
  }
}
