import { bySteps } from '#shared/combat/procedure/mechanic';
import { FormulaWords } from '#shared/combat/procedure/words/formulas';
import { plainText } from '#shared/combat/procedure/words/phrases';
import { seededChance } from '#shared/dice/generator';
import { BARE_FIGHTS } from '#shared/print/reference/fights';
import { calculationOf } from '#shared/rules/formulas/evaluate';
import { parseFormula } from '#shared/rules/formulas/parse';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { byId, count } from '#shared/util/lists';
import { assertDefined } from '#shared/util/result';
import { expect, test } from 'vitest';
import { rollsOf } from '../support/skirmish';
import { PARTS, randomProcedure } from './randomProcedure';
import { EIGHT_PROCEDURES, outcomeInWords, procedureOf, rulesWith, strikeOf } from './rules';

const RULES = rulesWith();

function passagesOf(rules: Ruleset, id: string) {
  const fights = { ...BARE_FIGHTS, values: ['Shooting'] };
  return bySteps.rulebook.procedure([byId(rules.procedures, id)], rules, fights);
}

function wordsOf(rules: Ruleset, id: string): string[] {
  return passagesOf(rules, id)
    .flatMap((passage) => (passage.kind === 'steps' ? passage.steps : []))
    .map((step) => plainText(step).replaceAll('\u00a0', ' '));
}

function told(...steps: object[]): string[] {
  return wordsOf(rulesWith({ ...PARTS, procedures: [procedureOf(steps)] }), 'test');
}

test('hit and save reads as a rulebook has it', () => {
  expect(
    told(
      { do: 'roll', name: 'shots', count: 'attacker.attack' },
      { do: 'count', name: 'hits', dice: 'shots', atLeast: 'attacker.toHit' },
      { do: 'roll', name: 'saves', by: 'defender', count: 'hits' },
      { do: 'count', name: 'saved', dice: 'saves', atLeast: 'defender.save' },
      { do: 'apply', effect: '1 SP', times: 'hits - saved' },
      { do: 'apply', effect: '1 SP', when: 'hits - saved >= 3' },
    ),
  ).toEqual([
    'Shots. The attacker rolls a d6 for each point of its Shooting. Each die that reaches the attacker’s To hit is a hit.',
    'Saves. The target rolls a d6 for each hit. Each die that reaches the target’s Save counts as saved.',
    'The target loses 1 SP for each hit not saved.',
    'If the number of hits not saved is at least 3, the target loses 1 SP.',
  ]);
});

test.each([
  ['range / 2', 'half of the range, rounded down'],
  ['roundUp(range / 3) + 1', '(the range ÷ 3, rounded up) + 1'],
  ['1 - (range - turn)', '1 − (the range − the turn number)'],
  ['min(3, range) * -2', '(the range, but at most 3) × (−2)'],
  ['max(range, turn, 2)', 'the highest of the range, the turn number and 2'],
  ['4 + if(defender.flank, 2, 0)', '4, plus 2 if the target is attacked in the flank'],
  ['if(attacker.moved > 0, 0.5, 1)', '(0.5 if the attacker has moved, or else 1), rounded down'],
  [
    'not (defender.horse or range < 2)',
    '1 if the target is not Horse and the range is at least 2, or else 0',
  ],
])('%s reads as "%s"', (value, words) => {
  expect(told({ do: 'let', name: 'x', value })).toEqual([`X is ${words}.`]);
});

test('a step that is skipped says what its number then is, and one named like an input is told from it', () => {
  expect(
    told(
      { do: 'let', name: 'range', value: 'range + 1', when: 'defender.cover' },
      { do: 'apply', effect: 'Retire + d3 SP', times: 'range' },
    ),
  ).toEqual([
    'If the target is in cover, range is the range + 1. If this step is skipped, range is 0.',
    'For each point of range, the target must Retire 1 square and loses d3 SP. Roll afresh each time.',
  ]);
});

test('a count is told with its roll, but never before a step that changes the dice', () => {
  const [first, , third, fourth] = told(
    { do: 'roll', name: 'one', count: 3 },
    { do: 'roll', name: 'two', count: 2 },
    { do: 'sum', name: 'before', dice: 'one' },
    { do: 'reroll', dice: 'one', atMost: 2, when: 'attacker.fierce' },
    { do: 'count', name: 'hits', dice: 'one', atLeast: 5 },
  );
  expect([first, third, fourth]).toEqual([
    'One. The attacker rolls 3d6. Add up the dice, and call that before.',
    'If the attacker is Fierce, of the dice of step 1, each that shows 2 or less is rolled again, once.',
    'Of the dice of step 1, each that shows 5 or more is a hit.',
  ]);
});

