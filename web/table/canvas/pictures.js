/** @type {Map<string, string>} */
const urls = new Map();

/** An address for a picture, the same each time. @param {string} svgText */
export function svgUrl(svgText) {
  const url = urls.get(svgText) ?? `data:image/svg+xml,${encodeURIComponent(svgText)}`;
  urls.set(svgText, url);
  return url;
}

/**
 * Pictures ready for `drawImage`.
 * @template {string} Name
 * @param {Record<Name, string>} svgTexts @returns {Promise<Record<Name, HTMLImageElement>>}
 */
export async function loadPictures(svgTexts) {
  const loading = Object.entries(svgTexts).map(async ([name, text]) => {
    const image = new Image();
    image.src = svgUrl(String(text));
    await image.decode();
    return [name, image];
  });
  return Object.fromEntries(await Promise.all(loading));
}
