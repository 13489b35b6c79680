import type { PrintSection } from '#shared/print/job';
import { runsIn } from '#shared/print/layout/marks';
import { Typesetter } from '#shared/print/layout/typesetter';
import { arcsDiagrams, sampleOf, zoneDiagrams } from '#shared/print/reference/diagrams';
import { movementSchema } from '#shared/rules/schema/movement';
import type { Scenario } from '#shared/rules/schema/scenario';
import { withSequence } from '#shared/rules/schema/sequence';
import { expect, test } from 'vitest';
import { BOARDS, moving } from '../battle/tableTops';
import { procedureOf, rulesWith } from '../procedures/rules';
import { standardRules } from '../support/shipped';
import { FONTS, expectLegible, printed } from './printing';
import { everyRule, riverOn } from './tableTops';

const RULES: PrintSection[] = ['effects', 'sequence', 'movement', 'attacks', 'victory'];

async function wordsOf(scenario: Scenario, sections = RULES): Promise<string> {
  return (await printed('reference', scenario, { sections })).text;
}

const standard = await wordsOf(riverOn({}));

test.each<[Parameters<typeof moving>, string, string?]>([
  [[{ facing: false }], 'Against any adjacent enemy', 'front arc'],
  [[{ zone: 'allRound' }], 'zone (Z) is every adjacent square', 'in front of an enemy'],
  [[{ zone: 'none', stack: 3 }], 'Up to 3 friends may share one', 'Stuck in'],
  [[{ zoneEffect: 'locks' }], 'cannot move, but may turn and fight', 'Stuck in'],
  [[{ zoneEffect: 'nothing', throughFriends: true }], 'pass through friends', 'Stop on entering'],
  [[{ zoneBlocks: true }], 'is taken, directly in front of an enemy, closed'],
  [[{ attackLimits: { shoot: 0 } }], 'does not move may instead shoot, bombard', 'then shoot'],
  [[{ attackLimits: { bombard: 2 } }], 'at most 2 squares may instead bombard'],
  [[{ fallBack: 'home' }], 'straight towards the unit’s own edge', 'straight away'],
  [[{ fallBack: 'chosen' }], 'next direction to either side'],
  [[{ advanceByChoice: true }, { advance: true }], 'may choose to advance'],
  [[{ joins: 'commander' }], 'Commander units take no room'],
  [[{ combine: ['shoot'] }], 'Combined attacks. For shooting.'],
  [
    [{}, { blocked: { penalty: 'effect', effect: 'Eliminated', each: false } }],
    'takes this result: Eliminated. Eliminated. Remove the unit',
    'before this roll',
  ],
])('%j is stated in place of the standard rule', async (rules, said, replaced) => {
  const text = await wordsOf(riverOn({}, moving(...rules)));
  expect([text, standard].map((one) => one.includes(said))).toEqual([true, false]);
  if (replaced)
    expect([text, standard].map((one) => one.includes(replaced))).toEqual([false, true]);
});

test.each(BOARDS)('every rule at once fits one sheet on %j', async (board) => {
  const { pages, text } = await printed('reference', riverOn(board, everyRule));
  expect(pages).toHaveLength(2);
  expectLegible(pages);
  expect(text).toContain('Costs 2, or 3 for Commander');
  expect(text).toMatch(/Field guns, Howitzers. May move up to 1 (square|hex) and bombard/);
  expect(text).toContain('For each friend beside, up to +2');
  expect(text).toContain('Enemies in contact: all those adjacent');
  expect(text.includes('Every second diagonal')).toBe('alternating' in board);
});

test('on hexes, the rules never speak of squares', async () => {
  const scenario = withSequence(riverOn({ grid: 'hexRows' }, everyRule), 'phased');
  const text = await wordsOf(scenario, [...RULES, 'modifiers']);
  expect(text).toContain('All melee and shooting declared on one target makes one attack');
  expect(text).not.toMatch(/square|diagonal/i);
});

test('with no facing, what needs a flank or a rear is left off', async () => {
  const scenario = riverOn({}, everyRule, moving({ facing: false }));
  const { text } = await printed('card', scenario);
  expect(text).toContain('Friends beside: those adjacent.');
  expect(text).toContain('Combined attacks');
  expect(text).not.toMatch(/flank|behind/);
  expect((await printed('rosters', scenario)).text).not.toContain('facing');
});

test('a ruleset alone is worded for the grid that is chosen, and still fits', async () => {
  const subject = { kind: 'ruleset', ruleset: standardRules() } as const;
  const { text, pages } = await printed('reference', subject, { grid: 'hexColumns' });
  expect(text).toContain('Step up to Move hexes');
  expect(pages).toHaveLength(2);
});

test('a procedure’s formulas count neighbours and hexes in words', async () => {
  const steps = [
    { do: 'roll', name: 'blows', count: 'attacker.friendsBehind' },
    { do: 'count', name: 'hits', dice: 'blows', atLeast: 'range' },
    { do: 'apply', effect: 'Retire', times: 'hits', when: 'defender.friendsWith = 0' },
  ];
  const ruleset = rulesWith({ procedures: [procedureOf(steps)] });
  const procedure = ruleset.procedures.at(-1);
  const { text } = await printed(
    'reference',
    { kind: 'procedure', procedure, ruleset },
    { grid: 'hexRows' },
  );
  expect(text).toContain('a d6 for each friend behind the attacker');
  expect(text).toContain('no friend in the target’s hex');
  expect(text).toContain('Friends behind: those in the hex directly behind');
  expect(text).not.toMatch(/square/i);
});

test.each([
  ['squares', { F: 8, R: 4, Z: 1 }],
  ['diagonals', { F: 16, R: 8, Z: 6 }],
  ['hexColumns', { F: 10, R: 2, Z: 3 }],
  ['hexRows', { F: 10, R: 2, Z: 3 }],
] as const)('the diagrams for %s letter the front, the rear and the zone', (name, letters) => {
  const [type, grid] = [new Typesetter(FONTS), sampleOf({ grid: name })];
  const diagrams = [
    ...arcsDiagrams(type, grid),
    ...zoneDiagrams(type, grid, movementSchema.parse({ zone: 'front' })),
  ];
  const found: Record<string, number> = {};
  for (const { text } of runsIn(diagrams.flatMap(({ marks }) => marks)))
    found[text] = (found[text] ?? 0) + 1;
  expect(found).toEqual(letters);
});

test('a pack gives exits, starting strength, markers and facings', async () => {
  const scenario = riverOn({ grid: 'hexRows' });
  scenario.sides[0].exit = { edges: ['north', 'east'], points: 2 };
  Object.assign(scenario.units[0], { sp: 2, markers: ['disordered'] });
  const { pages, titles } = await printed('pack', scenario, { pieces: [] });
  const textOf = (title: string) => pages[titles.findIndex((one) => one.startsWith(title))]?.text;
  for (const title of ['Map', 'Briefing', 'Roster']) {
    expect(textOf(title)).toMatch(/may leave by the north or east edge,.* for 2 points a unit/);
    expect(textOf(title)).toMatch(/starts with 2 of 6 SP(,| and is) Disordered/);
  }
  expect(textOf('Roster')).toContain('facing north-east');
  expect(pages[1]?.text).toContain('Leaving the board. Blue may leave');
});
