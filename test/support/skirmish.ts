import { setUp } from '#shared/battle/engine/setUp';
import { act, type Battle } from '#shared/battle/history/history';
import { placedUnit } from '#shared/battle/movement/ground';
import { routesOf } from '#shared/battle/movement/routes';
import type { Action } from '#shared/battle/state/actions';
import type { BattleEvent, EventOf } from '#shared/battle/state/events';
import type { BattleState, Unit } from '#shared/battle/state/state';
import { FACINGS } from '#shared/grid/facing';
import { gridOf } from '#shared/grid/grid';
import type { Order, UnitAction } from '#shared/rules/schema/order';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
import { checkScenario } from '#shared/rules/validate/scenario';
import { assertDefined, describeProblem, unwrap } from '#shared/util/result';
import { standardRules } from './shipped';

/** Units by id: a type and a square, then any facing, markers or `2sp` left. */
type Army = Record<string, string>;

export interface Layout {
  /** Faces north, and moves first. */
  blue: Army;
  /** Faces south. */
  red: Army;
  /** Squares by terrain: `{ wood: 'C3 D3' }`. The board is 8 × 8. */
  terrain?: Record<string, string>;
  /** Its kind of grid, if not squares. */
  board?: Partial<Scenario['board']>;
  rules?: (ruleset: Ruleset) => void;
  scenario?: Partial<Scenario>;
  /** For any rolls that the start of the battle calls for. */
  dice?: string;
}

/** An order in short: `{ to: 'D4', melee: 'archers' }`. */
export interface Plan extends Omit<Order, 'unit' | 'deed'> {
  melee?: string;
  shoot?: string;
  bombard?: string;
  plan?: string;
  rally?: true;
}

export function orderOf(
  unit: string,
  { melee, shoot, bombard, plan, rally, ...move }: Plan = {},
): Action {
  let deed: UnitAction | undefined = rally && { kind: 'rally' };
  if (melee) deed = { kind: 'melee', target: melee };
  if (shoot) deed = { kind: 'shoot', target: shoot };
  if (bombard) deed = { kind: 'bombard', target: bombard };
  if (plan) deed = { kind: 'plan', square: plan };
  return { type: 'order', order: { unit, ...move, ...(deed && { deed }) } };
}

/** Rolls with spaces between them, and `-` for a roll of no dice: `66 - 444 65`. */
export function rollsOf(dice: string): number[][] {
  return (dice.match(/\S+/g) ?? []).map((roll) => (roll.match(/\d/g) ?? []).map(Number));
}

function layOut({ blue, red, terrain = {}, board, rules, scenario }: Layout): BattleState {
  const ruleset = standardRules();
  const grid = gridOf({ columns: 8, rows: 8, ...board });
  rules?.(ruleset);
  const entries = [blue, red].flatMap((army, side) =>
    Object.entries(army).map(([id, text]) => ({ id, side, words: text.split(' ') })),
  );
  const painted = Object.entries(terrain).flatMap(([id, squares]) =>
    squares.split(' ').map((square) => [square, id]),
  );
  const checked = checkScenario({
    id: 'skirmish',
    name: 'Skirmish',
    sides: [
      { name: 'Blue', edge: 'south', briefing: 'For Blue’s eyes' },
      { name: 'Red', edge: 'north', briefing: 'For Red’s eyes' },
    ],
    turnLimit: 10,
    firstSide: 0,
    board: { columns: 8, rows: 8, terrain: Object.fromEntries(painted), ...board },
    units: entries.map(({ id, side, words: [type, at, ...rest] }) => {
      const facing =
        FACINGS.find((one) => rest.includes(one)) ?? grid.facingFrom(side ? 'north' : 'south');
      return { id, name: id, side, type, at, facing };
    }),
    ruleset,
    ...scenario,
  });
  const state = setUp(unwrap(checked), 1);
  for (const { id, words } of entries) {
    const unit = assertDefined(state.units[id], id);
    unit.markers = ruleset.markers.map((marker) => marker.id).filter((one) => words.includes(one));
    unit.sp = parseInt(words.find((word) => /^\d+sp$/.test(word)) ?? String(unit.sp));
  }
  return state;
}

/**
 * A small battle on scripted dice. Typed rolls may be of any size, so a test of effects gives just
 * the dice that make its result (`66 -` scores 12), and a test of modifiers asks for `pools`.
 */
export class Skirmish {
  battle: Battle;

  constructor(layout: Layout) {
    const opening = layOut(layout);
    this.battle = { opening, log: [], cursor: 0, state: opening };
    this.take({ type: 'start' }, layout.dice);
  }

  get state(): BattleState {
    return this.battle.state;
  }

  /** Throws unless the action is legal and calls for exactly the rolls given. */
  take(action: Action, dice = ''): this {
    const given = rollsOf(dice);
    this.battle = unwrap(act(this.battle, action, { given, then: 'table' }));
    const { owed } = this.state;
    if (owed) throw new Error(`The script has no ${owed.purpose} roll for ${owed.who}`);
    const used = this.battle.log.at(-1)?.rolls.filter(({ by }) => by === 'table').length;
    if (used !== given.length) throw new Error(`Only ${used} of the rolls "${dice}" were needed`);
    return this;
  }

  order(unit: string, plan?: Plan, dice?: string): this {
    return this.take(orderOf(unit, plan), dice);
  }

  pass(dice?: string): this {
    return this.take({ type: 'pass' }, dice);
  }

  /** Both sides pass, and `dice` are for the fire that then lands. */
  nextTurn(dice?: string): this {
    return this.pass().pass(dice);
  }

  unit(id: string): Unit {
    return assertDefined(this.state.units[id], id);
  }

  /** Where it stands and what has befallen it: `D4 north 5sp disordered`. */
  look(id: string): string {
    const { at, facing, sp, markers } = this.unit(id);
    return at === null ? 'gone' : [at, facing, `${sp}sp`, ...markers].join(' ');
  }

  /** The squares that it can move to, in alphabetical order. */
  reach(id: string): string {
    return [...routesOf(this.state, placedUnit(this.state, id)).keys()].sort().join(' ');
  }

  /** Why an order would be refused, or `legal`. Nothing is changed. */
  why(unit: string, plan: Plan): string {
    const tried = act(this.battle, orderOf(unit, plan));
    return tried.ok ? 'legal' : tried.problems.map(describeProblem).join(' ');
  }

  /** The size of each roll that an order would call for, in turn. Nothing is changed. */
  pools(unit: string, plan: Plan): number[] {
    const { log } = unwrap(act(this.battle, orderOf(unit, plan)));
    return log.at(-1)?.rolls.map(({ count }) => count) ?? [];
  }

  /** The size of each roll that the last action called for. */
  get lastPools(): number[] {
    return this.battle.log.at(-1)?.rolls.map(({ count }) => count) ?? [];
  }

  /** Those of the last action. */
  events<Type extends BattleEvent['type']>(type: Type): EventOf<Type>[] {
    const events = this.battle.log.at(-1)?.events ?? [];
    return events.filter((event): event is EventOf<Type> => event.type === type);
  }
}
