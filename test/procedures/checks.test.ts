import { procedureWarnings } from '#shared/combat/procedure/checks';
import { makeDraft, parseDraft } from '#shared/files/document';
import { calculationOf } from '#shared/rules/formulas/evaluate';
import { parseFormula } from '#shared/rules/formulas/parse';
import { checkRuleset } from '#shared/rules/validate/ruleset';
import { describeProblem, unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { draftWith, procedureOf, rulesWith } from './rules';

const VALUES = { a: 7, b: 2, 'to-hit': 4 };

test.each([
  ['1 + 2 * 3 - -a', 14],
  ['a / b', 3.5],
  ['a / 0', 0],
  ['roundUp(a / b) + roundDown(-a / b)', 0],
  ['roundDown(0.1 * 3 / 0.1)', 3],
  ['not a < b and b', 1],
  ['0 and 0 or 1', 1],
  ['(a > b) + (a <> 7) + (b <= 2)', 2],
  ['if(a = 7, min(a, b, 5), max(1, 2))', 2],
  ['a-b', 5],
  ['to-hit-1', 3],
  ['=MAX(a; b) × 2 − 1', 13],
])('%s is %d', (source, value) => {
  const { formula } = parseFormula(source, (name) => (name in VALUES ? null : 'Unknown.'));
  expect(calculationOf(formula!, (name) => () => VALUES[name])(null)).toBe(value);
});

const SHOTS = { do: 'roll', name: 'shots', count: 3 };
const hits = (fields = {}) => ({ do: 'count', name: 'hits', dice: 'shots', ...fields });
const apply = (effect: string, times: string | number = 1) => ({ do: 'apply', effect, times });

const FAULTS: [string, object[], RegExp][] = [
  ['a bad formula', [SHOTS, hits({ atLeast: 'min(4, 5' })], /step 2.*bracket is never closed/i],
  [
    'an unknown name',
    [SHOTS, hits({ atLeast: 'attacker.toHti' })],
    /step 2.*Did you mean "?attacker.toHit/i,
  ],
  ['a stat with no owner', [SHOTS, hits({ atLeast: 'save' })], /step 2.*Say whose "save" is/i],
  [
    'a later step',
    [SHOTS, apply('1 SP', 'hits'), hits()],
    /step 2.*comes from step 3, which is later/i,
  ],
  ['dice used as a number', [SHOTS, apply('1 SP', 'shots')], /step 2.*is a handful of dice/i],
  [
    'a number used as dice',
    [SHOTS, hits(), { do: 'sum', name: 'all', dice: 'hits' }],
    /step 3.*is a number/i,
  ],
  ['one name twice', [SHOTS, hits({ name: 'Shots' })], /step 2.*already called/i],
  ['an unknown effect', [apply('Retier')], /step 1.*Did you mean "?Retire/i],
  ['an unknown option', [apply('1 SP or retier')], /step 1.*"retier". Did you mean Retire/],
  [
    'a name with a space',
    [SHOTS, hits({ atLeast: 'attacker.to hit + 1' })],
    /step 2.*no spaces. Write attacker.toHit\./,
  ],
  ['an unknown die', [{ ...SHOTS, die: 'batle' }], /step 1.*No die is called "batle"/i],
  ['an unknown table', [{ do: 'read', table: 'lader', row: 1 }], /step 1.*lader/i],
  [
    'a table of the wrong kind',
    [SHOTS, { do: 'group', dice: 'shots', table: 'ladder' }],
    /step 2.*needs a groups table/i,
  ],
  ['a circle', [SHOTS, apply('Roll on Test')], /step 2.*circle: "Test" leads to "Test"/i],
  ['too many dice', [{ ...SHOTS, count: 101 }], /step 1.*101 dice.*limit.*100/i],
  ['too long a formula', [apply('1 SP', '1+'.repeat(250) + '1')], /step 1.*501 characters.*500/i],
  ['too many steps', Array.from({ length: 61 }, () => apply('1 SP')), /Test.*60/],
];

test.each(FAULTS)('%s is named at its step, and a draft keeps it', (_, steps, message) => {
  const draft = draftWith({ procedures: [{ ...procedureOf(steps), notes: '' }] });
  const checked = checkRuleset(draft);
  expect(checked.ok ? [] : checked.problems.map(describeProblem)).toEqual([
    expect.stringMatching(message),
  ]);
  const reopened = unwrap(parseDraft(unwrap(makeDraft('ruleset', draft)), 'ruleset'));
  expect(reopened.draft.procedures.at(-1).steps).toEqual(steps);
});

test('a circle through two tables is named at the step that enters it', () => {
  const table = (id: string, next: string) => ({
    ...{ id, name: id, mechanic: 'lookup', dice: '1d6', columns: ['Result'] },
    rows: [{ from: 1, to: 6, cells: [`Roll on ${next}`] }],
  });
  const procedures = [procedureOf([{ do: 'read', table: 'Fear' }])];
  const checked = checkRuleset(
    draftWith({ procedures, tables: [table('Fear', 'Flight'), table('Flight', 'Fear')] }),
  );
  expect(checked.ok || checked.problems.map(describeProblem).join()).toMatch(
    /step 1.*"Fear" leads to "Flight" leads to "Fear"/i,
  );
});

test.each([
  { do: 'reroll', dice: 'shots', atMost: 1 },
  { do: 'cancel', dice: 'parries', against: 'shots' },
])('a $do step that comes after the dice were counted gets a warning', (change) => {
  const warned = (...steps: object[]) => {
    const all = [SHOTS, { ...SHOTS, name: 'parries' }, ...steps, apply('1 SP', 'hits')];
    const rules = rulesWith({ procedures: [procedureOf(all)] });
    return procedureWarnings(rules.procedures.at(-1), rules).map(({ path }) => path);
  };
  expect(warned(hits(), change)).toEqual([['steps', 3, 'dice']]);
  expect(warned(change, hits())).toEqual([]);
});
