import { frameWidth, surfaceBox } from '#shared/art/table';
import { type GridSize, SQUARE } from '#shared/grid/square';
import { Preference } from '../ui/preference.svelte';

/** The unit and the log are on the left; the odds and the dice are on the right. */
export type Panel = 'left' | 'right';

const chosen = {
  left: new Preference('leftPanel', ['auto', 'open', 'folded']),
  right: new Preference('rightPanel', ['open', 'folded']),
};

/** In pixels: what both panels take at their narrowest, and a square whose name is easily read. */
const BOTH_PANELS = 500;
const READABLE_SQUARE = 48;

interface Surroundings {
  board: () => GridSize;
  windowWidth: () => number;
  /** The right panel holds something that the player must see or answer. */
  isNeeded: () => boolean;
}

/** Which of the panels beside the board are open. The user's choice is remembered. */
export class Panels {
  constructor(private readonly at: Surroundings) {}

  /** The framed board's width over its height. */
  get aspect(): number {
    const { width, height } = this.#table;
    return width / height;
  }

  isHeldOpen(panel: Panel): boolean {
    return panel === 'right' && this.at.isNeeded();
  }

  /** Until the user chooses, the left panel folds where the board would be too small with it. */
  isOpen(panel: Panel): boolean {
    const { value } = chosen[panel];
    if (value !== 'auto') return value === 'open' || this.isHeldOpen(panel);
    const room = this.at.windowWidth() - BOTH_PANELS;
    // A board of very many squares is zoomed into, and gains little from one panel's room.
    return room >= Math.min((READABLE_SQUARE * this.#table.width) / SQUARE, 700);
  }

  toggle(panel: Panel): void {
    chosen[panel].value = this.isOpen(panel) ? 'folded' : 'open';
  }

  /** Folds both panels or, if both are folded, opens them. */
  toggleBoth(): void {
    const fold = this.isOpen('left') || chosen.right.value === 'open';
    chosen.left.value = chosen.right.value = fold ? 'folded' : 'open';
  }

  get #table(): { width: number; height: number } {
    const board = this.at.board();
    return surfaceBox(board, frameWidth(board));
  }
}
