// The first screen in small, as a visitor would find it with the settings in the form.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { html, nothing, render } from "lit-html";
import { BOXES } from "../../games/games.js";
import { language, t } from "../../platform/language/texts.js";
import { part } from "../../platform/prose-page.js";
import { DEFAULTS } from "../../platform/settings/setting-list.js";
import { ROOT } from "../../platform/site.js";

/** @import { Values } from "../../platform/settings/setting-list.js" */

/** @type {Promise<Document | null> | undefined} */
let firstScreen;
let previews = 0;

async function fetchFirstScreen() {
  const text = await (await fetch(`${ROOT}index.html`)).text();
  // Its policy and scripts are of no use here, and a browser would complain of them.
  const covers = text.slice(text.indexOf("<body"), text.indexOf("<script", text.indexOf("<body")));
  const page = new DOMParser().parseFromString(covers, "text/html");
  for (const image of page.images) image.src = `${ROOT}${image.getAttribute("src")}`;
  return page;
}

/** The first screen's messages in a language that need not be this page's. @param {string} code */
async function messagesIn(code) {
  const files = [
    import(`../../platform/texts/${code}/play.ftl`),
    ...BOXES.flatMap((box) => box.texts(code)),
  ];
  const bundle = new FluentBundle(code, { useIsolating: false });
  for (const file of await Promise.all(files)) bundle.addResource(new FluentResource(file.default));
  return (/** @type {string} */ id) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id);
}

/** @param {Values} values */
export async function showPreview(values) {
  const { name, link, language: code = language(), games } = { ...DEFAULTS, ...values };
  const thisPreview = ++previews;
  firstScreen ??= fetchFirstScreen().catch(() => null);
  const [page, say] = await Promise.all([firstScreen, messagesIn(code).catch(() => t)]);
  if (thisPreview !== previews) return;
  const library = link
    ? html`<a href=${link} target="_blank" rel="noopener">${name ?? say("back-to-library")}</a>`
    : name;
  const boxes = BOXES.filter((box) => games.includes(box.name)).map(
    (box) => html`
      <div>
        ${page?.querySelector(`[data-box="${box.name}"] .cover`)?.cloneNode(true) ?? nothing}
        <strong>${say(`${box.name}-title`)}</strong>
      </div>`,
  );
  render(
    html`
      <figure class="first-screen">
        <figcaption>${t("librarians-preview-first")}</figcaption>
        <div lang=${code}>
          <p>${library}</p>
          <strong>Ludothèque</strong>
          <p>${say("tagline")}</p>
          <div class="covers">${boxes}</div>
        </div>
      </figure>`,
    part("preview"),
  );
}
