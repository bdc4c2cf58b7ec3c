import type { Zone } from "../../generated/protocol.js";
import type { Pen } from "../canvas/surface.js";

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A zone, where it lies, and where each of its pieces does. */
export interface Area extends Rectangle {
  zone: Zone;
  places: Rectangle[];
}

export interface Layout {
  width: number;
  height: number;
  /** The width of a piece in a grid or a row. */
  unit: number;
  /** In the order of the scene's zones. */
  areas: Area[];
}

/** How the table under the pieces looks. */
export interface Theme {
  /** Those of the game's pictures that it paints. */
  pictures?: string[];
  paintTable(pen: Pen, layout: Layout, find: (name: string) => HTMLImageElement | undefined): void;
}
