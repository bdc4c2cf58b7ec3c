// All that the first screen knows of live play. The rest is fetched when it is needed.

import { loadTexts } from "../../platform/language/texts.js";

/** @type {import("../../platform/types.js").TextLoader} */
export const liveTexts = (language) => [import(`./texts/${language}/live.ftl`)];

/** Whether the page was opened from an invitation, or was a guest's before a reload. */
export const isInvited = () => /^#join=/i.test(location.hash) || Boolean(history.state?.isGuest);

/** Follow a pasted invitation, as a scanned one would be. @param {string} text @returns {boolean} Whether it is one. */
export function followInvitation(text) {
  const code = /#join=([\w-]*)/i.exec(text.replace(/[\s>]/g, ""))?.[1];
  if (code !== undefined) location.hash = `join=${code}`;
  return code !== undefined;
}

export async function loadHost() {
  const [{ Host }] = await Promise.all([import("./host.js"), loadTexts(liveTexts)]);
  return Host;
}
