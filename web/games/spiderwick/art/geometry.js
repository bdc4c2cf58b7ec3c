// Where everything is. Each scene has its own world coordinates, with y downwards.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Bounds */
/** @typedef {"house" | "forest"} Scene */

/** No two centres are nearer than this, so round targets this wide never overlap. */
export const PITCH = 100;

/** @type {Record<Scene, Bounds>} */
export const BOUNDS = {
  house: { x: -330, y: -400, width: 1560, height: 1420 },
  forest: { x: 0, y: 0, width: 1700, height: 1100 },
};

/** The height of the furnished wall behind each storey. Stairs cross it; it holds no square. */
export const BACK_WALL = 105;

const ROWS_PER_STOREY = 3;

// Neighbours are 102 apart, and any other two squares at least 140.
// biome-ignore format: seven steps a line
const TRAILS = {
  leaf: [
    [130, 250], [228, 221], [325, 252], [328, 354], [235, 395], [133, 396], [70, 477],
    [141, 551], [242, 544], [337, 505], [432, 539], [528, 576], [553, 675], [492, 756],
    [462, 853], [465, 955], [535, 1030], [637, 1030], [718, 969], [729, 867], [699, 770],
    [703, 668], [699, 566], [771, 493], [831, 411], [892, 329], [851, 236], [823, 138],
    [899, 70], [1001, 71], [1058, 156], [1086, 254], [1074, 355], [1109, 451], [1173, 530],
    [1239, 607], [1340, 625], [1441, 611], [1543, 605], [1629, 658], [1610, 759], [1510, 779],
    [1411, 757], [1311, 776], [1266, 868], [1274, 969], [1356, 1030], [1458, 1030], [1560, 1020],
  ],
  print: [
    [190, 1020], [291, 1004], [324, 908], [263, 826], [162, 835], [70, 790], [100, 693],
    [202, 687], [304, 680], [395, 634], [432, 539], [468, 444], [500, 347], [474, 248],
    [450, 149], [515, 70], [617, 78], [676, 161], [704, 259], [750, 350], [831, 411],
    [914, 471], [946, 568], [905, 662], [855, 750], [876, 850], [867, 952], [932, 1030],
    [1034, 1030], [1122, 978], [1119, 876], [1106, 775], [1053, 687], [1093, 594], [1173, 530],
    [1251, 464], [1246, 363], [1236, 261], [1205, 164], [1246, 70], [1348, 70], [1433, 127],
    [1441, 228], [1386, 314], [1395, 416], [1482, 469], [1584, 460], [1630, 369], [1580, 280],
  ],
};

/** The two starts show in front of the house too. @type {Record<string, Point>} */
const GARDEN = { leaf0: { x: 450, y: 850 }, print0: { x: 715, y: 855 } };

/** @type {(square: string) => Scene} */
export const sceneOf = (square) => (/^(leaf|print)/.test(square) ? "forest" : "house");

/**
 * The middle of a square: "a1" to "i6", "leaf0" to "leaf48" or "print0" to "print48".
 * @param {string} square
 * @param {Scene} [scene] Matters only for "leaf0" and "print0", which are in both scenes.
 * @returns {Point}
 */
export function centre(square, scene = sceneOf(square)) {
  if (scene === "house" && square in GARDEN) return { ...GARDEN[square] };
  const number = Number(square.replace(/\D+/, ""));
  if (sceneOf(square) === "forest") {
    const [x, y] = TRAILS[square.startsWith("leaf") ? "leaf" : "print"][number];
    return { x, y };
  }
  return {
    x: ("abcdefghi".indexOf(square[0]) + 0.5) * PITCH,
    y: (number - 0.5) * PITCH + (number > ROWS_PER_STOREY ? BACK_WALL : 0),
  };
}
