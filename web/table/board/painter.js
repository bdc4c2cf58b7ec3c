import { frameOf } from "../../platform/ui/faces.js";
import { Sprites } from "../canvas/sprites.js";
import { between, eased } from "../canvas/surface.js";
import { nameplate, placedPieces } from "./layout.js";
import { outline, paintSlab } from "./shapes.js";

/** @import { Badge, Piece, Text } from "../../generated/protocol.js" */
/** @import { Look } from "../../platform/players/looks.js" */
/** @import { Pen } from "../canvas/surface.js" */
/** @import { Area, Layout, Rectangle, Theme } from "./types.js" */

/**
 * One frame of the table. Each progress runs from 0 to 1.
 * @typedef {object} Frame
 * @property {Layout} layout
 * @property {Layout} before That of the scene from which the pieces are moving.
 * @property {number} moving
 * @property {number} dealing
 * @property {string[]} selected
 * @property {string[]} marked
 * @property {(name: string) => HTMLImageElement | undefined} find
 * @property {Record<string, Look>} players Those of this device, by seat.
 * @property {(player: Look) => HTMLImageElement | undefined} faceOf
 * @property {(text: Text) => string} text
 */

const INK = "#2b1a10";
export const FONT = '"Atkinson Hyperlegible", sans-serif';
const NAMED_FROM = 58;
const SMALLEST_TYPE = 12;
const MOST_SQUEEZED = 1.7;
// Room around a piece's sprite for its shadow, as a share of its width.
const BLEED = 0.1;
const SPARKS = 8;

/** Across, down, and size, as shares of a piece. @type {Record<Badge["at"], [number, number, number]>} */
const BADGES = {
  "top-left": [0.15, 0.1, 0.4],
  top: [0.6, 0.1, 0.38],
  centre: [0.6, 0.5, 0.38],
  "top-right": [0.9, 0.1, 0.38],
  right: [0.9, 0.5, 0.38],
  "bottom-right": [0.9, 0.9, 0.38],
  front: [0.82, 0.68, 0.58],
};

/** @param {Rectangle} box @param {number} scale @returns {Rectangle} */
const grown = ({ x, y, width, height }, scale) => ({
  x: x - (width * (scale - 1)) / 2,
  y: y - (height * (scale - 1)) / 2,
  width: width * scale,
  height: height * scale,
});

/** @param {Rectangle} from @param {Rectangle} to @param {number} progress @returns {Rectangle} */
const onTheWay = (from, to, progress) => ({
  x: between(from.x, to.x, eased(progress)),
  y: between(from.y, to.y, eased(progress)),
  width: between(from.width, to.width, eased(progress)),
  height: between(from.height, to.height, eased(progress)),
});

/** @param {Pen} pen @param {HTMLImageElement | undefined} image @param {Rectangle} box @param {number[]} shares Across, down, and size. */
function paintImage(pen, image, { x, y, width, height }, [across, down, share]) {
  const size = width * share;
  if (!image) return;
  pen.drawImage(image, x + width * across - size / 2, y + height * down - size / 2, size, size);
}

/** @param {Pen} pen @param {Rectangle} box @param {string} colour @param {number} thickness */
function paintRing(pen, box, colour, thickness) {
  if (!thickness) return;
  outline(pen, box, Math.min(box.width, box.height) * 0.09);
  Object.assign(pen, { strokeStyle: INK, lineWidth: thickness + 2 });
  pen.stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: thickness });
  pen.stroke();
}

/** @param {Pen} pen @param {number} size */
const setType = (pen, size) =>
  Object.assign(pen, {
    font: `700 ${size}px ${FONT}`,
    fillStyle: INK,
    textAlign: "center",
    textRendering: "geometricPrecision",
  });

/** A name on one line, or on the two that are most alike. @param {Pen} pen @param {string} name @param {number} room */
function linesOf(pen, name, room) {
  if (widthOf(pen, [name]) <= room * 1.2) return [name];
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  return breaks
    .map((at) => [name.slice(0, at).trim(), name.slice(at)])
    .reduce((best, lines) => (widthOf(pen, lines) < widthOf(pen, best) ? lines : best), [name]);
}

/** @param {Pen} pen @param {string[]} lines */
const widthOf = (pen, lines) => Math.max(...lines.map((line) => pen.measureText(line).width));

/** A line is squeezed to fit, and cut where that would make it unreadable. @param {Pen} pen @param {string} text @param {Rectangle} box @param {number} baseline */
function paintLine(pen, text, box, baseline) {
  const letters = [...text];
  const fitting = Math.floor((letters.length * box.width * MOST_SQUEEZED) / widthOf(pen, [text]));
  const shown = fitting < letters.length ? `${letters.slice(0, fitting - 1).join("")}…` : text;
  pen.fillText(shown, box.x + box.width / 2, baseline, box.width);
}

