import { seededChance } from '../../dice/generator';
import { poolLimit } from '../../util/limits';
import { sum } from '../../util/lists';
import { listed, present, type Words } from '../../util/words';
import { harmsIn } from '../cells';
import {
  plainStrike,
  type CombatRules,
  type Fights,
  type Resolution,
  type Rulebook,
} from '../mechanic';
import { handful, type ExampleLine } from '../views';
import { resolveDice } from './resolve';
import { rowsInWords, type GroupsTable } from './table';
import { earnedBy, groupsHandfuls, type GroupsBreakdown } from './working';

const ATTACK_DICE = [3, 4, 5, 6, 7, 8, 9, 10, 12];
const DEFENCE_DICE = [2, 3, 4, 5, 6];

function groupsSteps({ die }: CombatRules, { values, changesValues }: Fights): Words[] {
  const value = values.length > 0 ? listed(values, 'or') : 'attack';
  return [
    [
      { bold: 'Roll. ' },
      `The attacker takes a d${die} for each point of ${value}, and the target one for each point of Morale. Modifiers ${changesValues ? 'change the number of dice, rounded down,' : 'add or remove dice,'} up to ${poolLimit(die)}; an attacker keeps at least one.`,
    ],
    [{ bold: 'Cancel. ' }, 'Every defence die removes one attack die of the same face.'],
    [
      { bold: 'Group. ' },
      'Add whole dice together to reach the highest target that you can, then the highest that the rest can reach, and so on.',
    ],
    [{ bold: 'Apply ' }, 'the row of every group.'],
  ];
}

/** Of some seeded rolls, the first that best shows both cancelling and grouping on this table. */
function instructiveRoll(table: GroupsTable, rules: CombatRules): Resolution<GroupsBreakdown> {
  const chance = seededChance(1);
  const roll = (dice: number): number[] => chance.dice(dice, rules.die).sort((a, b) => b - a);
  const merit = ({ cancelled, groups, unused }: GroupsBreakdown): number =>
    3 * Math.min(2, groups.length) +
    Math.min(2, cancelled.length) +
    Math.min(1, unused.length) +
    Number(groups[0]?.target !== groups[1]?.target);
  const rolls = Array.from({ length: 60 }, () => resolveDice(table, roll(9), roll(4), rules));
  return rolls.reduce((best, next) => (merit(next.working) > merit(best.working) ? next : best));
}

function groupsExample(table: GroupsTable, rules: CombatRules): ExampleLine[] {
  const { working, result } = instructiveRoll(table, rules);
  const { groups, unused, faces } = working;
  const [attack, defence] = groupsHandfuls(working);
  const line = (lead: string, dice: number[], words: Words): ExampleLine => ({
    lead,
    handful: handful(lead, dice, faces),
    words,
  });
  return present([
    { lead: 'Attack', handful: attack, words: '' },
    { lead: 'Defence', handful: defence, words: 'matching faces cancel' },
    ...groups.map(({ dice, target }) =>
      line('Group', dice, [
        `= ${sum(dice)}, meets ${target}: `,
        { bold: earnedBy(working, target) },
      ]),
    ),
    unused.length > 0 && line('Left over', unused, 'too little for a row'),
    { lead: 'Result', words: [{ bold: result }] },
  ]);
}

export const groupsRulebook: Rulebook<GroupsTable> = {
  view: (table, markers) => ({
    columns: [
      { head: 'Target', holds: 'labels' },
      { head: 'Each group earns', holds: 'words' },
    ],
    rows: rowsInWords(table, markers).map(({ target, text }) => [`${target}`, text]),
    atLeast: true,
    dense: false,
    onlyWords: false,
  }),
  key: () => [],
  harms: ({ rows }) => rows.flatMap(({ effects }) => harmsIn(effects)),
  variant: () => null,
  procedure: ([table], rules, fights) => [
    { kind: 'steps', steps: groupsSteps(rules, fights) },
    {
      kind: 'example',
      title: `Example, on the ${table.name} table`,
      lines: groupsExample(table, rules),
    },
  ],
  odds: () => ({
    caption: 'attack dice v defence dice',
    heads: ['Dice', ...DEFENCE_DICE.map((dice) => `v ${dice}`)],
    rows: ATTACK_DICE.map((attack) => ({
      label: `${attack}`,
      strikes: DEFENCE_DICE.map((defence) => plainStrike(attack, defence)),
    })),
  }),
};
