import { boxAround, circle, d, path } from '../../art/shapes';
import type { CombatRules, Fights } from '../../combat/mechanic';
import { mechanicOf, settlesBothSides, type Table } from '../../combat/mechanics';
import type { ExampleLine, Handful, Passage, ShownDie } from '../../combat/views';
import { groupedBy } from '../../util/lists';
import { listedNames, present, type Words } from '../../util/words';
import {
  caption,
  entry,
  section,
  stacked,
  steps,
  textBox,
  together,
  type Block,
  type Content,
} from '../layout/blocks';
import { grid, type Column } from '../layout/grid';
import {
  BLACK,
  SMALL,
  SMALL_BOLD,
  TINT,
  WHITE,
  frame,
  layer,
  rule,
  type Mark,
  type Slice,
} from '../layout/marks';
import { Typesetter } from '../layout/typesetter';

const DIE = 14;
const PITCH = DIE + 2.5;
const PAD = 6;
const LEAD = 46;
/** Where the pips of each face lie, on a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die from its top left. Defence dice are black, and dice that scored are tinted. */
function die(type: Typesetter, shownDie: ShownDie, { faces, look }: Handful): Mark {
  const { face, cancelled, scoring } = shownDie;
  const dark = look === 'defence';
  const fill = dark ? WHITE : BLACK;
  const pips = faces === 6 && typeof face === 'number' ? PIPS[face - 1] : undefined;
  const shown = pips?.map((pip) =>
    circle(((pip % 3) - 1) * 3.6, (Math.floor(pip / 3) - 1) * 3.6, 1.3, { fill }),
  );
  const body = layer({ x: DIE / 2, y: DIE / 2 }, [
    frame(boxAround(0, 0, DIE), 0.8, 2.5, dark ? BLACK : scoring ? TINT : WHITE),
    ...(shown ?? [type.label(`${face}`, 0, 0, { ...SMALL_BOLD, fill })]),
  ]);
  const stroke = rule(d`M-2 2L${DIE + 2} ${DIE - 2}`, 1.1);
  const onBlack =
    dark && path(d`M0.5 3.4L${DIE - 0.5} ${DIE - 3.4}`, { stroke: WHITE, width: 1.1 });
  return layer({}, cancelled ? present([body, stroke, onBlack]) : [body]);
}

/** Dice with words after them, or under them if there is no room. */
function diceAndWords(type: Typesetter, dice: Mark[], words: Words, width: number): Slice {
  const row = { height: DIE, marks: dice.map((one, at) => layer({ x: at * PITCH }, [one])) };
  const x = dice.length * PITCH + 3;
  if (words.length === 0) return row;
  if (width - x < 60) return stacked([row, textBox(type, words, width, { size: SMALL })]);
  const text = textBox(type, words, width - x, { size: SMALL });
  const y = Math.max(0, (DIE - text.height) / 2);
  return { height: Math.max(DIE, text.height), marks: [...row.marks, layer({ x, y }, text.marks)] };
}

function exampleLine(type: Typesetter, line: ExampleLine, width: number): Slice {
  const { lead, handful: rolled, words, small } = line;
  const dice = rolled?.dice.map((one) => die(type, one, rolled));
  const { height, marks } = dice
    ? diceAndWords(type, dice, words, width - LEAD)
    : textBox(type, words, width - LEAD, small ? { size: SMALL } : {});
  const label = type.label(lead, 0, Math.min(height, DIE) / 2, { size: SMALL, align: 'left' });
  return { height, gap: 3.5, marks: [label, layer({ x: LEAD }, marks)] };
}

/** A worked example, in a frame. */
function exampleBlock(title: string, lines: readonly ExampleLine[]): Block {
  return ({ type, width }) => {
    const inner = width - 2 * PAD;
    const { height, marks } = stacked([
      textBox(type, title, inner, { face: 'bold' }),
      ...lines.map((line) => exampleLine(type, line, inner)),
    ]);
    const box = { x: 0, y: 0, width, height: height + 2 * PAD - 2 };
    const framed = [frame(box, 0.6, 3), layer({ x: PAD, y: PAD - 2 }, marks)];
    return [{ height: box.height, gap: 5, marks: framed }];
  };
}

function passageBlock(passage: Passage): Block {
  switch (passage.kind) {
    case 'steps':
      return steps(passage.steps);
    case 'rule':
      return entry(passage.lead, passage.text);
    case 'example':
      return exampleBlock(`Example, on the ${passage.table} table`, passage.lines);
    case 'amounts': {
      const columns: Column[] = [
        { head: passage.heads[0], grows: true, size: SMALL },
        { head: passage.heads[1], align: 'right', face: 'bold' },
      ];
      return together(grid({ columns, rows: passage.rows, padding: 0.8 }));
    }
  }
}

/** The attacker's table decides whether the defender strikes back, and the defender uses its own. */
function meleeRule(tables: readonly Table[]): Block {
  const settling = tables.filter(settlesBothSides);
  const settled = 'One roll settles it for both sides: the defender does not strike back.';
  if (settling.length === tables.length) return entry('Melee', settled);
  const reply = `a defender with any Melee strikes back${tables.length > 1 ? ', on its own table' : ''}. Roll both ways before applying either result.`;
  const mixed = `If the attacker rolls on ${listedNames(settling, 'or')}, that one roll settles it for both sides. Otherwise ${reply} In its own roll, the defender counts as the attacker.`;
  return entry('Striking back', settling.length > 0 ? mixed : `In melee, ${reply}`);
}

/** One procedure for each way of rolling that is in use. Some unit fights its melee on each of `melee`. */
export function procedureSection(
  rules: CombatRules,
  tables: readonly Table[],
  melee: readonly Table[],
  fights: Fights,
): Content {
  const ways = groupedBy(tables, (table) =>
    JSON.stringify([table.mechanic, mechanicOf(table).rulebook.variant(table)]),
  );
  const blocks = [...ways.values()].map((alike) => [
    ways.size > 1 && caption([{ bold: `On ${listedNames(alike)}` }]),
    mechanicOf(alike[0]).rulebook.procedure(alike, rules, fights).map(passageBlock),
  ]);
  return section('Combat', blocks, melee.length > 0 && meleeRule(melee));
}
