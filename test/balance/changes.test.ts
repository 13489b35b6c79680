import { laddersFor } from '#shared/balance/changes';
import { changedScenario, type ChangeKind } from '#shared/balance/ladder';
import { shippedScenarios } from '#shared/files/shipped';
import { BEST_PLAYER } from '#shared/opponent/players';
import { playBatch, type Playtest } from '#shared/playtest/playtest';
import type { Scenario } from '#shared/rules/schema/scenario';
import { strengthOf } from '#shared/rules/strength';
import { checkScenario } from '#shared/rules/validate/scenario';
import { groupedBy } from '#shared/util/lists';
import { expect, test } from 'vitest';
import { lines } from './lines';

/** Those that would help Blue. */
function changesOf(scenario: Scenario, kind: ChangeKind) {
  return laddersFor(scenario, 0, scenario.turnLimit)
    .flat()
    .filter((change) => change.kind === kind);
}

function withUnit(scenario: Scenario, id: string, changes: object): Scenario {
  const units = scenario.units.map((unit) => (unit.id === id ? { ...unit, ...changes } : unit));
  return { ...scenario, units };
}

/** Each unit that the change adds, takes away or alters. */
function madeBy(scenario: Scenario, text: string): string[] {
  const change = laddersFor(scenario, 0, 10)
    .flat()
    .find((one) => one.text === text);
  const after = change?.variation.units ?? scenario.units;
  const gone = scenario.units.filter(({ id }) => !after.some((unit) => unit.id === id));
  return [
    ...gone.map(({ name }) => `no ${name}`),
    ...after
      .filter((unit) => !scenario.units.includes(unit))
      .map(({ side, at, sp = 6, arrives }) => `${side} ${at} ${sp}sp turn ${arrives ?? 1}`),
  ];
}

test.each([
  ['Give Blue 1 more unit of Line infantry, at C8.', ['0 C8 6sp turn 1']],
  [
    'Give Blue 2 more units of Line infantry, at C8 with 5 SP and at D8 with 4 SP.',
    ['0 C8 5sp turn 1', '0 D8 4sp turn 1'],
  ],
  ['Take Red 1 and Red 2 away from Red.', ['no Red 1', 'no Red 2']],
  ['Take Red 1 away from Red, and start Red 2 with 4 SP.', ['no Red 1', '1 B1 4sp turn 1']],
  ['Weaken Red: start Red 1 with 3 SP; Red 2 with 5 SP.', ['1 A1 3sp turn 1', '1 B1 5sp turn 1']],
  ['Make Red wait until turn 3 for Red 1.', ['1 A1 6sp turn 3']],
])('"%s" does just what it says', (text, made) => {
  expect(madeBy(lines(2, 4), text)).toEqual(made);
});

test('a new unit takes its model’s command and concealment, and follows on if there is no room', () => {
  const sides = lines(1, 1).sides.with(0, {
    ...lines(1, 1).sides[0],
    commands: [{ id: 'left', name: 'Left', briefing: '' }],
  });
  const kept = { command: 'left', concealed: 'blank' };
  const full = withUnit(lines(8, 8, { sides }), 'blue-1', kept);
  const [first] = changesOf(full, 'more');
  expect(first?.variation.units?.at(-1)).toMatchObject({ ...kept, at: 'A8', arrives: 2 });
  expect(changesOf(full, 'more').at(-1)?.text).toBe(
    'Give Blue 3 more units of Line infantry, arriving at A8 on turn 2.',
  );
  expect(changesOf({ ...full, turnLimit: 1 }, 'more')).toEqual([]);
});

test('a commander is never touched, and a side is never left with nothing on the board', () => {
  const scenario = withUnit(withUnit(lines(2, 3), 'red-1', { type: 'general' }), 'red-3', {
    arrives: 4,
  });
  for (const { variation } of laddersFor(scenario, 0, 10).flat())
    expect(variation.units ?? scenario.units).toContain(scenario.units[2]);
  expect(changesOf(scenario, 'fewer').map(({ text }) => text)).toEqual([
    'Take Red 3 away from Red.',
  ]);
});

test('arrivals and the turn limit move only as far as each other allow', () => {
  const scenario = withUnit(withUnit(lines(2, 2), 'red-1', { arrives: 8 }), 'blue-1', {
    arrives: 2,
  });
  expect(changesOf(scenario, 'arrival').map(({ text }) => text)).toEqual([
    'Bring Red’s reinforcements on 1 turn later.',
    'Bring Red’s reinforcements on 2 turns later.',
    'Bring Blue’s reinforcements on 1 turn sooner.',
  ]);
  const limits = changesOf(scenario, 'turnLimit').map(({ variation }) => variation.turnLimit);
  expect(limits).toEqual([9, 8, 11, 12, 13, 14, 15]);
});

test('the objective near the side behind gains worth, and the one near the side ahead loses it', () => {
  const objectives = [
    { name: 'Mill', square: 'A2', points: 2 },
    { name: 'Ford', square: 'A7', points: 1 },
  ];
  const changes = changesOf(lines(2, 2, { objectives }), 'objective');
  expect(changes.map(({ variation }) => variation.objectives?.map(({ points }) => points))).toEqual(
    [
      [2, 2],
      [2, 3],
      [2, 4],
      [1, 1],
    ],
  );
});

test('the strongest change of each ladder is a valid scenario, on every shipped grid, in SP and in HP', () => {
  const kinds = groupedBy(
    shippedScenarios(),
    ({ board, ruleset }) => `${board.grid} ${strengthOf(ruleset).word}`,
  );
  for (const [at, [scenario]] of [...kinds.values()].entries()) {
    const tops = laddersFor(scenario, at % 2 ? 0 : 1, scenario.turnLimit).map((one) => one.at(-1)!);
    expect(tops.length, scenario.id).toBeGreaterThan(1);
    for (const change of tops) {
      const checked = checkScenario(changedScenario(scenario, change));
      expect(checked.ok ? [] : checked.problems, `${scenario.id}: ${change.text}`).toEqual([]);
    }
  }
});

test('a batch with a variation plays the same battles as the changed scenario', () => {
  const scenario = lines(1, 2, { turnLimit: 2 }, 4);
  const change = changesOf(scenario, 'more').at(-1)!;
  const recruit = { ...BEST_PLAYER, player: 'recruit' } as const;
  const playtestOf = (one: Scenario): Playtest => ({
    subject: { scenario: one },
    players: [recruit, recruit],
    games: 2,
    seed: 1,
  });
  const batch = { first: 1, last: 2 };
  expect(playBatch(playtestOf(scenario), { ...batch, variation: change.variation })).toEqual(
    playBatch(playtestOf(changedScenario(scenario, change)), batch),
  );
});
