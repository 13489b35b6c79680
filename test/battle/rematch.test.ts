import { emptyTable } from '#shared/battle/engine/setUp';
import { act, startBattle, startUmpiring, undo, type Battle } from '#shared/battle/history/history';
import { rematch } from '#shared/battle/history/rematch';
import type { Action } from '#shared/battle/state/actions';
import { shippedScenarios } from '#shared/files/shipped';
import { byId } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { openBattle, saveBattle } from '../support/documents';
import { scenarioNamed, standardRules } from '../support/shipped';
import { Skirmish } from '../support/skirmish';
import { attackOrder } from '../support/stated';

const after = (battle: Battle, ...actions: Action[]) =>
  actions.reduce((so, action) => unwrap(act(so, action)), battle);
const add = (name: string, more = {}): Action => ({
  type: 'addUnit',
  name,
  side: 0,
  unitType: 'line-infantry',
  ...more,
});
/** Through a file, which checks the whole state and its log. */
const nextGroup = (battle: Battle) => openBattle(saveBattle(rematch(battle, 2)));
const armies = ({ state }: Battle) =>
  Object.values(state.units).map(({ name, sp, startSp }) => `${name} ${sp}/${startSp}`);

test('with nothing edited, it is the scenario’s own start', () => {
  for (const scenario of shippedScenarios()) {
    const start = startBattle(scenario, 1);
    const played = after(
      start,
      start.state.owed ? { type: 'answer', choice: 1 } : { type: 'pass' },
    );
    expect(rematch(played, 2)).toEqual(startBattle(scenario, 2));
  }
});

test('a table’s added units, edited rules and turn sequence last from group to group', () => {
  const table = startUmpiring(emptyTable(standardRules()), 1);
  const ruleset = structuredClone(table.state.ruleset);
  byId(ruleset.unitTypes, 'line-infantry').sp = 9;
  const played = after(
    table,
    add('Foot'),
    add('Gaurd', { sp: 21, side: 1 }),
    // The first change corrects the strength that was typed. The second, below, is a loss.
    { type: 'amend', unit: 'added-2', changes: { sp: 12 } },
    add('Mistake'),
    { type: 'pass' },
    { type: 'removeUnit', unit: 'added-3' },
    { type: 'amend', unit: 'added-2', changes: { name: 'Guard', sp: 7, markers: ['disordered'] } },
    { type: 'changeRules', ruleset },
    { type: 'restartTurn', sequence: { kind: 'individual', die: 6, rollsFor: ['unit', 'unit'] } },
    add('Undone'),
  );
  const second = nextGroup(undo(played));
  for (const group of [second, nextGroup(second)]) {
    expect(armies(group)).toEqual(['Foot 9/9', 'Guard 12/12']);
    expect(group.state.units['added-2'].markers).toEqual([]);
    expect(group.state.ruleset.sequence).toMatchObject({ kind: 'individual', die: 6 });
    expect([group.state.turn, group.cursor]).toEqual([1, 1]);
  }
});

test('only a unit removed before play stays out, and an added one finds a free square', () => {
  const skirmish = new Skirmish({
    blue: { foot: 'line-infantry D7', spare: 'line-infantry A8', fled: 'line-infantry B8' },
    red: { enemy: 'line-infantry D1' },
  })
    .take({ type: 'removeUnit', unit: 'spare' })
    .order('foot', { to: 'D6' })
    .take({ type: 'removeUnit', unit: 'fled' })
    .take(add('Late', { at: 'D7', facing: 'north' }));
  const { units } = nextGroup(skirmish.battle).state;
  expect(Object.keys(units)).toEqual(['foot', 'fled', 'enemy', 'added-1']);
  expect(units.foot.at).toBe('D7');
  expect(units['added-1'].at).toMatch(/^[C-E][6-8]$/);
  expect(units['added-1'].at).not.toBe('D7');
});

test('a unit removed after the first fight comes back, though that fight was rolled again', () => {
  const first = startUmpiring(scenarioNamed('mirror'), 1);
  const [own, enemy] = [first.state.acting, 1 - (first.state.acting ?? 0)].map(
    (side) => Object.values(first.state.units).filter((unit) => unit.side === side)[0].id,
  );
  const settled = (battle: Battle): Battle =>
    battle.state.owed ? settled(after(battle, { type: 'answer', choice: 1 })) : battle;
  const fought = settled(after(first, attackOrder('shoot', { unit: own }, { unit: enemy })));
  const again = settled(after(fought, { type: 'retake', entry: first.cursor, blow: null }));
  const played = after(again, { type: 'removeUnit', unit: enemy });
  expect(armies(nextGroup(played))).toEqual(armies(first));
});

test('an added unit keeps its command, and a reinforcement comes as the scenario says', () => {
  const scenario = scenarioNamed('river-crossing');
  const late = Object.assign(scenario.units[1], { arrives: 3 });
  const [side, command] = [0, 'reserve'] as const;
  scenario.sides[side].commands.push({ id: command, name: 'Reserve', briefing: '' });
  const first = startUmpiring(scenario, 1);
  const played = after(first, add('Volunteers', { side, command }), {
    type: 'amend',
    unit: late.id,
    changes: { arrives: 1, sp: 1 },
  });
  const { units } = nextGroup(played).state;
  expect(units['added-1']).toMatchObject({ name: 'Volunteers', command });
  expect(units[late.id]).toEqual(first.state.units[late.id]);
});
