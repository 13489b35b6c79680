import { boxAround, circle, d, path } from '../../art/shapes';
import type { GroupsBreakdown } from '../../combat/breakdown';
import { resolveDice } from '../../combat/groups/mechanic';
import type { CombatRules } from '../../combat/mechanic';
import { seededChance } from '../../dice/generator';
import { describeHarm } from '../../rules/schema/effect';
import type { GroupsTable } from '../../rules/schema/table';
import { sum } from '../../util/lists';
import type { Words } from '../../util/words';
import { type Block, type Slice, stacked, textBox } from '../layout/blocks';
import { BLACK, type Mark, SMALL, WHITE, count, frame, layer, rule } from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';

const DIE = 14;
const PITCH = DIE + 2.5;
const PAD = 6;
const LEAD = 46;
/** Where the pips of each face lie, on a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die from its top left. Defence dice are black. */
export function die(type: Typesetter, face: number, faces: number, dark = false): Mark {
  const fill = dark ? WHITE : BLACK;
  const pips = faces === 6 ? PIPS[face - 1] : undefined;
  const shown = pips?.map((pip) =>
    circle(((pip % 3) - 1) * 3.6, (Math.floor(pip / 3) - 1) * 3.6, 1.3, { fill }),
  );
  return layer({ x: DIE / 2, y: DIE / 2 }, [
    frame(boxAround(0, 0, DIE), 0.8, 2.5, dark ? BLACK : WHITE),
    ...(shown ?? [type.label(`${face}`, 0, 0, { size: SMALL, face: 'bold', fill })]),
  ]);
}

/** Of some seeded rolls, the first that best shows both cancelling and grouping on this table. */
function instructiveRoll(table: GroupsTable, rules: CombatRules): ReturnType<typeof resolveDice> {
  const chance = seededChance(1);
  const roll = (dice: number): number[] => chance.dice(dice, rules.die).sort((a, b) => b - a);
  const merit = ({ cancelled, groups, unused }: GroupsBreakdown): number =>
    3 * Math.min(2, groups.length) +
    Math.min(2, cancelled.length) +
    Math.min(1, unused.length) +
    Number(groups[0]?.target !== groups[1]?.target);
  return count(60)
    .map(() => resolveDice(table, roll(9), roll(4), rules))
    .reduce((best, next) => (merit(next.working) > merit(best.working) ? next : best));
}

/** A framed picture: each row has a word, some marks `height` tall, and what they come to. */
export function worked(
  title: string,
  rows: (type: Typesetter, width: number) => [string, Slice][],
): Block {
  return ({ type, width }) => {
    const inner = width - 2 * PAD;
    const lines = rows(type, inner - LEAD).map(([lead, { height, marks }]) => ({
      height,
      gap: 3.5,
      marks: [
        type.label(lead, 0, Math.min(height, DIE) / 2, { size: SMALL, align: 'left' }),
        layer({ x: LEAD }, marks),
      ],
    }));
    const { height, marks } = stacked([textBox(type, title, inner, { face: 'bold' }), ...lines]);
    const box = { x: 0, y: 0, width, height: height + 2 * PAD - 2 };
    return [
      {
        height: box.height,
        gap: 5,
        marks: [frame(box, 0.6, 3), layer({ x: PAD, y: PAD - 2 }, marks)],
      },
    ];
  };
}

/** Dice with words after them, or under them if there is no room. */
export function diceAndWords(type: Typesetter, dice: Mark[], words: Words, width: number): Slice {
  const row = { height: DIE, marks: dice.map((one, at) => layer({ x: at * PITCH }, [one])) };
  const x = dice.length * PITCH + 3;
  if (words.length === 0) return row;
  if (width - x < 60) return stacked([row, textBox(type, words, width, { size: SMALL })]);
  const text = textBox(type, words, width - x, { size: SMALL });
  const y = Math.max(0, (DIE - text.height) / 2);
  return { height: Math.max(DIE, text.height), marks: [...row.marks, layer({ x, y }, text.marks)] };
}

export function groupsExample(table: GroupsTable, rules: CombatRules): Block {
  const { working, target } = instructiveRoll(table, rules);
  const { attack, defence, cancelled, groups, unused, faces, rows } = working;
  const strike = (dark: boolean): Mark[] => [
    rule(d`M-2 2L${DIE + 2} ${DIE - 2}`, 1.1),
    ...(dark ? [path(d`M0.5 3.4L${DIE - 0.5} ${DIE - 3.4}`, { stroke: WHITE, width: 1.1 })] : []),
  ];
  return worked(`Example, on the ${table.name} table`, (type, width) => {
    const rolled = (dice: number[], dark: boolean): Mark[] =>
      dice.map((face, at) => {
        const struck = at - dice.indexOf(face) < cancelled.filter((one) => one === face).length;
        return layer({}, [die(type, face, faces, dark), ...(struck ? strike(dark) : [])]);
      });
    const row = (dice: number[], words: Words): Slice =>
      diceAndWords(
        type,
        dice.map((face) => die(type, face, faces)),
        words,
        width,
      );
    const grouped = groups.map(({ dice, target: met }): [string, Slice] => {
      const earns = rows.find((one) => one.target === met)?.text ?? '';
      return ['Group', row(dice, [`= ${sum(dice)}, meets ${met}: `, { bold: earns }])];
    });
    const spare: [string, Slice][] =
      unused.length > 0 ? [['Left over', row(unused, 'too little for a row')]] : [];
    return [
      ['Attack', diceAndWords(type, rolled(attack, false), '', width)],
      ['Defence', diceAndWords(type, rolled(defence, true), 'matching faces cancel', width)],
      ...grouped,
      ...spare,
      ['Result', textBox(type, describeHarm(target, rules.markers), width, { face: 'bold' })],
    ];
  });
}
