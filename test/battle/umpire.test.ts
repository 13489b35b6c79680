import { needsOfBlows } from '#shared/battle/battlefield/table/needs';
import { isPossible, offersFor } from '#shared/battle/battlefield/table/offers';
import { realTable } from '#shared/battle/battlefield/table/table';
import { emptyTable } from '#shared/battle/engine/setUp';
import { describeBlow } from '#shared/battle/fighting/fight';
import { resultsOn } from '#shared/battle/fighting/picking';
import { act, startUmpiring, undo } from '#shared/battle/history/history';
import { eventsFor } from '#shared/battle/news';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Action } from '#shared/battle/state/actions';
import { presentUnits, typeOf } from '#shared/battle/state/units';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { methodFor } from '#shared/rules/schema/ruleset';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { byId } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { headingOf } from '../../src-renderer/play/heading';
import { oddsOnSquares, scenarioNamed, standardRules } from '../support/shipped';
import { attackOrder, planOrder } from '../support/stated';
import { Hosted } from './umpiring';

const PASS: Action = { type: 'pass' };
const NUMBERS = { own: { unit: null, value: 6 }, enemy: { unit: null, morale: 4 } };

function workedMelee() {
  const game = Hosted.umpiring(scenarioNamed('first-clash'));
  game.attack('melee', game.call('Spearmen', { moved: true }), game.call('Archers'));
  return game.roll('665322 6311 444 65422');
}

describe('a fight with no board', () => {
  test('applies its losses and markers, then asks whether the way back is clear', () => {
    const game = workedMelee().reopen();
    expect(game.look('Archers')).toBe('5sp disordered');
    expect(game.state.owed?.text).toBe('Spearmen must retire 1 square. Is the way clear?');
    expect(game.why({ type: 'roll', dice: null })).toMatch(/must answer first/);
    expect(game.answer('Yes').story.at(-1)).toBe('Spearmen retired.');
    expect(undo(game.battle).state.owed?.choices).toEqual(['Yes', 'No']);
  });

  test('a blocked unit is disordered, or loses 1 SP if it was already', () => {
    const game = workedMelee().answer('No');
    expect(game.look('Spearmen')).toBe('7sp disordered');
    game.attack('shoot', game.call('Archers'), game.call('Spearmen')).roll('6 -').answer('No');
    expect(game.look('Spearmen')).toBe('6sp disordered');
  });

  test('uses the unit’s activation only if it is that unit’s go', () => {
    const game = workedMelee().answer('Yes');
    game.attack('shoot', game.call('Skirmishers'), game.call('Bowmen')).roll('1 -');
    expect([game.unit('Spearmen').acted, game.unit('Skirmishers').acted]).toEqual([true, false]);
  });

  test('one ticked flank helps the attack and hampers the reply, and cover helps the defence', () => {
    const game = Hosted.umpiring(scenarioNamed('first-clash'));
    const enemy = game.call('Archers', { struckIn: 'flank', terrain: 'wood' });
    const { log } = unwrap(act(game.battle, attackOrder('melee', game.call('Spearmen'), enemy)));
    expect(log.at(-1)?.rolls.map(({ count }) => count)).toEqual([5 + 1, 3 + 1, 3 - 2, 4]);
  });

  test('only the facts that could change the dice are offered', () => {
    const rules = standardRules();
    const method = methodFor(rules, null, 'shooting');
    const needs = needsOfBlows(rules, [{ attack: 'shooting', method, reply: false }]);
    const labels = (role: 'own' | 'enemy') =>
      offersFor(rules, needs, role).map(({ value }) => value);
    expect(labels('own')).toEqual([true]);
    expect(labels('enemy')).toEqual(expect.arrayContaining(['flank', 'rear', 'wood', 'commander']));
    expect(labels('enemy')).not.toContain('hill');
  });

  test('takes a result straight from a groups table, one pick for each group', () => {
    const game = Hosted.umpiring(scenarioNamed('first-clash'));
    game.attack('melee', game.call('Spearmen'), game.call('Archers'));
    expect(game.why({ type: 'pick', picks: [6] })).toMatch(/no such result/);
    game
      .take({ type: 'pick', picks: [5, 3] })
      .reopen()
      .take({ type: 'pick', picks: [1] });
    expect([game.look('Archers'), game.look('Spearmen'), game.state.owed]).toEqual([
      '3sp disordered',
      '7sp',
      null,
    ]);
  });

  test('takes a cell straight from a look-up table', () => {
    const ruleset = oddsOnSquares();
    const results = resultsOn(byId(ruleset.tables, ruleset.combat.melee), ruleset);
    const game = Hosted.umpiring(emptyTable(ruleset)).attack('melee', NUMBERS.own, NUMBERS.enemy);
    expect(game.take({ type: 'pick', picks: [2] }).story.at(-1)).toBe(
      `The attacker attacked the defender: ${results[1]}.`,
    );
  });

  test('needs nothing but two numbers', () => {
    const game = Hosted.umpiring(emptyTable(standardRules())).attack(
      'melee',
      NUMBERS.own,
      NUMBERS.enemy,
    );
    expect(game.roll('665322 6311').reopen().story.at(-1)).toBe(
      'The attacker attacked the defender: 1 SP.',
    );
    expect(game.state.verdict).toBeNull();
  });
});

