// Which of a device's voices to read with.

// Apple's devices list their joke voices and their oldest robots among the rest, often first.
const JOKES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const JOKE_MAKERS = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;
const FINE = /premium|enhanced|natural|neural|siri/i;

/** @typedef {Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "localService" | "default">} Voice */

/**
 * The voices of a language, best first. Only those on the device: another would send each
 * sentence to a server.
 * @template {Voice} V
 * @param {V[]} voices @param {string} language @param {readonly string[]} regions The player's own, such as "fr-CA".
 */
export function rankVoices(voices, language, regions) {
  /** @param {V} voice */
  const worth = ({ name, voiceURI, lang, default: isDefault }) =>
    8 * Number(!JOKES.test(name) && !JOKE_MAKERS.test(voiceURI)) +
    4 * Number(FINE.test(`${name} ${voiceURI}`)) +
    2 * Number(regions.includes(lang.replace("_", "-"))) +
    Number(Boolean(isDefault));
  return voices
    .filter(({ localService, lang }) => localService && lang.toLowerCase().startsWith(language))
    .sort((a, b) => worth(b) - worth(a));
}
