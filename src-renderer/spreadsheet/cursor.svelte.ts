import type { CellAddress } from '#shared/edit/sheet';
import { COMMAND_KEY, type KeyGroup } from '../ui/keys';

export interface Size {
  rows: number;
  columns: number;
}

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** The active cell of a grid, and the block between it and where the selection began. */
export class Cursor {
  /** Typing replaces a `ready` cell. Left and right leave a cell unless it is being `edited`. */
  mode = $state<'ready' | 'typed' | 'edited'>('ready');
  #at = $state.raw<CellAddress>({ row: 0, column: 0 });
  #anchor = $state.raw<CellAddress>({ row: 0, column: 0 });
  readonly #size: () => Size;

  constructor(size: () => Size) {
    this.#size = size;
  }

  get at(): CellAddress {
    return this.#within(this.#at);
  }

  get block(): CellAddress & Size {
    const [one, other] = [this.at, this.#within(this.#anchor)];
    return {
      row: Math.min(one.row, other.row),
      column: Math.min(one.column, other.column),
      rows: Math.abs(one.row - other.row) + 1,
      columns: Math.abs(one.column - other.column) + 1,
    };
  }

  covers(at: CellAddress): boolean {
    const { row, column, rows, columns } = this.block;
    const [down, across] = [at.row - row, at.column - column];
    return down >= 0 && down < rows && across >= 0 && across < columns;
  }

  go(at: CellAddress, extend = false): void {
    this.#at = this.#within(at);
    if (!extend) this.#anchor = this.#at;
    this.mode = 'ready';
  }

  /** Whether the key moved the cursor. Tab from the last cell does not, and so leaves the grid. */
  follow({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const { row, column } = this.at;
    const { rows, columns } = this.#size();
    const [down, across] = ARROWS[key] ?? [0, 0];
    if (key === 'Tab') {
      const next = row * columns + column + (shiftKey ? -1 : 1);
      if (next < 0 || next >= rows * columns) return false;
      this.go({ row: Math.floor(next / columns), column: next % columns });
    } else if (key === 'Enter') this.go({ row: row + (shiftKey ? -1 : 1), column });
    else if (down !== 0 || (across !== 0 && this.mode !== 'edited')) {
      const reach = ctrlKey || metaKey ? rows + columns : 1;
      this.go({ row: row + down * reach, column: column + across * reach }, shiftKey);
    } else return false;
    return true;
  }

  #within({ row, column }: CellAddress): CellAddress {
    const { rows, columns } = this.#size();
    return {
      row: Math.max(0, Math.min(row, rows - 1)),
      column: Math.max(0, Math.min(column, columns - 1)),
    };
  }
}

export const GRID_KEYS: KeyGroup = {
  title: 'In a table',
  keys: [
    ['Arrows', 'Move; with Shift, select a block'],
    ['Tab, Enter', 'Next cell across, or down'],
    ['F2', 'Edit the cell without replacing it'],
    ['Esc', 'Take back the typing; then Tab leaves the table'],
    ['Delete', 'Clear the selected cells'],
    [`${COMMAND_KEY} C, X, V`, 'Copy, cut or paste a block'],
  ],
};
