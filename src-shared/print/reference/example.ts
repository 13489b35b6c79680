import { circle, d, path } from '../../art/shapes';
import type { ExampleLine, Handful, ShownDie } from '../../combat/views';
import { present } from '../../util/words';
import { heightOf, stacked, textBox, type Block } from '../layout/blocks';
import {
  BLACK,
  SMALL,
  SMALL_BOLD,
  TINT,
  WHITE,
  frame,
  layer,
  rule,
  type Drawn,
  type Mark,
  type Slice,
} from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';

const DIE = 14;
const APART = 2.5;
const PAD = 6;
const LEAD = 46;
/** A taller example has no frame, so that it can run on into the next column. */
const TALLEST_FRAME = 300;
/** Where the pips of each face lie, on a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die from its top left, as wide as its symbol needs. Defence dice are black. */
function die(type: Typesetter, shownDie: ShownDie, { faces, look }: Handful, room: number): Drawn {
  const { face, cancelled, scoring } = shownDie;
  const dark = look === 'defence';
  const fill = dark ? WHITE : BLACK;
  const pips = faces === 6 && typeof face === 'number' ? PIPS[face - 1] : undefined;
  const text = type.shortened(`${face}`, room - 4, SMALL_BOLD);
  const width = Math.max(DIE, type.width(text, SMALL_BOLD) + 3);
  const shown = pips?.map((pip) =>
    circle(((pip % 3) - 1) * 3.6, (Math.floor(pip / 3) - 1) * 3.6, 1.3, { fill }),
  );
  const marks = present([
    frame({ x: 0, y: 0, width, height: DIE }, 0.8, 2.5, dark ? BLACK : scoring ? TINT : WHITE),
    layer({ x: width / 2, y: DIE / 2 }, shown ?? [type.label(text, 0, 0, { ...SMALL_BOLD, fill })]),
    // A tint would be lost on a black die, and on a photocopy.
    scoring && rule(d`M1 ${DIE + 1.9}h${width - 2}`, 1.2),
    cancelled && rule(d`M-2 2L${width + 2} ${DIE - 2}`, 1.1),
    cancelled &&
      dark &&
      path(d`M0.5 3.4L${width - 0.5} ${DIE - 3.4}`, { stroke: WHITE, width: 1.1 }),
  ]);
  return { width, height: DIE, marks };
}

/** Dice in as many rows as they need, with the words after them, or under them if there is no room. */
function diceAndWords(
  type: Typesetter,
  { words }: ExampleLine,
  rolled: Handful,
  width: number,
): Slice[] {
  const rows: Mark[][] = [[]];
  let x = 0;
  for (const drawn of rolled.dice.map((one) => die(type, one, rolled, width))) {
    if (x > 0 && x + drawn.width > width) {
      rows.push([]);
      x = 0;
    }
    rows.at(-1)?.push(layer({ x }, drawn.marks));
    x += drawn.width + APART;
  }
  const slices = rows.map((marks) => ({ height: DIE, gap: 3.5, marks }));
  if (words.length === 0) return slices;
  const beside = textBox(type, words, Math.max(60, width - x - 3), { size: SMALL });
  if (width - x - 3 < 60 || beside.height > 22) {
    return [
      ...slices,
      ...type
        .lines(words, width, { size: SMALL })
        .map((line, at) => ({ ...line, gap: at ? 0 : 3 })),
    ];
  }
  const y = Math.max(-2, (DIE - beside.height) / 2);
  const marks = [...(rows.at(-1) ?? []), layer({ x: x + 3, y }, beside.marks)];
  return [...slices.slice(0, -1), { height: Math.max(DIE, beside.height + y), gap: 3.5, marks }];
}

function exampleLine(type: Typesetter, line: ExampleLine, width: number): Slice[] {
  const { lead, handful: rolled, words, small } = line;
  const [first = { height: 0, marks: [] }, ...rest] = rolled
    ? diceAndWords(type, line, rolled, width - LEAD)
    : type.lines(words, width - LEAD, small ? { size: SMALL } : {});
  const indented = (slice: Slice): Slice => ({
    ...slice,
    marks: [layer({ x: LEAD }, slice.marks)],
  });
  const label = textBox(type, lead, LEAD - 3, { size: SMALL });
  const y = Math.max(0, (Math.min(first.height, DIE) - label.height) / 2);
  const marks = [layer({ y }, label.marks), ...indented(first).marks];
  const gap = type.tight ? 3 : 3.5;
  return [{ height: Math.max(first.height, label.height), gap, marks }, ...rest.map(indented)];
}

/** A worked example, in a frame. */
export function exampleBlock(title: string, lines: readonly ExampleLine[]): Block {
  return ({ type, width }) => {
    const inner = width - 2 * PAD;
    const slices = [
      { ...textBox(type, title, inner, { face: 'bold' }), gap: 5, keepWithNext: true },
      ...lines.flatMap((line) => exampleLine(type, line, inner)),
    ];
    if (heightOf(slices) > TALLEST_FRAME) return slices;
    const { height, marks } = stacked(slices);
    const box = { x: 0, y: 0, width, height: height + 2 * PAD - 3 };
    const framed = [frame(box, 0.6, 3), layer({ x: PAD, y: PAD - 2 }, marks)];
    return [{ height: box.height, gap: 5, marks: framed }];
  };
}
