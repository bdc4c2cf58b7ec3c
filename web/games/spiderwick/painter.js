import BOARD from "../../generated/spiderwick/board.json";
import { loadPictures } from "../../table/canvas/pictures.js";
import { Sprites } from "../../table/canvas/sprites.js";
import { between, eased } from "../../table/canvas/surface.js";
import { FIGURE_COLOURS } from "./art/characters.js";
import { FIGURES } from "./art/figures.js";
import { drawForest } from "./art/forest.js";
import { BOUNDS, centre } from "./art/geometry.js";
import { drawHouse } from "./art/house.js";
import { DIE_FACES, GUIDE, TOKEN_BACK, TOKEN_FACES } from "./art/pieces.js";
import { usualScale } from "./camera.js";
import { company, holding, standing } from "./positions.js";

/** @import { Pen } from "../../table/canvas/surface.js" */
/** @import { Point } from "./art/geometry.js" */
/** @import { Shot } from "./camera.js" */
/** @import { BoardModel, Motion, Stage } from "./types.js" */

/** The walks on offer, and the one that is pointed at. @typedef {{ all: string[][], shown: string[] }} Paths */

/** @param {string} prefix @param {Record<string, string>} pictures */
const named = (prefix, pictures) =>
  Object.fromEntries(Object.entries(pictures).map(([name, svg]) => [prefix + name, svg]));

