const MEGABYTE = 1024 * 1024;

/** Past any of these, input is refused at once and the limit is named. */
export const LIMITS = {
  fileBytes: 100 * MEGABYTE,
  fileDepth: 64,
  /** Of a picture on its way in. */
  pictureBytes: 50 * MEGABYTE,
  pictureMegapixels: 120,
  /** The longer side of a picture in a file. */
  storedPixels: 3000,
  smallestBoard: 3,
  largestBoard: 48,
  units: 500,
  stack: 6,
  /** The most units that can join one other's attack. */
  partners: 20,
  tableRows: 1000,
  tableColumns: 100,
  groupsRows: 12,
  groupsFaces: 12,
  dieFaces: 100,
  stats: 100,
  steps: 60,
  handful: 100,
  /** The most choices that one roll can leave a unit, and the most times that one effect rolls again. */
  repeats: 100,
  counter: 9999,
  /** The most rounds of one attack, however often its results say to fight again. */
  rounds: 20,
  /** The most times in a turn that one unit moves on or acts again. */
  repeatedActions: 20,
  /** The most times running that losses set off moments which cause more losses. */
  chain: 10,
  /** The most cards in a deck, and the most that one stage draws. */
  cards: 200,
} as const;

/** The most dice in one cancel-and-group pool. */
export function poolLimit(faces: number): number {
  return faces <= 8 ? 30 : 20;
}

export function inMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}
