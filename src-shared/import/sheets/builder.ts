import {
  IMPORT_LIMITS,
  ImportRefusal,
  keepWithin,
  tidyCell,
  type Merge,
  type Sheet,
  type SheetRow,
} from './sheet';

function tooWide(): ImportRefusal {
  const advice = 'Copy the table to the top of a new workbook.';
  return new ImportRefusal('limit', `It spreads past the limit of 10,000,000 cells. ${advice}`);
}

/**
 * Lays out sheets, one after another, for the formats that give each cell an address. Only filled
 * rows take any room, and it throws a `ImportRefusal` as soon as a limit is passed.
 */
export class SheetBuilder {
  #lines = new Map<number, string[]>();
  #merges: Merge[] = [];
  #cells = 0;

  /** `row` is from 1 and `column` from 0. */
  put(row: number, column: number, text: string): void {
    const tidy = tidyCell(text);
    if (tidy === '') return;
    if (row * column > IMPORT_LIMITS.cells) throw tooWide();
    const cells = this.#lines.get(row) ?? [];
    keepWithin('filledRows', this.#lines.set(row, cells).size);
    this.#write(cells, column, tidy);
  }

  merge(merge: Merge): void {
    this.#merges.push(merge);
  }

  /** Counts work against the limit of cells. */
  spend(cells: number): void {
    if ((this.#cells += cells) > IMPORT_LIMITS.cells) throw tooWide();
  }

  finish(name: string): Sheet {
    const lines = [...this.#lines].sort(([a], [b]) => a - b);
    const rows = lines.map(([number, cells], at): SheetRow => ({
      number,
      cells,
      afterGap: (lines[at - 1]?.[0] ?? 0) < number - 1,
    }));
    const places = new Map(rows.map(({ number }, at) => [number, at]));
    // From the left, since what a merge does depends on what stands to its left.
    const merges = this.#merges
      .filter(({ top, left }) => this.#lines.get(top)?.[left])
      .sort((a, b) => a.left - b.left);
    for (const merge of merges) this.#spread(merge, rows, places.get(merge.top) ?? 0);
    [this.#lines, this.#merges] = [new Map<number, string[]>(), []];
    return { name, rows, merges };
  }

  #write(cells: string[], column: number, text: string): void {
    this.spend(Math.max(1, column + 1 - cells.length));
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  /**
   * Repeats a merged cell down the filled rows that it covers, and across them too. With nothing to
   * its left it is a title, a note or a label, and stays one cell wide.
   */
  #spread({ bottom, left, right }: Merge, rows: readonly SheetRow[], first: number): void {
    const text = rows[first]?.cells[left] ?? '';
    for (let at = first; (rows[at]?.number ?? Infinity) <= bottom; at++) {
      const cells = rows[at]?.cells ?? [];
      const lead = cells.findIndex(Boolean);
      const last = lead < left ? right : left;
      for (let column = left; column <= last; column++) this.#write(cells, column, text);
    }
  }
}