/** @param {Pen} pen @param {Point[][]} lines @param {number} width @param {string} colour */
function dotted(pen, lines, width, colour) {
  pen.beginPath();
  for (const points of lines) {
    points.forEach(({ x, y }, index) => void (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
  }
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  pen.setLineDash([0.1, 25]);
  Object.assign(pen, { strokeStyle: "#1a1408", lineWidth: width + 6 }).stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
  pen.setLineDash([]);
}

export class Painter {
  /** @type {Record<string, HTMLImageElement>} */
  #pictures = {};
  #sprites = new Sprites();
  /** @type {Promise<void> | undefined} */
  #loading;
  /** The scale at which sprites are painted. */
  #detail = 1;

  load() {
    this.#loading ??= loadPictures({
      ...Object.assign({}, ...Object.entries(FIGURES).map(([mood, all]) => named(mood, all))),
      ...named("die", DIE_FACES),
      ...named("token", TOKEN_FACES),
      token0: TOKEN_BACK,
      guide: GUIDE,
    }).then((pictures) => {
      this.#pictures = pictures;
    });
    return this.#loading;
  }

  /** @param {Pen} pen @param {Stage} stage @param {Shot} shot @param {BoardModel} model @param {Motion} motion @param {Paths} paths */
  paint(pen, stage, shot, model, motion, paths) {
    const { scene } = model;
    // Rounded up, so that a stage that changes a little keeps its scenery.
    this.#detail = Math.ceil(usualScale(stage, scene) * 10) / 10;
    const world = BOUNDS[scene];
    pen.clearRect(0, 0, stage.width, stage.height);
    pen.save();
    pen.translate(shot.x, shot.y);
    pen.scale(shot.scale, shot.scale);
    pen.drawImage(this.#scenery(model), world.x, world.y, world.width, world.height);
    /** @param {string[]} path */
    const points = (path) => path.map((square) => centre(square, scene));
    dotted(pen, paths.all.map(points), 8, "#fff3b8");
    // From the far end, so that the dots stay where they are as the figure eats them up.
    const { stride } = motion;
    dotted(
      pen,
      [stride ? [stride, ...points(stride.ahead)].reverse() : points(paths.shown)],
      15,
      "#fff",
    );
    this.#figures(pen, model, motion);
    if (scene === "house") this.#tokens(pen, model, motion);
    pen.restore();
    if (model.die) this.#die(pen, stage, model, 1 - (motion.roll?.progress ?? 1));
  }

  /** @param {BoardModel} model */
  #scenery({ scene, frame }) {
    const { x, y, width, height } = BOUNDS[scene];
    const detail = this.#detail;
    /** @param {Pen} pen */
    const paint = (pen) => {
      pen.scale(detail, detail);
      pen.translate(-x, -y);
      if (scene === "house") drawHouse(pen, { doorOpen: frame.door_open });
      else drawForest(pen, BOARD.editions[frame.edition].marks);
    };
    const size = { width: width * detail, height: height * detail };
    return this.#sprites.get(scene, size, paint, scene === "house" && frame.door_open);
  }

  /** @param {Pen} pen @param {BoardModel} model @param {Motion} motion */
  #tokens(pen, { tokens, notes, frame }, { flip, stride }) {
    for (const [room, number] of Object.entries(tokens)) {
      const square = BOARD.house.token_squares[room];
      // Under a figure it is held out to the side, where everyone can see it.
      const isHeld = !stride && Object.values(frame.figures).some((f) => f.square === square);
      const size = number ? 132 : isHeld ? 66 : 96;
      const middle = centre(square);
      const [x, y] = [middle.x + (isHeld ? size / 2 : 0), middle.y + (isHeld ? 14 : 0)];
      const width = size * (flip?.rooms.includes(room) ? eased(flip.progress) : 1);
      pen.drawImage(this.#piece(`token${number ?? 0}`), x - width / 2, y - size / 2, width, size);
      if (!number && notes[room]) {
        pen.drawImage(this.#piece(`token${notes[room]}`), x - 2, y - 8, 72, 72);
      }
    }
  }

  /** @param {Pen} pen @param {BoardModel} model @param {Motion} motion */
  #figures(pen, model, motion) {
    const { hero, frame, moods } = model;
    const placed = Object.keys(frame.figures)
      .flatMap((figure) => {
        const at = standing(model, figure, motion);
        return at ? [{ figure, x: at.x, y: at.y }] : [];
      })
      .sort((a, b) => Number(a.figure === hero) - Number(b.figure === hero) || a.y - b.y);
    for (const { figure, x, y } of placed) {
      const isHero = figure === hero;
      const size = (company(model, figure).length > 1 ? 90 : 104) + (isHero ? 16 : 0);
      const top = y + 30 - size - (isHero ? (motion.stride?.lift ?? 0) : 0);
      if (isHero) {
        pen.beginPath();
        pen.ellipse(x, y + 16, size * 0.38, size * 0.18, 0, 0, 2 * Math.PI);
        Object.assign(pen, {
          fillStyle: "#fffa",
          strokeStyle: FIGURE_COLOURS[figure],
          lineWidth: 6,
        });
        pen.fill();
        pen.stroke();
      }
      pen.drawImage(this.#piece((moods[figure] ?? "calm") + figure), x - size / 2, top, size, size);
      if (frame.figures[figure].carrying && !motion.guide) {
        pen.drawImage(this.#piece("guide"), x + 10, top + size - 58, 58, 58);
      }
    }
    const to = holding(model, frame.guide);
    if (!motion.guide || !to) return;
    const { from, progress } = motion.guide;
    const height = Math.sin(progress * Math.PI);
    const size = 58 + 80 * height;
    const [x, y] = [between(from.x, to.x, eased(progress)), between(from.y, to.y, eased(progress))];
    pen.drawImage(this.#piece("guide"), x + 39 - size / 2, y - size / 2 - 110 * height, size, size);
  }

  /** It rests in the garden, or in the forest's top corner, clear of the cards. @param {Pen} pen @param {Stage} stage @param {BoardModel} model @param {number} tumble */
  #die(pen, { width, height, top }, { die, scene }, tumble) {
    const size = Math.min(Math.max(Math.min(width, height) * 0.12, 46), 84);
    const bounce = Math.abs(Math.sin(tumble * 5)) * tumble * size;
    // It shows its number for the last two thirds of its roll.
    const face = tumble > 0.66 ? (((die ?? 0) + Math.floor(tumble * 9)) % 6) + 1 : die;
    pen.save();
    const y = scene === "house" ? height - size * 0.65 - bounce : top + size * 0.7 + bounce;
    pen.translate(size * 0.7 + tumble * tumble * width * 0.4, y);
    pen.rotate(tumble * tumble * 7 - 0.1);
    pen.drawImage(this.#piece(`die${face}`, size), -size / 2, -size / 2, size, size);
    pen.restore();
  }

  /** Drawing an SVG is slow, so each is drawn once at each size. @param {string} name */
  #piece(name, size = Math.ceil(132 * this.#detail)) {
    return this.#sprites.get(name, { width: size, height: size }, (pen) =>
      pen.drawImage(this.#pictures[name], 0, 0, size, size),
    );
  }
}