test('formulas that read alike are worth the same', () => {
  const { pick } = seededChance(1);
  const words = new FormulaWords((name) => ({ amount: name, isWhole: false }));
  const formula = (depth: number): string => {
    const part = () => (depth === 0 ? pick(['x', 'y', '2', '0']) : `(${formula(depth - 1)})`);
    const sign = () => pick(['+', '-', '*', '/', '>', '=', 'and', 'or']);
    return pick([
      part,
      () => `${part()} ${sign()} ${part()}`,
      () => `${part()} ${sign()} ${part()}`,
      () => `${pick(['-', 'not', 'roundUp'])}(${part()})`,
      () => `${pick(['min', 'max'])}(${part()}, ${part()})`,
      () => `if(${part()}, ${part()}, ${part()})`,
    ])();
  };
  const worth = new Map<string, string>();
  const clashes = count(6000).flatMap((at) => {
    const parsed = assertDefined(
      parseFormula(formula(1 + (at % 2)), () => null).formula,
      'a formula',
    );
    const work = calculationOf(parsed, (name) => (from: number[]) => from[name === 'x' ? 0 : 1]);
    const values = [
      [0, 1],
      [3, 0],
      [2.5, -7],
      [-1, 5],
    ]
      .map((from) => (work(from) + 0).toFixed(6).replace(/^-(?=0\.0+$)/, ''))
      .join();
    const text = plainText(words.exact(parsed));
    const known = worth.get(text) ?? values;
    worth.set(text, known);
    return known === values ? [] : text;
  });
  expect(worth.size).toBeGreaterThan(2000);
  expect(clashes).toEqual([]);
});

test('every random procedure has words for each of its names, and an example', () => {
  const chance = seededChance(2);
  const procedures = count(40).map((at) => ({
    ...procedureOf(randomProcedure(chance)),
    id: `random-${at}`,
    name: `Random ${at}`,
  }));
  const rules = rulesWith({ ...PARTS, procedures });
  for (const { id, steps } of rules.procedures.slice(-40)) {
    const text = wordsOf(rules, id).join(' ').toLowerCase();
    expect(text).not.toMatch(/undefined|null|false|\[object|attacker\.\w|\(\)| {2}/);
    for (const step of steps) if ('name' in step) expect(text).toContain(step.name);
  }
});

test.each(EIGHT_PROCEDURES)('the example of %s shows dice, and something happening', (id) => {
  const { lines } = assertDefined(
    passagesOf(RULES, id).find((one) => one.kind === 'example'),
    'an example',
  );
  expect(lines.some(({ handful }) => handful?.dice.length)).toBe(true);
  expect(plainText(lines.at(-1)?.words ?? '')).toMatch(/SP|Disordered|Retire|Retreat/);
  expect(lines.map(({ words }) => plainText(words)).join()).not.toMatch(/if\(|max\(|roundUp|>/);
});

// Each result was worked out from the printed steps and tables. `words` are those that decide it.
test.each([
  {
    id: 'cancel-and-group',
    words: 'Group the attacker’s remaining dice on the Melee table',
    set: { 'attacker.attack': 6, 'defender.defence': 3 },
    dice: '665431 621',
    result: 'nothing / 1 SP + retire 1',
  },
  {
    id: 'hit-and-quality',
    words: 'The target chooses 1 SP or Retire for each hit not failed.',
    set: {},
    dice: '4 4',
    result: 'nothing / 1 to choose',
  },
  {
    id: 'mutual-cancelling',
    words: 'If push is more than shove, shift 1 row towards the higher totals.',
    set: { 'attacker.attack': 5, 'defender.attack': 3, 'defender.grit': 2 },
    dice: '65521 543',
    result: 'disordered / 1 SP + disordered + retire 1',
  },
  {
    id: 'hit-and-save',
    words:
      'nerve − excess, less 1 if there is at least one six or the target is already Disordered',
    set: { 'attacker.attack': 4, 'defender.hitsTaken': 2, 'defender.horse': 1 },
    dice: '6541 314 43',
    result: 'nothing / 2 SP + disordered + shaken + retreat 2',
  },
  {
    id: 'halve-and-double',
    words: '(pips + the attacker’s Bonus) × the attacker’s Factor, rounded up',
    set: { 'attacker.bonus': 1, 'attacker.factor': 0.5 },
    dice: '4',
    result: 'nothing / 3 SP',
  },
  {
    id: 'symbols',
    words: 'for each die counted as on horse if the target is Horse',
    set: { 'attacker.attack': 4, range: 2, 'defender.cover': 1, 'defender.horse': 1 },
    dice: '36',
    result: 'nothing / 1 SP + retire 1',
  },
  {
    id: 'opposed',
    words: 'or (push is more than shove and the attacker is Fierce and the target is Foot)',
    set: { 'attacker.attack': 3, 'defender.attack': 4, 'attacker.fierce': 1, 'defender.foot': 1 },
    dice: '5 3',
    result: 'nothing / eliminated',
  },
  {
    id: 'odds-column',
    words: 'odds of the attacker’s Shooting to the target’s Morale, and round down to a column',
    set: { 'attacker.attack': 7, 'defender.defence': 4, 'attacker.shift': -1 },
    dice: '4',
    result: '1 SP / 1 SP',
  },
])(
  'following the sheet for $id gives the resolver’s result',
  ({ id, words, set, dice, result }) => {
    expect(wordsOf(RULES, id).join(' ')).toContain(words);
    const rolling = bySteps.resolve(
      byId(RULES.procedures, id),
      strikeOf(RULES, set as Record<string, number>),
      RULES,
    );
    const rolls = rollsOf(dice);
    let next = rolling.next();
    while (!next.done) next = rolling.next(next.value.kind === 'dice' ? (rolls.shift() ?? []) : []);
    expect([outcomeInWords(next.value), rolls]).toEqual([result, []]);
  },
);