describe('planned fire', () => {
  const planned = () => {
    const game = Hosted.umpiring({ ...scenarioNamed('river-crossing'), firstSide: 0 });
    return game.take(planOrder(game.unit('Howitzer Battery').id, 'the old mill'));
  };

  test('is kept from the public', () => {
    const { state, log } = planned().battle;
    const [host, room] = [viewFor('host', state), viewFor('public', state)].map((view) =>
      JSON.stringify([view, eventsFor(view, log.at(-1)?.events ?? [])]),
    );
    expect(host).toContain('old mill');
    expect(room).not.toContain('old mill');
  });

  test('lands next turn on whoever the table says is under it', () => {
    const game = planned().take(PASS).take(PASS).answer('Yes').roll('3').reopen();
    expect(game.state.owed?.text).toMatch(/aimed at the old mill: on target. Who is under it/);
    game.answer('Grenadiers', 'Struck in the rear', 'Any other', 'No');
    const bare = planned()
      .take(PASS)
      .take(PASS)
      .answer('Yes')
      .roll('3')
      .answer('Grenadiers', 'In front', 'Any other', 'No');
    expect(game.state.owed?.count).toBe((bare.state.owed?.count ?? 0) + 2);
    expect(game.roll('6 -').unit('Grenadiers').markers).toEqual(['disordered']);
  });

  test('says whose each unit under it is, enemies first', () => {
    const game = planned().take(PASS).take(PASS).answer('Yes').roll('3').reopen();
    const { choices = [], sides } = game.state.owed ?? {};
    expect(sides).toEqual([null, ...choices.slice(1).map((name) => game.unit(name).side)]);
    expect([sides?.[1], sides?.at(-1)]).toEqual([1, 0]);
  });

  test('asks about a commander only while the army has another on the table', () => {
    const game = planned();
    const offer = { fact: 'friendTraits', value: 'commander', label: '' } as const;
    const leaders = presentUnits(game.state).filter(
      (unit) => unit.side === 1 && typeOf(game.state, unit).traits.includes('commander'),
    );
    const units = [game.unit('Grenadiers').id, ...leaders.map(({ id }) => id), null];
    expect(units.map((id) => isPossible(game.state, id, offer))).toEqual([true, false, true]);
    for (const { id } of leaders) game.take({ type: 'removeUnit', unit: id });
    game.take(PASS).take(PASS).answer('Yes').roll('3');
    expect(game.answer('Grenadiers', 'In front', 'Any other').state.owed?.purpose).toBe('attack');
  });

  test('is lost with its gun', () => {
    const game = planned();
    game.take({ type: 'amend', unit: game.unit('Howitzer Battery').id, changes: { sp: 0 } });
    expect(game.state.plots).toEqual([]);
  });
});

