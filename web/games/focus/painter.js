import { language } from "../../platform/language/texts.js";
import { Sprites } from "../../table/canvas/sprites.js";
import { between, eased } from "../../table/canvas/surface.js";
import { cluePlace, nameplate } from "./arrangement.js";
import { cardName } from "./cards.js";
import { outline, paintBlank, paintDesk } from "./desk.js";
import { isTaken, seatsWith } from "./desk-model.js";
import { colourOf } from "./detectives.js";

/** @import { Pen } from "../../table/canvas/surface.js" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Mood } from "./mood.js" */
/** @import { Rectangle, DeskModel } from "./types.js" */

/**
 * One frame of the desk. Each progress runs from 0 to 1.
 * @typedef {object} Scene
 * @property {Arrangement} desk
 * @property {DeskModel} model
 * @property {{ seat: string, name: string, mood: Mood, isActive: boolean, hasHandUp: boolean }[]} owners Of each tray.
 * @property {number[]} selected
 * @property {number[]} suspects The cards that the player has marked.
 * @property {{ card: number, progress: number } | null} shake A secret that is being put back.
 * @property {boolean} sideCalls Whether the side cards alone may be taken.
 * @property {{ card: number, progress: number } | null} flight
 * @property {number} dealing
 * @property {number} revealing
 */

const INK = "#2b1a10";
export const FONT = '"Atkinson Hyperlegible", sans-serif';
const NAMED_FROM = 58;
// Room around a card's sprite for its shadow, as a share of its width.
const BLEED = 0.1;

/** @param {Rectangle} box @param {number} scale @returns {Rectangle} */
const grown = ({ x, y, width, height }, scale) => ({
  x: x - (width * (scale - 1)) / 2,
  y: y - (height * (scale - 1)) / 2,
  width: width * scale,
  height: height * scale,
});

/** @param {Rectangle} from @param {Rectangle} to @param {number} progress @returns {Rectangle} */
const onTheWay = (from, to, progress) => ({
  x: between(from.x, to.x, progress),
  y: between(from.y, to.y, progress),
  width: between(from.width, to.width, progress),
  height: between(from.height, to.height, progress),
});

/** Paints scenes, and keeps what is costly to paint twice. */
export class Painter {
  #pictures;
  #sprites = new Sprites();
  #look = "";

  /** @param {Record<string, HTMLImageElement>} pictures It may gain more at any time. */
  constructor(pictures) {
    this.#pictures = pictures;
  }

