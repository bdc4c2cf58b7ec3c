import { speak } from "./speech.js";

const LINES_KEPT = 40;

/** Say something once, in order, to a screen reader and aloud. @param {string} text */
export function announce(text, isAloud = true) {
  const log = document.getElementById("announcer");
  if (!log || !text) return;
  const line = document.createElement("p");
  line.textContent = text;
  log.append(line);
  while (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
  if (isAloud) speak(text);
}

/** Leave nothing behind that named a secret. */
export function forgetAnnouncements() {
  document.getElementById("announcer")?.replaceChildren();
}
