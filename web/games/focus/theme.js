// The detective's desk: all that stays still for a whole match.

import { outline, paintSlab, withShadow } from "../../table/board/shapes.js";
import { sprite } from "../../table/canvas/sprites.js";

/** @import { Area, Layout, Rectangle, Theme } from "../../table/board/types.js" */
/** @import { Pen } from "../../table/canvas/surface.js" */

const GILT = "#d9b25f";
const PROPS = ["glass", "teapot", "violin", "pen"];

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

/** Tooled leather, worn where the cards lie. @param {Pen} pen @param {Area} box @param {string} colour @param {number} unit */
function paintLeather(pen, box, colour, unit) {
  paintSlab(pen, box, colour, unit * 0.1, unit * 0.05);
  pen.strokeStyle = GILT;
  pen.lineWidth = Math.max(1, unit * 0.012);
  outline(pen, box, unit * 0.07, unit * 0.045);
  pen.stroke();
  pen.setLineDash([0.1, unit * 0.05]);
  pen.lineCap = "round";
  outline(pen, box, unit * 0.05, unit * 0.08);
  pen.stroke();
  pen.setLineDash([]);
  pen.fillStyle = "#0000001f";
  for (const place of box.places) {
    outline(pen, place, unit * 0.08, unit * 0.04);
    pen.fill();
  }
}

/** A page of a casebook. @param {Pen} pen @param {Rectangle} tray @param {number} unit */
function paintPage(pen, tray, unit) {
  paintSlab(pen, tray, "#dcc7a0", unit * 0.05, unit * 0.04);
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

/** @param {Pen} pen @param {Layout} layout @param {Parameters<Theme["paintTable"]>[2]} find */
function paintProps(pen, { width, height, unit, areas }, find) {
  const inTheWay = areas.filter(
    (area) => area.zone.kind !== "heap" && (area.zone.kind !== "pile" || area.height > area.width),
  );
  const beside = Math.min(...inTheWay.map(({ x }) => x));
  const above = Math.min(...areas.map(({ y }) => y));
  const isWide = beside > above;
  const size = Math.min(Math.max(beside, above) * 0.95, unit * 1.4);
  if (size < 60) return;
  const edge = Math.max(beside, above) * 0.45;
  for (const [index, name] of PROPS.entries()) {
    const along = index < 2 ? 0.33 : 0.68;
    const isFar = index % 2 === 1;
    const x = isWide ? (isFar ? width - edge : edge) : width * (index < 2 ? 0.2 : 0.8);
    const y = isWide ? height * along : isFar ? height - edge : edge;
    const picture = find(name);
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

/** @type {Theme} */
export const DESK = {
  pictures: PROPS,
  paintTable(pen, layout, find) {
    const { width, height, unit, areas } = layout;
    paintWalnut(pen, width, height);
    paintProps(pen, layout, find);
    for (const area of areas) {
      if (area.zone.kind === "pile") paintPage(pen, area, unit);
      else if (area.zone.kind !== "heap")
        paintLeather(pen, area, area.zone.kind === "grid" ? "#1f5a44" : "#7c2630", unit);
    }
    const reach = Math.hypot(width, height) / 2;
    const lamp = pen.createRadialGradient(
      width / 2,
      height * 0.42,
      0,
      width / 2,
      height / 2,
      reach,
    );
    lamp.addColorStop(0, "#ffe2a022");
    lamp.addColorStop(0.6, "#00000000");
    lamp.addColorStop(1, "#0000005c");
    pen.fillStyle = lamp;
    pen.fillRect(0, 0, width, height);
  },
};