test('a unit with Move 0 is blocked, and the table is not asked', () => {
  const scenario = structuredClone(scenarioNamed('first-clash'));
  byId(scenario.ruleset.unitTypes, 'spearmen').move = 0;
  const game = Hosted.umpiring(scenario);
  game.attack('shoot', game.call('Archers'), game.call('Spearmen')).roll('6 -');
  expect(game.state.owed).toBeNull();
  expect(game.story.at(-1)).toContain('could not fall back');
});

test('when time is up, the table says who holds each objective', () => {
  const scenario = scenarioNamed('river-crossing');
  const game = Hosted.umpiring({ ...scenario, turnLimit: 1 })
    .take(PASS)
    .take(PASS);
  game.answer(...scenario.objectives.map(() => scenario.sides[0].name));
  expect(game.state.verdict).toEqual({ winner: 0, reason: 'objectives' });
});

test('a game master types names and Initiatives, and steps through the phases', () => {
  const game = Hosted.umpiring(emptyTable(standardRules()));
  const phased: Action = { type: 'restartTurn', sequence: { kind: 'phased', chart: 'six' } };
  expect(game.why(phased)).toMatch(/Add a unit first/);
  game.take({ type: 'addUnit', name: 'Ana', side: 0, unitType: 'spearmen', initiative: 5 });
  game
    .take({ type: 'addUnit', name: 'Ogre', side: 1, unitType: 'spearmen', initiative: 1 })
    .take(phased);
  while (game.state.turn === 1) game.take({ type: 'endPhase' });
  expect(
    game
      .reopen()
      .story.filter((line) => line.startsWith('Phase'))
      .slice(0, 5),
  ).toEqual([
    'Phase 1: Ana.',
    'Phase 2: Ana.',
    'Phase 3: Ogre, Ana.',
    'Phase 4: Ana.',
    'Phase 5: Ana.',
  ]);
});

test('in a phase any active unit may declare, and its fight waits for the others', () => {
  const game = Hosted.umpiring(emptyTable(standardRules()));
  game
    .take({ type: 'addUnit', name: 'Ana', side: 0, unitType: 'spearmen', initiative: 5 })
    .take({ type: 'addUnit', name: 'Ogre', side: 1, unitType: 'spearmen', initiative: 1 })
    .take({ type: 'restartTurn', sequence: { kind: 'phased', chart: 'six' } })
    .take({ type: 'endPhase' })
    .take({ type: 'endPhase' });
  const toAct = () => realTable.unitsToAct(game.state).map(({ name }) => name);
  expect(toAct()).toEqual(['Ogre', 'Ana']);
  game.attack('melee', game.call('Ana'), game.call('Ogre')).reopen();
  expect([game.state.owed, toAct()]).toEqual([null, ['Ogre']]);
  game.take({ type: 'endPhase' });
  expect(describeBlow(game.state, game.state.owed!)).toBe('Ana against Ogre');
  expect(headingOf(game.state)).toMatchObject({ side: null, who: 'Orders take effect' });
});

test.each(
  SEQUENCE_KINDS.flatMap((kind) => ['first-clash', 'barrow'].map((id) => [id, kind] as const)),
)('%s can be umpired to its end under the %s sequence, and saved', (id, kind) => {
  const chance = seededChance(3);
  let battle = startUmpiring({ ...withSequence(scenarioNamed(id), kind), turnLimit: 2 }, 1);
  for (let steps = 0; !battle.state.verdict && steps < 200; steps++) {
    const { state } = battle;
    const [unit] = readyUnits(state);
    const foes = presentUnits(state).filter(({ side }) => side !== unit?.side);
    const foe = foes[chance.die(foes.length || 1) - 1];
    const deed: Action =
      unit && foe ? attackOrder('melee', { unit: unit.id }, { unit: foe.id }) : PASS;
    battle = unwrap(act(battle, state.owed ? { type: 'answer', choice: chance.die(2) } : deed));
  }
  expect(new Hosted(battle).reopen().state.verdict).not.toBeNull();
});
