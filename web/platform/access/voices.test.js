import assert from "node:assert/strict";
import { test } from "node:test";
import { rankVoices } from "./voices.js";

const voice = (name, lang, voiceURI = name, localService = true) => ({
  name,
  lang,
  voiceURI,
  localService,
});

test("a joke voice comes last, and a voice on a server never", () => {
  const voices = [
    voice("Grand-mère", "fr-FR", "com.apple.eloquence.fr-FR.Grandma"),
    voice("Rocko (français)", "fr-CA"),
    voice("Google français", "fr-FR", "Google", false),
    voice("Thomas", "fr-FR"),
    voice("Amélie", "fr_CA"),
    voice("Daniel", "en-GB"),
    voice("Audrey (Premium)", "fr-FR"),
  ];
  assert.deepEqual(
    rankVoices(voices, "fr", ["fr-CA"]).map(({ name }) => name),
    ["Audrey (Premium)", "Amélie", "Thomas", "Rocko (français)", "Grand-mère"],
  );
});
