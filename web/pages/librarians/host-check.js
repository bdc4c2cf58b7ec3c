// Checks the host that this page came from. What could not be looked at is never called good.

import { html, render } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { SITE } from "../../platform/prose-page.js";
import { fetchFiles, fetchListing, isCompressedCopy, namesWhere } from "./hosted-release.js";
import { someOf, verdictLines } from "./verdicts.js";

/** @import { HostedFile } from "./hosted-release.js" */
/** @import { Verdict } from "./verdicts.js" */
/** @typedef {Map<string, HostedFile>} Files */

/** The types without which a browser refuses a file, by its extension. @type {Record<string, RegExp>} */
const TYPES = { html: /text\/html/, js: /(java|ecma)script/, css: /text\/css/, svg: /image\/svg/ };

/** @param {string} name @param {boolean | null} hasPassed @param {string} finding @param {Record<string, string | number>} [values] @returns {Verdict} */
const verdict = (name, hasPassed, finding, values) => ({
  name,
  hasPassed,
  text: t(`librarians-check-${name}.${finding}`, values),
});

function checkAddress() {
  if (location.protocol === "https:") return verdict("https", true, "good");
  return isSecureContext ? verdict("https", null, "local") : verdict("https", false, "bad");
}

/** @param {Files} files */
function checkFiles(files) {
  const faults = ["unreachable", "missing", "changed"].flatMap((fault) => {
    const names = namesWhere(files, (file) => file.fault === fault);
    return names.length ? verdict("files", false, fault, { files: someOf(names) }) : [];
  });
  return faults.length ? faults : [verdict("files", true, "good", { count: files.size })];
}

/** @param {Files} files */
function checkTypes(files) {
  const wrong = new Set();
  for (const [name, { bytes, headers }] of files) {
    const [extension, type] = [name.replace(/.*\./, ""), headers?.get("Content-Type") ?? "–"];
    if (bytes && TYPES[extension]?.test(type) === false) wrong.add(`.${extension}: ${type}`);
  }
  if (wrong.size) return [verdict("types", false, "bad", { fault: [...wrong].join(", ") })];
  const hasAny = [...files.values()].some(({ bytes }) => bytes);
  return hasAny ? [verdict("types", true, "good")] : [];
}

/** Each policy in a header, as its directives by name. @param {Headers} headers */
const policiesIn = (headers) =>
  (headers.get("Content-Security-Policy") ?? "").split(",").map((policy) => {
    const directives = policy.split(";").map((directive) => directive.trim().split(/\s+/));
    return Object.fromEntries(
      directives.map(([name, ...sources]) => [name.toLowerCase(), sources]),
    );
  });

/** @param {Headers | undefined} headers Those of index.html. */
function checkFrames(headers) {
  if (!headers) return verdict("frames", null, "unchecked");
  const lists = policiesIn(headers).flatMap(({ "frame-ancestors": list }) => (list ? [list] : []));
  const limit = lists.find((sources) => !sources.includes("*"));
  // The policy overrides the older header.
  const older = lists.length ? null : /deny|sameorigin/i.exec(headers.get("X-Frame-Options") ?? "");
  const fault = limit ? `frame-ancestors ${limit.join(" ")}` : older && `X-Frame-Options: ${older}`;
  return verdict("frames", !fault, fault ? "bad" : "good", { fault: fault ?? "" });
}

/** Only a policy that stops the games gets a line. @param {Headers} headers Those of index.html. */
function checkPolicy(headers) {
  const stopsPython = policiesIn(headers).some((policy) => {
    const scripts = policy["script-src"] ?? policy["default-src"];
    const workers = policy["worker-src"] ?? policy["child-src"] ?? scripts;
    const images = policy["img-src"] ?? policy["default-src"];
    const allowed = [
      scripts?.includes("'unsafe-eval'"),
      workers?.includes("blob:"),
      images?.includes("data:"),
    ];
    return allowed.includes(false);
  });
  return stopsPython ? [verdict("policy", false, "bad")] : [];
}

/** @param {(done: number) => void} onProgress @returns {Promise<Verdict[]>} */
async function checkHost(onProgress) {
  const listing = await fetchListing();
  if (typeof listing === "string") return [verdict("host", false, listing)];
  const names = listing.files.filter((name) => !isCompressedCopy(name));
  const files = await fetchFiles(listing, names, { onProgress });
  const index = files.get("index.html");
  const headers = (index?.bytes && index.headers) || undefined;
  const needed = [
    ...checkFiles(files),
    ...checkTypes(files),
    ...(headers ? checkPolicy(headers) : []),
  ];
  const isFit = needed.every(({ hasPassed }) => hasPassed);
  return [
    verdict("host", isFit, isFit ? "good" : "bad", { site: SITE }),
    ...needed,
    checkAddress(),
    checkFrames(headers),
  ];
}

/** @param {HTMLElement} list @param {HTMLElement} controls */
export async function showHostCheck(list, controls) {
  /** @param {number | null} done */
  function drawControls(done) {
    const again = () => done === null && showHostCheck(list, controls);
    const progress = html`<label>${t("librarians-checking")} <progress value=${done}></progress></label>`;
    render(
      html`<button aria-disabled=${done !== null} @click=${again}>${t("librarians-check-again")}</button>
        ${done === null ? "" : progress}`,
      controls,
    );
  }
  render([], list);
  drawControls(0);
  render(verdictLines(await checkHost(drawControls)), list);
  drawControls(null);
}
