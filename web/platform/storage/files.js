/** Hand the visitor a file. @param {string} name @param {Blob} content */
export function offerFile(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  // In the page, so that a kiosk hears of it.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The same JSON in plain ASCII, which no editor's encoding can harm. @param {string} json */
export const toAscii = (json) =>
  json.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {string} name */
export const downloadName = (name) =>
  `ludotheque-${name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "-")}.json`;

/** Hand the player a match, or their progress. @param {string} name @param {string} json */
export function download(name, json) {
  offerFile(downloadName(name), new Blob([toAscii(json)], { type: "application/json" }));
}

/**
 * A file's text: UTF-8, unless a byte-order mark says UTF-16.
 * @param {Blob} file @returns {Promise<{ text: string, isUnicode: boolean }>}
 */
export async function readFile(file) {
  const reader = new FileReader();
  /** @type {string} */
  const text = await new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, "utf-8");
  });
  // U+FFFD is longer than the byte that it replaces, unlike one that the file really holds.
  return { text, isUnicode: !text.includes("\ufffd") || new Blob([text]).size <= file.size };
}

/** The most that any file of ours can weigh. */
export const MOST_MEGABYTES = 20;

/**
 * What a visitor's file holds. Its `kind` tells what it is, and a match or a link has none.
 * @param {Blob} file
 * @returns {Promise<{ fields?: any, problem?: "heavy" | "damaged" | "encoding" }>}
 */
export async function readJson(file) {
  if (file.size > MOST_MEGABYTES * 1e6) return { problem: "heavy" };
  const { text, isUnicode } = await readFile(file);
  try {
    return { fields: JSON.parse(text.trim()), problem: isUnicode ? undefined : "encoding" };
  } catch {
    return { problem: text.trimStart().startsWith("{") ? "damaged" : undefined };
  }
}

// Past the rules' own limit, so that they refuse a huge file without all of it being read.
const READ_AT_MOST = 2_100_000;

/** A file's bytes, as base64: the rules read a match themselves. @param {Blob} file */
export async function toBase64(file) {
  const bytes = new Uint8Array(await file.slice(0, READ_AT_MOST).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return btoa(binary);
}
