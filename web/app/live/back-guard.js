import { isFramed, isKiosk } from "../../platform/address.js";
import { t } from "../../platform/language/texts.js";
import { confirmed } from "../../platform/ui/dialog.js";

/**
 * Have Back ask before it ends a link, until `signal` aborts.
 * @param {AbortSignal} signal @param {() => string} question @param {() => void} leave
 */
export function guardBack(signal, question, leave) {
  // A frame leaves Back to the page around it, and a kiosk keeps one entry.
  if (isFramed || isKiosk) return;
  // Back then lands on this same page, where it can be undone.
  if (!history.state?.isGuarded) history.pushState({ ...history.state, isGuarded: true }, "");
  let isUndoing = false;
  /** @param {Event} event */
  const undo = async (event) => {
    if (location.hash) return; // Another invitation or link has been opened.
    event.preventDefault();
    isUndoing = !isUndoing;
    if (isUndoing) history.forward();
    else if (await confirmed(question(), t("live-leave"))) leave();
  };
  addEventListener("beforeback", undo, { signal });
}
