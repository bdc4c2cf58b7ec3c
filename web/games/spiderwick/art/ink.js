// Ink and wash: one way to describe a drawing, and to turn it into SVG text.

/** @typedef {{ path: string, fill: string, stroke: string, width: number }} Mark */
/** @typedef {Mark[]} Drawing */

export const INK = "#35231a";
export const PAPER = "#fbf0d4";
export const GOLD = "#f2bf45";
export const WOOD = "#94602f";
export const LAMPLIGHT = "#ffd968";
export const SHADE = "#24140a30";
export const SHINE = "#ffffff48";

/** A coloured shape with an ink outline. @type {(path: string, fill: string, width?: number) => Mark} */
export const solid = (path, fill, width = 2.5) => ({ path, fill, stroke: INK, width });

/** Colour with no outline. @type {(path: string, fill: string) => Mark} */
export const wash = (path, fill) => ({ path, fill, stroke: "none", width: 0 });

/** @type {(path: string, stroke?: string, width?: number) => Mark} */
export const line = (path, stroke = INK, width = 2) => ({ path, fill: "none", stroke, width });

/** A thick line with an ink outline. @type {(path: string, colour: string, width: number) => Drawing} */
export const rod = (path, colour, width) => [line(path, INK, width + 4), line(path, colour, width)];

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** @type {(x: number, y: number, width: number, height: number, radius?: number) => string} */
export function box(x, y, width, height, radius = 0) {
  const r = radius;
  if (!r) return `M${x} ${y}h${width}v${height}h${-width}z`;
  const [w, h] = [width - 2 * r, height - 2 * r];
  return (
    `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}` +
    `h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}z`
  );
}

/** A door or a window, from the middle of its sill. @type {(x: number, y: number, width: number, height: number) => string} */
export const arch = (x, y, width, height) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}z`;

/** @type {(count: number, path: (index: number) => string) => string} */
export const repeat = (count, path) => Array.from({ length: count }, (_, i) => path(i)).join("");

/** The inside of an SVG picture. @type {(drawing: Drawing) => string} */
export function toPaths(drawing) {
  const paths = drawing.map(({ path, fill, stroke, width }) => {
    const outline = width ? ` stroke="${stroke}" stroke-width="${width}"` : "";
    return `<path d="${path}" fill="${fill}"${outline}/>`;
  });
  return `<g stroke-linecap="round" stroke-linejoin="round">${paths.join("")}</g>`;
}

/**
 * Standalone SVG text. It states its size, or Firefox would not draw it on a canvas.
 * @type {(drawing: Drawing, left?: number, top?: number, width?: number, height?: number) => string}
 */
export const toSvg = (drawing, left = 0, top = 0, width = 100, height = 100) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${width} ${height}" ` +
  `width="${4 * width}" height="${4 * height}">${toPaths(drawing)}</svg>`;