  /** @param {Pen} pen @param {Scene} scene */
  paint(pen, scene) {
    const { desk, model, selected } = scene;
    const pictured = model.dealt.filter((card) => card in this.#pictures);
    const look = [desk.width, desk.height, language(), pictured].join();
    if (look !== this.#look) this.#sprites.clear();
    this.#look = look;
    const furniture = this.#sprites.get("desk", desk, (ink) =>
      paintDesk(ink, desk, this.#pictures),
    );
    pen.drawImage(furniture, 0, 0, desk.width, desk.height);
    if (scene.sideCalls) this.#ring(pen, desk.rack, "#ffe9a8", 3);
    const lying = model.dealt.filter((card) => !isTaken(model, card));
    for (const card of lying) if (!selected.includes(card)) this.#lying(pen, scene, card);
    for (const card of lying) if (selected.includes(card)) this.#lying(pen, scene, card);
    for (const index of scene.owners.keys()) this.#tray(pen, scene, index);
  }

  /** @param {Pen} pen @param {Scene} scene @param {number} card */
  #lying(pen, scene, card) {
    const { desk, model } = scene;
    const index = model.dealt.indexOf(card);
    const place = /** @type {Rectangle} */ (desk.places[index]);
    const progress = Math.min(1, Math.max(0, scene.dealing * 3 - index / 10));
    if (!progress) return;
    const pack = { ...place, x: (desk.width - place.width) / 2, y: desk.height };
    const isSelected = scene.selected.includes(card);
    const box = grown(onTheWay(pack, place, eased(progress)), isSelected ? 1.13 : 1);
    if (card === scene.shake?.card) {
      box.x += Math.sin(scene.shake.progress * 6 * Math.PI) * box.width * 0.08;
    }
    const matters = model.reveal && seatsWith(model.reveal.guesses, card).length;
    const isFaded = model.reveal && !matters && !seatsWith(model.secrets, card).length;
    pen.globalAlpha = isFaded ? 1 - 0.6 * scene.revealing : 1;
    this.#card(pen, card, place, box);
    pen.globalAlpha = 1;
    this.#marks(pen, scene, card, box);
    if (scene.suspects.includes(card)) this.#suspect(pen, box);
    if (!isSelected) return;
    this.#ring(pen, box, "#fff", box.width * 0.05);
    this.#badge(pen, "finger", box, [0.88, 0.86], 0.44);
  }

  /** @param {Pen} pen @param {Scene} scene @param {number} index */
  #tray(pen, scene, index) {
    const { desk, model, flight } = scene;
    const [tray, owner] = [desk.trays[index], scene.owners[index]];
    if (!tray || !owner) return;
    if (owner.isActive) this.#ring(pen, tray, colourOf(owner.seat), 3);
    const plate = nameplate(tray);
    const textSize = Math.min(Math.max(11, plate.height * 0.15), 20);
    const size = Math.min(plate.width * 0.9, (plate.height - textSize) * 0.88);
    const face = {
      x: plate.x + (plate.width - size) / 2,
      y: plate.y + (plate.height - size - textSize * 1.2) / 2,
      width: size,
      height: size,
    };
    const inMood = `${owner.seat} ${owner.mood}`;
    this.#badge(pen, inMood in this.#pictures ? inMood : owner.seat, face, [0.5, 0.5], 1);
    this.#text(pen, owner.name, grown(plate, 0.92), face.y + size + textSize * 0.95, textSize);

    const clues = model.clues[owner.seat] ?? [];
    for (const [order, card] of clues.entries()) {
      const place = cluePlace(tray, order, clues.length);
      const from = /** @type {Rectangle} */ (desk.places[model.dealt.indexOf(card)]);
      if (card === flight?.card && flight.progress < 1) {
        const lift = 1 + 0.35 * Math.sin(flight.progress * Math.PI);
        this.#card(pen, card, from, grown(onTheWay(from, place, eased(flight.progress)), lift));
      } else {
        this.#card(pen, card, place, place);
        this.#marks(pen, scene, card, place);
      }
    }
    if (owner.hasHandUp) this.#badge(pen, "hand", face, [0.92, 0.3], 0.7);
  }

