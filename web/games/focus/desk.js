// The furniture: all that stays still for a whole match.

import { sprite } from "../../table/canvas/sprites.js";

/** @import { Pen } from "../../table/canvas/surface.js" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Rectangle } from "./types.js" */

const GILT = "#d9b25f";

/** @param {Pen} pen @param {Rectangle} box @param {number} radius @param {number} [inset] */
export function outline(pen, { x, y, width, height }, radius, inset = 0) {
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, Math.max(radius, 0));
}

/** @param {Pen} pen @param {number} depth @param {() => void} paint */
function withShadow(pen, depth, paint) {
  pen.save();
  pen.shadowColor = "#0009";
  pen.shadowBlur = depth * 2 * devicePixelRatio;
  pen.shadowOffsetY = depth * 0.7 * devicePixelRatio;
  paint();
  pen.restore();
}

/** @param {Pen} pen @param {number} width @param {number} height */
function paintWalnut(pen, width, height) {
  pen.fillStyle = "#5a3520";
  pen.fillRect(0, 0, width, height);
  for (let y = -20, line = 0; y < height + 20; y += 3.5, line++) {
    const wobble = Math.sin(line * 12.9898) * 0.5 + 0.5;
    pen.strokeStyle = line % 3 ? `rgb(35 16 6 / ${0.22 * wobble})` : "rgb(200 140 80 / 0.08)";
    pen.lineWidth = 0.6 + wobble * 1.8;
    pen.beginPath();
    for (let x = 0; x <= width + 30; x += 30) {
      pen.lineTo(x, y + Math.sin(x / 170 + y / 90) * 7 + Math.sin(x / 53 + y / 31) * 1.6);
    }
    pen.stroke();
  }
}

/** Tooled leather. @param {Pen} pen @param {Rectangle} box @param {string} colour @param {number} unit */
function paintLeather(pen, box, colour, unit) {
  outline(pen, box, unit * 0.1);
  pen.fillStyle = colour;
  withShadow(pen, unit * 0.05, () => pen.fill());
  pen.strokeStyle = GILT;
  pen.lineWidth = Math.max(1, unit * 0.012);
  outline(pen, box, unit * 0.07, unit * 0.045);
  pen.stroke();
  pen.setLineDash([0.1, unit * 0.05]);
  pen.lineCap = "round";
  outline(pen, box, unit * 0.05, unit * 0.08);
  pen.stroke();
  pen.setLineDash([]);
}

/** A page of a casebook. @param {Pen} pen @param {Rectangle} tray @param {number} unit */
function paintPage(pen, tray, unit) {
  outline(pen, tray, unit * 0.05);
  pen.fillStyle = "#dcc7a0";
  withShadow(pen, unit * 0.04, () => pen.fill());
  pen.strokeStyle = "#8a6a3f40";
  pen.lineWidth = 1;
  pen.beginPath();
  const spacing = Math.max(11, unit * 0.2);
  for (let y = tray.y + spacing; y < tray.y + tray.height - 4; y += spacing) {
    pen.moveTo(tray.x + 5, y);
    pen.lineTo(tray.x + tray.width - 5, y);
  }
  pen.stroke();
}

/** @param {Pen} pen @param {Arrangement} desk @param {Record<string, HTMLImageElement>} props @param {number} unit */
function paintProps(pen, { width, height, blotter, trays }, props, unit) {
  const isUpright = trays.some((tray) => tray.height > tray.width);
  const beside = isUpright ? Math.min(...trays.map((tray) => tray.x)) : blotter.x;
  const above = Math.min(blotter.y, ...trays.map((tray) => tray.y));
  const isWide = beside > above;
  const size = Math.min(Math.max(beside, above) * 0.95, unit * 1.4);
  if (size < 60) return;
  const edge = Math.max(beside, above) * 0.45;
  for (const [index, name] of ["glass", "teapot", "violin", "pen"].entries()) {
    const along = index < 2 ? 0.33 : 0.68;
    const isFar = index % 2 === 1;
    const x = isWide ? (isFar ? width - edge : edge) : width * (index < 2 ? 0.2 : 0.8);
    const y = isWide ? height * along : isFar ? height - edge : edge;
    const picture = props[name];
    if (!picture) continue;
    // Browned like an old print, so that nobody takes a prop for a card.
    const print = sprite({ width: size, height: size }, (ink) => {
      ink.drawImage(picture, 0, 0, size, size);
      Object.assign(ink, { globalCompositeOperation: "source-atop", fillStyle: "#a5742fa0" });
      ink.fillRect(0, 0, size, size);
    });
    withShadow(pen, size * 0.04, () =>
      pen.drawImage(print, x - size / 2, y - size / 2, size, size),
    );
  }
}

/** @param {Pen} pen @param {Arrangement} desk @param {Record<string, HTMLImageElement>} props */
export function paintDesk(pen, desk, props) {
  const { width, height, places } = desk;
  const unit = places[0]?.width ?? 0;
  paintWalnut(pen, width, height);
  paintProps(pen, desk, props, unit);
  paintLeather(pen, desk.blotter, "#1f5a44", unit);
  paintLeather(pen, desk.rack, "#7c2630", unit);
  for (const place of places) {
    outline(pen, place, unit * 0.08, unit * 0.04);
    pen.fillStyle = "#0000001f";
    pen.fill();
  }
  for (const tray of desk.trays) paintPage(pen, tray, unit);
  const reach = Math.hypot(width, height) / 2;
  const lamp = pen.createRadialGradient(width / 2, height * 0.42, 0, width / 2, height / 2, reach);
  lamp.addColorStop(0, "#ffe2a022");
  lamp.addColorStop(0.6, "#00000000");
  lamp.addColorStop(1, "#0000005c");
  pen.fillStyle = lamp;
  pen.fillRect(0, 0, width, height);
}

/** A card with no picture yet. @param {Pen} pen @param {Rectangle} paper */
export function paintBlank(pen, paper) {
  const { width } = paper;
  outline(pen, paper, width * 0.09);
  pen.fillStyle = "#fdf6e3";
  withShadow(pen, width * 0.025, () => pen.fill());
  outline(pen, paper, width * 0.06, width * 0.04);
  Object.assign(pen, { strokeStyle: "#b9985a", lineWidth: Math.max(0.6, width * 0.008) });
  pen.stroke();
}