/** A player's note: a question mark on the piece's corner. @param {Pen} pen @param {Rectangle} box */
function paintNote(pen, box) {
  const radius = Math.max(10, box.width * 0.17);
  const [x, y] = [box.x + box.width - radius * 1.05, box.y + radius * 0.8];
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: "#6b2fb3", strokeStyle: "#fff", lineWidth: radius * 0.16 });
  pen.fill();
  pen.stroke();
  const font = `700 ${radius * 1.6}px ${FONT}`;
  Object.assign(pen, { font, fillStyle: "#fff", textAlign: "center" });
  pen.fillText("?", x, y + radius * 0.55);
}

/** Stars that fly out from a piece, and are gone when it is still. @param {Pen} pen @param {Rectangle} box @param {number} progress */
function paintSparks(pen, { x, y, width, height }, progress) {
  const size = width * 0.2 * Math.sin(progress * Math.PI);
  const reach = width * (0.4 + 0.6 * progress);
  pen.fillStyle = "#ffd23f";
  for (let spark = 0; spark < SPARKS; spark++) {
    const across = x + width / 2 + reach * Math.cos((spark * 2 * Math.PI) / SPARKS);
    const down = y + height / 2 + reach * Math.sin((spark * 2 * Math.PI) / SPARKS);
    pen.beginPath();
    for (let corner = 0; corner < 10; corner++) {
      const [angle, radius] = [(corner * Math.PI) / 5, corner % 2 ? size : size * 0.45];
      pen.lineTo(across + radius * Math.sin(angle), down + radius * Math.cos(angle));
    }
    pen.fill();
  }
}

/** What lies over a zone: whose it is, or what holds its pieces. @param {Pen} pen @param {Frame} frame @param {Area} area */
function paintOwner(pen, { find, players, faceOf, text }, area) {
  const { owner, picture } = area.zone;
  const share = Math.min(1, area.height / area.width) * 0.8;
  if (picture)
    paintImage(pen, find(picture), area, [
      0.5,
      0.5 + (share * area.width * 0.16) / area.height,
      share,
    ]);
  if (!owner) return;
  const plate = nameplate(area);
  const textSize = Math.min(Math.max(SMALLEST_TYPE, plate.height * 0.15), 20);
  const room = grown(plate, 0.92);
  setType(pen, textSize);
  const name = text(owner.name);
  const whole = linesOf(pen, name, room.width);
  // A first name is better than a name that is cut.
  const fits = widthOf(pen, whole) <= room.width * MOST_SQUEEZED;
  const lines = fits ? whole : linesOf(pen, name.split(" ")[0], room.width);
  const textHeight = textSize * lines.length;
  const size = Math.min(plate.width * 0.9, (plate.height - textHeight) * 0.88);
  const face = {
    x: plate.x + (plate.width - size) / 2,
    y: plate.y + (plate.height - size - textHeight - textSize * 0.2) / 2,
    width: size,
    height: size,
  };
  const own = players[owner.seat ?? ""];
  if (own) {
    const { colour, corners } = frameOf(own);
    const side = size * 0.9;
    pen.beginPath();
    pen.roundRect(
      face.x,
      face.y,
      side,
      side,
      corners.map((share) => share * side),
    );
    pen.fillStyle = colour;
    pen.fill();
    paintImage(pen, faceOf(own), face, [0.45, 0.45, 0.7]);
  }
  // The character stays in view, because the seat's secret bears its face.
  paintImage(pen, find(owner.face), face, own ? [0.82, 0.76, 0.52] : [0.5, 0.5, 1]);
  pen.fillStyle = INK;
  for (const [index, line] of lines.entries()) {
    paintLine(pen, line, room, face.y + size + textSize * (index + 0.95));
  }
  if (owner.badge) paintImage(pen, find(owner.badge), face, [0.92, 0.3, 0.7]);
}

/** Paints frames, and keeps what is costly to paint twice. */
export class Painter {
  #theme;
  #sprites = new Sprites();

  /** @param {Theme} theme */
  constructor(theme) {
    this.#theme = theme;
  }

  /** Let go of the pieces that have been painted. */
  forget() {
    this.#sprites.clear();
  }

