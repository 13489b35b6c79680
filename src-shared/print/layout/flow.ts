import { inRuns } from '../../util/lists';
import { type Content, type Room, heightOf, sequence, stacked } from './blocks';
import { type Mark, type Slice, layer } from './marks';

/** Blocks that are set in one column or in two, over as many pages as they need. */
export interface Band {
  columns: 1 | 2;
  blocks: Content;
}

const GUTTER = 16;
/** How much longer than an even split a column may run, to end with its section. */
const SLACK = 110;

export function columnWidth(width: number, columns: Band['columns']): number {
  return (width - GUTTER * (columns - 1)) / columns;
}

/** Runs of slices that stay together. A run too tall for any column is split up. */
function chainsOf(slices: Slice[], height: number): Slice[][] {
  const chains: Slice[][] = [];
  let open: Slice[] = [];
  for (const slice of slices) {
    if (open.length > 0 && heightOf([...open, slice]) > height * 0.9) {
      chains.push(open);
      open = [];
    }
    open.push(slice);
    if (slice.keepWithNext) continue;
    chains.push(open);
    open = [];
  }
  return open.length > 0 ? [...chains, open] : chains;
}

interface Filled {
  columns: Slice[][];
  next: number;
}

function fill(chains: Slice[][], from: number, columns: number, height: number): Filled {
  const filled: Filled = { columns: [], next: from };
  while (filled.columns.length < columns) {
    const resume = chains[filled.next]?.[0]?.resume;
    let column = resume ? [resume] : [];
    const first = filled.next;
    for (let chain = chains[first]; chain; chain = chains[++filled.next]) {
      if (heightOf([...column, ...chain]) > height) break;
      column = [...column, ...chain];
    }
    filled.columns.push(filled.next > first ? column : []);
  }
  return filled;
}

/** The shortest columns that still hold all that is left. */
function balanced(chains: Slice[][], from: number, columns: number, height: number): Filled {
  let [low, high] = [0, height];
  while (high - low > 1) {
    const middle = (low + high) / 2;
    if (fill(chains, from, columns, middle).next === chains.length) high = middle;
    else low = middle;
  }
  return fill(chains, from, columns, high);
}

/** Even columns, but broken at a heading if there is one near. */
function lastPage(chains: Slice[][], from: number, columns: number, height: number): Filled {
  const even = balanced(chains, from, columns, height);
  const sections = inRuns(chains.slice(from), (chain) => !chain[0]?.opens).map((run) => run.flat());
  const most = Math.min(height, Math.max(...even.columns.map(heightOf)) + SLACK);
  const whole = balanced(sections, 0, columns, most);
  return whole.next === sections.length ? { ...whole, next: even.next } : even;
}

/** Sets the bands down as many pages as they need. The first page starts at `top`. */
export function flow(bands: readonly Band[], room: Room, top: number): Mark[][] {
  const pages: Mark[][] = [[]];
  let y = top;
  for (const { columns, blocks } of bands) {
    const width = columnWidth(room.width, columns);
    const chains = chainsOf(sequence(blocks)({ ...room, width }), room.height);
    if (y > top || pages.length > 1) y += chains[0]?.[0]?.gap ?? 0;
    for (let from = 0; from < chains.length;) {
      let filled = fill(chains, from, columns, room.height - y);
      if (filled.next === chains.length) filled = lastPage(chains, from, columns, room.height - y);
      // What is taller than an empty page is set regardless, or the flow would never end.
      if (filled.next === from && y === 0)
        filled = { columns: chains.slice(from, from + 1), next: from + 1 };
      const set = filled.columns.map(stacked);
      const placed = set.map(({ marks }, at) => layer({ x: at * (width + GUTTER), y }, marks));
      pages.at(-1)?.push(...placed);
      y += Math.max(...set.map(({ height }) => height));
      from = filled.next;
      if (from < chains.length) {
        pages.push([]);
        y = 0;
      }
    }
  }
  return pages;
}