  /** Whose secret a card is, and who pointed at it. @param {Pen} pen @param {Scene} scene @param {number} card @param {Rectangle} box */
  #marks(pen, { model, revealing }, card, box) {
    const pop = model.reveal ? revealing + 0.5 * Math.sin(revealing * Math.PI) : 1;
    for (const seat of seatsWith(model.secrets, card)) {
      this.#ring(pen, box, colourOf(seat), Math.max(3, box.width * 0.07) * pop);
      this.#badge(pen, `${seat} calm`, box, [0.15, 0.1], 0.4 * pop);
      if (isTaken(model, card)) this.#verdict(pen, false, box, 0.9, pop);
    }
    for (const [order, seat] of seatsWith(model.reveal?.guesses ?? {}, card).entries()) {
      const isRight = seatsWith(model.secrets, card).some((owner) => owner !== seat);
      // Each guess has a row of its own, so that two guesses at one card both show.
      const down = 0.1 + order * 0.4;
      // A found secret already bears its owner's face, and a second one would hide the picture.
      if (!isRight) this.#badge(pen, `${seat} sad`, box, [0.6, down], 0.38 * pop);
      this.#verdict(pen, isRight, box, down, pop);
    }
  }

  /** A player's note: a question mark on the card's corner. @param {Pen} pen @param {Rectangle} box */
  #suspect(pen, box) {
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

  /** A tick or a cross on a card's right edge. @param {Pen} pen @param {boolean} isRight @param {Rectangle} box @param {number} down @param {number} pop */
  #verdict(pen, isRight, box, down, pop) {
    const radius = Math.max(8, box.width * 0.17) * pop;
    pen.save();
    pen.translate(box.x + box.width * 0.9, box.y + box.height * down);
    pen.scale(radius, radius);
    pen.beginPath();
    pen.arc(0, 0, 1, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: isRight ? "#17803d" : "#c0262d", strokeStyle: "#fff" });
    Object.assign(pen, { lineWidth: 0.14, lineCap: "round", lineJoin: "round" });
    pen.fill();
    pen.stroke();
    pen.lineWidth = 0.26;
    pen.stroke(new Path2D(isRight ? "M-.5 0l.35 .4l.65-.75" : "M-.4-.4l.8 .8M.4-.4l-.8 .8"));
    pen.restore();
  }

  /** A card painted for the size of `place`, and shown at `box`. @param {Pen} pen @param {number} card @param {Rectangle} place @param {Rectangle} box */
  #card(pen, card, { width, height }, box) {
    const bleed = width * BLEED;
    const size = { width: width + 2 * bleed, height: height + 2 * bleed };
    const face = this.#sprites.get(`${card} ${width} ${height}`, size, (ink) => {
      const paper = { x: bleed, y: bleed, width, height };
      // A shadow is slow to paint, so all cards of a size share one blank.
      const blank = this.#sprites.get(`blank ${width} ${height}`, size, (back) =>
        paintBlank(back, paper),
      );
      ink.drawImage(blank, 0, 0, size.width, size.height);
      const isNamed = Math.min(width, height) >= NAMED_FROM || !(card in this.#pictures);
      const textSize = isNamed ? Math.max(10.5, width * 0.125) : 0;
      // A small card gives all of its room to the picture.
      const side = Math.min(width, height - textSize * 1.15) * (isNamed ? 0.82 : 0.94);
      const above = { ...paper, height: height - textSize * 1.15 };
      this.#badge(ink, String(card), above, [0.5, 0.51], side / width);
      const baseline = bleed + height - width * 0.1;
      if (textSize) this.#text(ink, cardName(card), grown(paper, 0.86), baseline, textSize);
    });
    const [padX, padY] = [(bleed * box.width) / width, (bleed * box.height) / height];
    pen.drawImage(face, box.x - padX, box.y - padY, box.width + 2 * padX, box.height + 2 * padY);
  }

  /** @param {Pen} pen @param {string} name @param {Rectangle} box @param {[number, number]} at Shares of the box. @param {number} share */
  #badge(pen, name, box, at, share) {
    const picture = this.#pictures[name];
    const size = box.width * share;
    const [x, y] = [box.x + box.width * at[0] - size / 2, box.y + box.height * at[1] - size / 2];
    if (picture) pen.drawImage(picture, x, y, size, size);
  }

  /** @param {Pen} pen @param {Rectangle} box @param {string} colour @param {number} thickness */
  #ring(pen, box, colour, thickness) {
    if (!thickness) return;
    outline(pen, box, Math.min(box.width, box.height) * 0.09);
    Object.assign(pen, { strokeStyle: INK, lineWidth: thickness + 2 });
    pen.stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness });
    pen.stroke();
  }

  /** @param {Pen} pen @param {string} text @param {Rectangle} box @param {number} baseline @param {number} size */
  #text(pen, text, box, baseline, size) {
    Object.assign(pen, { font: `700 ${size}px ${FONT}`, fillStyle: INK, textAlign: "center" });
    // A name is squeezed to fit, and cut where that would make it unreadable.
    const letters = [...text];
    const fitting = Math.floor((letters.length * box.width * 1.6) / pen.measureText(text).width);
    const shown = fitting < letters.length ? `${letters.slice(0, fitting - 1).join("")}…` : text;
    pen.fillText(shown, box.x + box.width / 2, baseline, box.width);
  }
}
