import { describe, expect, test } from 'vitest';
import { shippedRulesets } from '#shared/files/shipped';
import {
  activePhases,
  chartRowFor,
  evenChart,
  headStart,
  headStarts,
  phasePlan,
  resizeChart,
  rowShares,
  togglePhase,
} from '#shared/rules/schema/chart';
import { SEQUENCE_KINDS, rulesWithSequence, withSequence } from '#shared/rules/schema/sequence';
import { chartWarnings, checkChart } from '#shared/rules/validate/chart';
import { checkRuleset } from '#shared/rules/validate/ruleset';
import { checkScenario } from '#shared/rules/validate/scenario';
import { byId } from '#shared/util/lists';
import { scenarioNamed, standardRules } from '../support/shipped';

const six = byId(standardRules().charts, 'six');
const ten = byId(standardRules().charts, 'ten');

describe('the shipped charts', () => {
  test('actions are Initiative over the step, rounded up and held within the chart', () => {
    expect([9, 48, 83, 0, 500].map((one) => activePhases(ten, one).length)).toEqual([
      1, 5, 9, 1, 10,
    ]);
  });

  test('every row of both charts is as the rules give it', () => {
    expect(six.rows.map((row) => row.join(''))).toEqual([
      '3',
      '24',
      '135',
      '1245',
      '12345',
      '123456',
    ]);
    expect(ten.rows.map((row) => row.join(' '))).toEqual([
      ...['6', '3 6', '3 6 8', '2 4 6 8', '1 3 5 7 9', '1 2 4 6 8 10', '1 2 4 5 7 8 9'],
      ...['1 2 3 5 6 7 9 10', '1 2 3 4 5 7 8 9 10', '1 2 3 4 5 6 7 8 9 10'],
    ]);
  });

  test('on six, Initiative 5 acts twice before it first shares a phase with Initiative 1', () => {
    const plan = phasePlan(six, [{ initiative: 5 }, { initiative: 1 }]);
    const declaring = plan.map(({ declare }) => declare.map(({ initiative }) => initiative));
    expect(declaring).toEqual([[5], [5], [1, 5], [5], [5], []]);
    expect(headStart(six, { initiative: 5 }, { initiative: 1 })).toBe(2);
    expect(headStarts(six)[4]).toEqual([2, 1, 0, 0, 0, 0]);
  });

  test('a row’s share is its part of all the actions', () => {
    expect(rowShares(ten)[3]).toEqual({ row: 4, from: 31, to: 40, actions: 4, share: 4 / 55 });
    expect(rowShares(ten)[9]).toMatchObject({ from: 91, to: null });
  });

  test('the ruleset on ten has ten times the Initiatives of the one on six', () => {
    const initiatives = (id: string): number[] =>
      byId(shippedRulesets(), id).unitTypes.map(({ initiative }) => initiative);
    expect(initiatives('phased-ten')).toEqual(initiatives('phased-six').map((one) => one * 10));
  });
});

test.each([
  ['a later shift moves every action', 2, 2, [4, 6]],
  ['an action pushed past the last phase is lost', 3, 2, [3, 5]],
  ['an action pushed before phase 1 goes to the first', 3, -1, [1, 2, 4]],
  ['an action pushed onto a taken phase goes to the next free one', 4, -1, [1, 2, 3, 4]],
  ['a full row loses nothing by an earlier shift', 6, -3, [1, 2, 3, 4, 5, 6]],
])('%s', (_rule, initiative, shift, phases) => {
  expect(activePhases(six, initiative, shift)).toEqual(phases);
});

describe('editing a chart', () => {
  test('a click turns one cell on or off', () => {
    expect(togglePhase(six, 2, 3).rows[1]).toEqual([2, 3, 4]);
    expect(togglePhase(togglePhase(six, 2, 3), 2, 3)).toEqual(six);
  });

  test('cutting phases off takes their actions too', () => {
    expect(resizeChart(six, 4, 3).rows).toEqual([[3], [2, 4], [1, 3]]);
  });

  test.each([
    [[[1], [2, 7]], ['rows', 1, 1], 'There is no phase 7'],
    [[[2, 2]], ['rows', 0, 1], 'listed twice'],
    [[[], []], ['rows'], 'nobody would ever act'],
    [[[0]], ['rows', 0, 0], 'at least 1'],
  ])('the rows %j are refused at %j', (rows, path, words) => {
    const problems = [{ path, message: expect.stringContaining(words) }];
    expect(checkChart({ ...six, rows })).toMatchObject({ problems });
    const inRules = [{ path: ['charts', 0, ...path] }];
    expect(checkRuleset({ ...standardRules(), charts: [{ ...six, rows }] })).toMatchObject({
      problems: inRules,
    });
  });

  test('an idle row, or one slower than the row before, is only a warning', () => {
    const odd = { ...six, rows: [[], [1, 2], [1]] };
    expect(checkChart(odd).ok).toBe(true);
    expect(chartWarnings(odd).map(({ code }) => code)).toEqual(['idle-row', 'slower-row']);
  });

  test.each([undefined, [six]])('phased turns must name a chart that is there', (charts) => {
    const draft = { ...standardRules(), charts, sequence: { kind: 'phased', chart: 'ten' } };
    expect(checkRuleset(draft)).toMatchObject({ problems: [{ path: ['sequence', 'chart'] }] });
  });
});

describe('trying another sequence', () => {
  test.each(SEQUENCE_KINDS)('a scenario is still sound under %s', (kind) => {
    const scenario = withSequence(scenarioNamed('first-clash'), kind);
    expect(checkScenario(scenario)).toMatchObject({ value: { ruleset: { sequence: { kind } } } });
    expect(scenario.lesson === null).toBe(kind !== 'side');
  });

  test('phased turns take the chart that suits the Initiatives', () => {
    const chartFor = (id: string): unknown =>
      rulesWithSequence(rulesWithSequence(byId(shippedRulesets(), id), 'cards'), 'phased').sequence;
    expect(chartFor('standard')).toMatchObject({ chart: 'six' });
    expect(chartFor('phased-ten')).toMatchObject({ chart: 'ten' });
  });

  test('rules with no chart are given an even one', () => {
    const standard = standardRules();
    const unitTypes = standard.unitTypes.map((type, at) => ({ ...type, initiative: 1 + (at % 3) }));
    const rules = rulesWithSequence({ ...standard, unitTypes, charts: [] }, 'phased');
    expect(checkRuleset(rules).ok).toBe(true);
    expect(rules.charts[0]?.rows).toEqual([[2], [1, 3], [1, 2, 3]]);
    const largest = evenChart(999);
    expect([checkChart(largest).ok, chartRowFor(largest, 999)]).toEqual([true, 100]);
  });
});