  /** @param {Pen} pen @param {Frame} frame */
  paint(pen, frame) {
    const { layout, find, selected } = frame;
    const look = [layout.unit, layout.areas.length, this.#theme.pictures?.filter(find)].join();
    const paintTable = (/** @type {Pen} */ ink) => this.#theme.paintTable(ink, layout, find);
    const table = this.#sprites.get("table", layout, paintTable, look);
    pen.drawImage(table, 0, 0, layout.width, layout.height);
    for (const area of layout.areas) if (area.zone.frame) paintRing(pen, area, area.zone.frame, 3);
    const before = new Map(placedPieces(frame.before).map((was) => [was.piece.id, was]));
    const pieces = placedPieces(layout).map((now, order) => {
      const was = before.get(now.piece.id) ?? now;
      const isFlying =
        frame.before.areas.indexOf(was.area) !== layout.areas.indexOf(now.area) && was !== now;
      const isOnTop = isFlying || now.piece.is_cheered || selected.includes(now.piece.id);
      return { now, was, order, isFlying, isOnTop };
    });
    for (const each of pieces) if (!each.isOnTop) this.#piece(pen, frame, each);
    for (const area of layout.areas) paintOwner(pen, frame, area);
    for (const each of pieces) if (each.isOnTop) this.#piece(pen, frame, each);
  }

  /**
   * @param {Pen} pen @param {Frame} frame
   * @param {Record<"now" | "was", { piece: Piece, place: Rectangle }> & { order: number, isFlying: boolean }} each
   */
  #piece(pen, frame, { now: { piece, place }, was, order, isFlying }) {
    const { layout, moving, find } = frame;
    const dealt = Math.min(1, Math.max(0, frame.dealing * 3 - Math.min(order / 10, 2)));
    if (!dealt) return;
    const pack = { ...place, x: (layout.width - place.width) / 2, y: layout.height };
    const isSelected = frame.selected.includes(piece.id);
    const swell = isFlying || piece.is_cheered ? 0.35 : 0;
    const lift = isSelected ? 1.13 : 1 + swell * Math.sin(moving * Math.PI);
    const box = grown(onTheWay(pack, onTheWay(was.place, place, moving), dealt), lift);
    if (piece.is_shaking) box.x += Math.sin(moving * 6 * Math.PI) * box.width * 0.08;
    pen.globalAlpha = piece.is_faded ? 1 - 0.6 * (was.piece.is_faded ? 1 : moving) : 1;
    this.#card(pen, frame, piece, isFlying && moving < 1 ? was.place : place, box);
    pen.globalAlpha = 1;
    const pop = moving + 0.5 * Math.sin(moving * Math.PI);
    if (piece.frame) {
      paintRing(pen, box, piece.frame, Math.max(3, box.width * 0.07) * (was.piece.frame ? 1 : pop));
    }
    for (const { picture, at } of piece.badges ?? []) {
      const [across, down, size] = BADGES[at];
      const isNew = !was.piece.badges?.some((badge) => badge.at === at);
      paintImage(pen, find(picture), box, [across, down, isNew ? size * pop : size]);
    }
    if (piece.takes_note && frame.marked.includes(piece.id)) paintNote(pen, box);
    if (isSelected) paintRing(pen, box, "#fff", box.width * 0.05);
    if (piece.is_cheered) paintSparks(pen, box, moving);
  }

  /** Painted for the size of `place`, and shown at `box`. @param {Pen} pen @param {Frame} frame @param {Piece} piece @param {Rectangle} place @param {Rectangle} box */
  #card(pen, { find, text }, piece, { width, height }, box) {
    const [image, name, bleed] = [find(piece.picture), text(piece.name), width * BLEED];
    const size = { width: width + 2 * bleed, height: height + 2 * bleed };
    const paper = { x: bleed, y: bleed, width, height };
    /** @param {Pen} ink */
    const paintBlank = (ink) => {
      paintSlab(ink, paper, "#fdf6e3", width * 0.09, width * 0.025);
      outline(ink, paper, width * 0.06, width * 0.04);
      Object.assign(ink, { strokeStyle: "#b9985a", lineWidth: Math.max(0.6, width * 0.008) });
      ink.stroke();
    };
    /** @param {Pen} ink */
    const paintFace = (ink) => {
      // A shadow is slow to paint, so all pieces of a size share one blank.
      const blank = this.#sprites.get(`blank ${width} ${height}`, size, paintBlank);
      ink.drawImage(blank, 0, 0, size.width, size.height);
      const textSize = Math.max(SMALLEST_TYPE, width * 0.125);
      const label = grown(paper, 0.88);
      setType(ink, textSize);
      const all = linesOf(ink, name, label.width);
      // A picture needs no name that would be cut, and a small one needs all of the room.
      const isWhole = widthOf(ink, all) <= label.width * MOST_SQUEEZED;
      const lines = !image || (isWhole && Math.min(width, height) >= NAMED_FROM) ? all : [];
      const above = { ...paper, height: height - textSize * (lines.length && lines.length + 0.15) };
      const side = Math.min(width, above.height) * (lines.length ? 0.82 : 0.94);
      paintImage(ink, image, above, [0.5, 0.51, side / width]);
      for (const [index, line] of lines.entries()) {
        const rise = (lines.length - 1 - index) * textSize * 0.95;
        paintLine(ink, line, label, bleed + height - width * 0.1 - rise);
      }
    };
    const face = this.#sprites.get(piece.id, size, paintFace, [name, image && piece.picture]);
    const [padX, padY] = [(bleed * box.width) / width, (bleed * box.height) / height];
    pen.drawImage(face, box.x - padX, box.y - padY, box.width + 2 * padX, box.height + 2 * padY);
  }
}
