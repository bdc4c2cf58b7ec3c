// The shape of board.json, which tools/spiderwick_board.py writes.

declare module "*/board.json" {
  const board: {
    house: {
      columns: number;
      rows: number;
      rooms: Record<string, string[]>;
      openings: [string, string][];
      token_squares: Record<string, string>;
      tokens: string[];
      start: string;
      door: string;
      outside: string;
    };
    trails: { leaf: string[]; print: string[] };
    crossings: string[];
    /** By side and square. */
    to_go: Record<string, Record<string, number>>;
    editions: Record<
      number,
      { marks: Record<string, "start" | "red" | "swords" | "goal">; safe_doorstep: boolean }
    >;
  };
  export default board;
}
