import { FROM_SCRATCH, PATTERNS } from '#shared/combat/procedure/patterns';
import { addPattern } from '#shared/edit/addPattern';
import { BLANKS } from '#shared/edit/blanks';
import { checkRulesetDraft, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { blankStep } from '#shared/edit/steps';
import { duelOdds } from '#shared/playtest/duel';
import { fightWarnings } from '#shared/rules/warnings';
import { unwrap } from '#shared/util/result';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { withRareFolded } from '../../src-renderer/charts/figures';
import {
  chances,
  heat,
  sample,
  stepChances,
  stepWarnings,
} from '../../src-renderer/workshop/analysis/fightOdds';
import { procedureStudy, tableStudy } from '../../src-renderer/workshop/analysis/study';
import { standardRules } from '../support/shipped';
import { problemsOf, tableIn, withPattern } from './drafts';

const USUAL = { values: {}, modifier: 0, column: undefined };

function studied(rules: RulesetDraft, baseline?: RulesetDraft) {
  return procedureStudy(rules, rules.procedures[0].id, baseline)!;
}

describe.each(PATTERNS)('the pattern $title', (pattern) => {
  test('is fit for play with the standard units, with no warning, and decides a duel', () => {
    const draft = withPattern(pattern.title);
    draft.combat.melee = draft.procedures[0].id;
    const rules = unwrap(checkRulesetDraft(draft));
    expect(fightWarnings(rules)).toEqual([]);
    const types: [string, string] = ['warband', 'archers'];
    const odds = duelOdds(rules, { types, attack: 'melee', moved: false, terrain: 'open' });
    expect(odds).toMatchObject({ undecided: 0, margin: 0 });
    expect(odds.wins[0]).toBeGreaterThan(0.6);
  });

  test('can be added twice, sharing only its stats', () => {
    const rules = withPattern(pattern.title);
    addPattern(rules, pattern, 0.5);
    expect(problemsOf(rules)).toEqual([]);
    expect(rules.stats).toHaveLength(pattern.stats?.length ?? 0);
    const names = [...rules.tables, ...rules.procedures].map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
  });

  test('has an exact heat map', () => {
    const { now } = studied(withPattern(pattern.title));
    const [down, across] = now.inputs;
    expect(heat(now, null, { down, across, values: {}, measure: 'loss' }).margin).toBe(0);
  });
});

test('a pattern takes no name from a trait, and keeps its d6 under another die', () => {
  const rules: RulesetDraft = { ...standardRules(), die: 10 };
  rules.traits.push({ ...BLANKS.traits, name: 'Save' });
  addPattern(rules, PATTERNS[0], 0.5);
  expect(rules.procedures[0].steps[3]).toMatchObject({ atLeast: 'defender.save2' });
  expect(rules.procedures[0].steps[0]).toMatchObject({ die: 6 });
  expect(problemsOf(rules)).toEqual([]);
});

test('a procedure from scratch rolls the ruleset’s die, and brings nothing with it', () => {
  const before: RulesetDraft = { ...standardRules(), die: 10 };
  const rules = produce(before, (draft) => addPattern(draft, FROM_SCRATCH, 0.5));
  expect({ ...rules, procedures: [] }).toEqual(before);
  expect(rules.procedures[0].steps[0]).not.toHaveProperty('die');
  expect(problemsOf(rules)).toEqual([]);
});

test.each(['roll', 'reroll', 'cancel', 'count', 'sum', 'let', 'read', 'group', 'apply'] as const)(
  'a new %s step works as it is',
  (does) => {
    const rules = withPattern('Hit and save');
    const { steps } = rules.procedures[0];
    steps.push(blankStep(does, steps, steps.length, rules));
    expect(problemsOf(rules)).toEqual([]);
  },
);

describe('the odds beside hit and save', () => {
  const volley = withPattern('Hit and save');
  const { now } = studied(volley);
  const [attack, toHit] = now.inputs;

  test('compare a changed default with the old one', () => {
    const changed = produce(volley, (rules) => void (rules.stats[0].default = 6));
    const { rows } = chances(studied(changed, volley), { ...USUAL, values: { [attack.key]: 1 } });
    expect(rows[0]).toEqual({
      text: '1 SP',
      now: expect.closeTo(1 / 12),
      before: expect.closeTo(1 / 4),
    });
  });

  test('give each step its own', () => {
    const [shots, hits] = stepChances(now, { [attack.key]: 2 });
    expect(shots).toMatchObject({ distribution: [{ value: 2, probability: expect.closeTo(1) }] });
    expect(hits).toMatchObject({
      distribution: [0.25, 0.5, 0.25].map((chance) => ({ probability: expect.closeTo(chance) })),
    });
  });

  test('map any two values', () => {
    const { cells } = heat(now, null, { down: toHit, across: attack, values: {}, measure: 'sp' });
    // Four dice that hit on 5, of which half are saved.
    expect(cells[4][3]).toBeCloseTo(4 / 6);
  });

  test('roll the same sample for the same seed', () => {
    expect(sample(now, {}, 1)).toEqual(sample(now, {}, 1));
    expect(sample(now, {}, 1)).not.toEqual(sample(now, {}, 2));
  });

  test('warn at the step whose handful is over the limit', () => {
    expect(stepWarnings(now, { [attack.key]: 120 })).toMatchObject([
      { code: 'limit', path: ['steps', 0, 'count'] },
    ]);
  });

  test('wait for a fault in what it uses, and for no other', () => {
    const rules = withPattern('Odds table');
    const spoil = (at: number) => produce(rules, ({ tables }) => void (tables.at(at)!.name = ''));
    expect(studied(spoil(0))).not.toBeNull();
    expect(studied(spoil(-1))).toBeNull();
  });
});

test('the odds beside a table follow a further roll on a procedure', () => {
  const rules = withPattern('Hit and save');
  const on = rules.procedures[0].id;
  tableIn(rules, 'groups', 'melee').rows = [{ target: 1, effects: [{ kind: 'rollOn', on }] }];
  const study = tableStudy(rules, 'melee')!;
  const [attack, defence] = study.now.inputs;
  const { rows } = chances(study, { ...USUAL, values: { [attack.key]: 1, [defence.key]: 0 } });
  expect(rows).toContainEqual({ text: '1 SP', now: expect.closeTo(1 / 4) });
});

test('a long list of results folds its rarest into one row, and loses no chance', () => {
  const rows = Array.from({ length: 30 }, (_, at) => ({ text: `${at} SP`, now: 0.5 ** (at + 1) }));
  const shown = withRareFolded(rows);
  expect(shown).toHaveLength(11);
  expect(shown[10]).toMatchObject({ text: '20 rarer results', now: expect.closeTo(0.5 ** 10, 8) });
});
