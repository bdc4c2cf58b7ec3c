// Whether a file that came from a host is the one that the release holds.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const [CR, LF] = [13, 10];

/** @param {Bytes} bytes */
async function sha256(bytes) {
  const digest = isSecureContext
    ? new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))
    : (await import("@noble/hashes/sha2.js")).sha256(bytes);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** FTP in text mode and Git on Windows end each line with CR LF. No text of ours has a CR. @param {Bytes} bytes */
const withPlainLineEnds = (bytes) =>
  bytes.filter((byte, index) => byte !== CR || bytes[index + 1] !== LF);

/**
 * The release's own bytes, or null if these are another file's.
 * @param {Bytes} bytes @param {string} expected
 */
export async function original(bytes, expected) {
  if ((await sha256(bytes)) === expected) return bytes;
  // A file with a zero in it is no text, and other line ends have ruined it.
  if (bytes.includes(0)) return null;
  const plain = withPlainLineEnds(bytes);
  return (await sha256(plain)) === expected ? plain : null;
}
