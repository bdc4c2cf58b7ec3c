// The shape of board.json, which tools/spiderwick_board.py writes.

declare module "*/board.json" {
  type Text = import("../../generated/protocol.js").Text;
  const board: {
    pitch: number;
    areas: Record<
      import("./geometry.js").Area,
      {
        bounds: import("./geometry.js").Bounds;
        centres: Record<string, import("./geometry.js").Point>;
      }
    >;
    house: {
      rooms: Record<string, string[]>;
      openings: [string, string][];
      token_squares: Record<string, string>;
      door: string;
      back_wall: number;
    };
    trails: { leaf: string[]; print: string[] };
    crossings: string[];
    /** By figure. */
    colours: Record<string, string>;
    /** Those to fetch once the first scene is drawn. */
    pictures: string[];
    /** By square. */
    names: Record<string, Text>;
    /** By id, the kind of each combat card that has one. */
    kinds: Record<string, string>;
    editions: Record<
      number,
      {
        marks: Record<string, "start" | "red" | "swords" | "goal">;
        descriptions: Record<string, Text>;
      }
    >;
  };
  export default board;
}
