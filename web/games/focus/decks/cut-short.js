// A browser draws what it has of a picture that was cut short, and does not say so.

const START_OF_SCAN = 0xda;

/** Past a JPEG's previews, which have ends of their own. @param {DataView} view */
function firstScan(view) {
  let at = 2;
  while (at + 4 < view.byteLength && view.getUint8(at + 1) !== START_OF_SCAN) {
    const isSegment = view.getUint8(at) === 0xff && view.getUint8(at + 1) !== 0xff;
    at += isSegment ? 2 + view.getUint16(at + 2) : 1;
  }
  return at;
}

/** Phones put a video or a second picture after the end, so it need not be last. @param {ArrayBuffer} bytes */
export function isCutShort(bytes) {
  const [view, text] = [new DataView(bytes), new TextDecoder("latin1").decode(bytes)];
  if (text.startsWith("\xff\xd8")) return !text.includes("\xff\xd9", firstScan(view));
  if (text.startsWith("PNG", 1)) return !text.includes("IEND");
  if (text.startsWith("GIF8")) return !text.slice(-512).includes("\0;");
  if (text.startsWith("WEBP", 8)) return view.getUint32(4, true) + 8 > text.length;
  return /^BM.{4}\0{4}/s.test(text) && view.getUint32(2, true) > text.length;
}
