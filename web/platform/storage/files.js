/** Hand the visitor a file. @param {string} name @param {Blob} content */
export function offerFile(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Hand the player a match. @param {string} name @param {string} text */
export function download(name, text) {
  const file = `ludotheque-${name.replace(/[^\w-]/g, "-")}.json`;
  offerFile(file, new Blob([text], { type: "application/json" }));
}

// Past the rules' own limit, so that they refuse a huge file without all of it being read.
const READ_AT_MOST = 2_100_000;

/** A file's bytes, as base64: the rules work out its encoding. @param {Blob} file */
export async function toBase64(file) {
  const bytes = new Uint8Array(await file.slice(0, READ_AT_MOST).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return btoa(binary);
}
