import { statedEngagement } from '#shared/battle/battlefield/table/facts';
import { applyAction } from '#shared/battle/engine/apply';
import { blowsOf, type Blow } from '#shared/battle/fighting/engagement';
import type { AttackOrder } from '#shared/battle/foresight/bestAttack';
import { barrageOn, foreseeAttack, foreseePlan } from '#shared/battle/foresight/foreseen';
import { prospectsOf, type Prospect } from '#shared/battle/foresight/prospects';
import { placedUnit } from '#shared/battle/movement/ground';
import { legalOrders } from '#shared/battle/orders/wholeOrders';
import type { Action } from '#shared/battle/state/actions';
import type { BattleEvent } from '#shared/battle/state/events';
import type { BattleState, Situation } from '#shared/battle/state/state';
import { tableSchema } from '#shared/combat/mechanics';
import { seededChance, type Chance } from '#shared/dice/generator';
import type { Effect } from '#shared/rules/schema/effect';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { byId } from '#shared/util/lists';
import { assertDefined, unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { oddsRows } from '../../src-renderer/play/odds/oddsRows';
import { facingOff } from '../support/layouts';
import { STANDARD } from '../support/parties';
import { allAtOnce } from '../support/sequences';
import { Skirmish } from '../support/skirmish';
import { attackOrder } from '../support/stated';

const EFFECTS: Effect[] = [
  { kind: 'loss', sp: 1 },
  { kind: 'marker', marker: 'disordered' },
  { kind: 'retire', squares: 1 },
  { kind: 'retire', squares: 3 },
  { kind: 'retreat', squares: 2 },
];

function pick<T>(chance: Chance, items: readonly T[]): T {
  return assertDefined(
    items[assertDefined(chance.dice(1, items.length)[0], 'a die') - 1],
    'an item',
  );
}

/** Small pools of two-sided dice, so that every roll can be played. */
function randomRules(chance: Chance, ruleset: Ruleset): void {
  const effects = (): Effect[] => [pick(chance, EFFECTS), pick(chance, EFFECTS)];
  const codes = ['P', 'Q', 'R', 'S'];
  const last = [{ kind: pick(chance, ['exchange', 'eliminate']) }];
  const tables = [
    { mechanic: 'groups', rows: [4, 2].map((target) => ({ target, effects: effects() })) },
    {
      ...{ mechanic: 'lookup', dice: '1d4', columns: ['Result'] },
      rows: codes.map((code, at) => ({ from: at + 1, to: at + 1, cells: [code] })),
      legend: codes.map((code) => {
        return { code, attacker: effects(), defender: code === 'S' ? last : effects() };
      }),
    },
  ].map((table) => tableSchema.parse({ ...table, id: table.mechanic, name: table.mechanic }));
  ruleset.tables.push(...tables, STANDARD);
  ruleset.die = 2;
  ruleset.rally.needs = 2;
  ruleset.switches.blocked = pick(chance, [
    { penalty: 'marker', marker: 'disordered' },
    { penalty: 'loss' },
    { penalty: 'nothing' },
  ] as const);
  byId(ruleset.markers, 'disordered').clears = pick(chance, [
    'rally',
    'activation',
    'turn',
  ] as const);
  for (const type of ruleset.unitTypes) {
    const table = pick(chance, ['groups', 'groups', 'lookup', 'lookup', STANDARD.id]);
    Object.assign(type, { melee: 2, morale: 1, move: pick(chance, [0, 2, 2]), longShot: null });
    Object.assign(type, { shooting: type.shooting && 3, bombard: type.bombard && 1 });
    type.tables = { melee: table, shooting: table, artillery: table };
  }
}

/** Two worn units near the north edge, with things in their way. */
function randomSkirmish(chance: Chance, type: string): Skirmish {
  const worn = (): string => `${pick(chance, [1, 2, 3])}sp ${pick(chance, ['', 'disordered'])}`;
  const facing = pick(chance, ['south', 'east', 'north']);
  const row = pick(chance, [1, 2, 3]);
  const from = type === 'howitzers' ? 3 : pick(chance, [1, 1, 2]);
  return new Skirmish({
    blue: {
      a: `${type} D${row + from} ${worn()}`,
      friend: `knights ${pick(chance, ['D7', 'H8'])}`,
    },
    red: { b: `spearmen D${row} ${facing} ${worn()}`, rear: 'knights H1' },
    terrain: { river: row > 1 ? pick(chance, ['D1', 'A1']) : 'A1' },
    rules: (ruleset) => randomRules(chance, ruleset),
  });
}

type Chances = Map<string, number>;

function add(chances: Chances, prospect: Omit<Prospect, 'blocked'>): void {
  const { spLoss, markers, fallBack, destroyed, probability } = prospect;
  const key = JSON.stringify([spLoss, markers.toSorted(), fallBack, destroyed]);
  chances.set(key, (chances.get(key) ?? 0) + probability);
}

/** Each set of faces that some dice can show, with its chance. */
function everyThrow(count: number, faces: number): Map<string, number> {
  if (count === 0) return new Map([['', 1]]);
  const throws = new Map<string, number>();
  for (const [rest, chance] of everyThrow(count - 1, faces)) {
    for (let face = 1; face <= faces; face++) {
      const key = [...rest.split(''), String(face)].sort().join('');
      throws.set(key, (throws.get(key) ?? 0) + chance / faces);
    }
  }
  return throws;
}

interface Play {
  events: BattleEvent[];
  probability: number;
}

/** Really plays an action with every possible roll. Planned fire is on target, and ways are clear. */
function everyPlay(from: BattleState, action: Action, probability = 1): Play[] {
  const { state, entry } = unwrap(applyAction(from, action, { then: 'table' }));
  const { events } = entry;
  const { owed } = state;
  if (!owed) return [{ events, probability }];
  const rolls = [...everyThrow(owed.count ?? 0, owed.faces)].map(
    ([dice, chance]): [Action, number] => [
      { type: 'roll', dice: dice.split('').map(Number) },
      chance,
    ],
  );
  let answers = rolls;
  if (owed.choices) answers = [[{ type: 'answer', choice: 1 }, 1]];
  if (owed.purpose === 'fall of shot') answers = [[{ type: 'roll', dice: [6] }, 1]];
  return answers
    .flatMap(([answer, chance]) => everyPlay(state, answer, probability * chance))
    .map((play) => ({ ...play, events: [...events, ...play.events] }));
}

function fateOf(unit: string, { events, probability }: Play): Omit<Prospect, 'blocked'> {
  const fate: Omit<Prospect, 'blocked'> = {
    spLoss: 0,
    markers: [],
    fallBack: null,
    destroyed: false,
    probability,
  };
  for (const event of events.filter((one) => 'unit' in one && one.unit === unit)) {
    if (event.type === 'spLost') fate.spLoss += event.sp;
    if (event.type === 'marked') fate.markers.push(event.marker);
    if (event.type === 'destroyed') fate.destroyed = true;
    if (event.type === 'fellBack') fate.fallBack = { kind: event.kind, squares: event.squares };
    if (event.type === 'moved' && (event.cause === 'retire' || event.cause === 'retreat')) {
      fate.fallBack = { kind: event.cause, squares: event.path.length };
    }
  }
  return fate;
}

/** Returns whether any result was blocked. */
function expectOddsOfPlay(view: Situation, blows: Blow[], plays: Play[]): boolean {
  const blow = assertDefined(blows[0], 'a blow');
  return (['striker', 'target'] as const)
    .map((party) => {
      const prospects = prospectsOf(view, blows, blow, party);
      const [shown, played]: [Chances, Chances] = [new Map(), new Map()];
      for (const prospect of prospects) add(shown, prospect);
      for (const play of plays) add(played, fateOf(party === 'striker' ? 'a' : 'b', play));
      expect([...shown.keys()].sort()).toEqual([...played.keys()].sort());
      for (const [key, chance] of played) expect(shown.get(key), key).toBeCloseTo(chance, 9);
      return prospects.some(({ blocked }) => blocked);
    })
    .includes(true);
}

/** The check must have met both blocked and clear fall-backs. */
function forSeeds(count: number, check: (chance: Chance) => boolean): void {
  const blocked = Array.from({ length: count }, (_, seed) => check(seededChance(seed, 0)));
  expect(new Set(blocked).size).toBe(2);
}

test('the odds of an attack on the board are those of play, for both units', () => {
  forSeeds(45, (chance) => {
    const { state } = randomSkirmish(chance, 'archers');
    const attacks = legalOrders(state, placedUnit(state, 'a')).filter(
      (order): order is AttackOrder =>
        order.deed !== undefined && 'target' in order.deed && order.deed.target === 'b',
    );
    const melees = attacks.filter(({ deed }) => deed.kind === 'melee');
    const order = pick(chance, pick(chance, [attacks, melees.length > 0 ? melees : attacks]));
    const { view, blows } = foreseeAttack(state, order);
    return expectOddsOfPlay(view, blows, everyPlay(state, { type: 'order', order }));
  });
});

test('so are those of planned fire', () => {
  forSeeds(20, (chance) => {
    const game = randomSkirmish(chance, 'howitzers');
    // The target's next go would clear a marker that lasts one activation.
    const marker = byId(game.state.ruleset.markers, 'disordered');
    if (marker.clears === 'activation') game.unit('b').markers = [];
    const square = placedUnit(game.state, 'b').at;
    const order = { unit: 'a', deed: { kind: 'plan', square } } as const;
    const { view, plot } = foreseePlan(game.state, order);
    const blows = blowsOf(
      view,
      barrageOn(view, assertDefined(plot, 'a plot'), placedUnit(view, 'b')),
    );
    const { state } = game.take({ type: 'order', order }).pass();
    return expectOddsOfPlay(view, blows, everyPlay(state, { type: 'pass' }));
  });
});

test('so are those of an umpired fight, where the way back is clear', () => {
  forSeeds(20, (chance) => {
    const state = { ...randomSkirmish(chance, 'archers').state, umpired: true };
    for (const unit of Object.values(state.units)) unit.at = null;
    const attack = attackOrder('melee', { unit: 'a' }, { unit: 'b' });
    const blows = blowsOf(state, statedEngagement(state, attack.order, attack.order.deed));
    return expectOddsOfPlay(state, blows, everyPlay(state, attack));
  });
});

const SHOT: AttackOrder = { unit: 'a', deed: { kind: 'shoot', target: 'b' } };

test('a shot at a shaken unit on the edge shows that it may be destroyed', () => {
  const rowsFor = (blue: string, red: string): string[] => {
    const { view, blows } = foreseeAttack(facingOff(blue, red).state, SHOT);
    const prospects = prospectsOf(view, blows, assertDefined(blows[0], 'a blow'), 'target');
    return oddsRows(prospects, view.ruleset, 'SP').map(({ text }) => text);
  };
  expect(rowsFor('archers D3', 'spearmen D1 disordered 1sp')).toEqual(['Destroyed', 'No effect']);
  expect(rowsFor('archers D5', 'spearmen D3 disordered 1sp')).toContain('Retire');
});

test('in a phase, the odds follow the moves declared so far', () => {
  const game = allAtOnce({ blue: { a: 'general D6' }, red: { b: 'spearmen D5 north' } });
  game.order('b', { to: 'D4' });
  const melee: AttackOrder = { unit: 'a', deed: { kind: 'melee', target: 'b' } };
  expect(foreseeAttack(game.state, melee).lapse?.reason).toBe('The target is not directly ahead');
});
