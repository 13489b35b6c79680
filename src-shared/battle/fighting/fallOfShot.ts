import type { Table } from '../../combat/mechanics';
import { poolValue, type Pool } from '../../combat/pool';
import { rollForShot, type ShotReadings } from '../../combat/shots';
import { withRequests, type Rolling } from '../../dice/roll';
import { gridOf } from '../../grid/grid';
import { roundedDown } from '../../rules/formulas/evaluate';
import type { Shot } from '../../rules/schema/effect';
import { shallowCopy } from '../../util/copy';
import { byId } from '../../util/lists';
import { folded } from '../../util/words';
import type { Plot, Situation, Unit } from '../state/state';
import { typeOf } from '../state/units';
import type { FightContext } from './context';
import type { Engagement } from './engagement';
import { makePool } from './modifiers';
import { aloneAs } from './values';

export function plotOf(view: Situation, gun: Unit, square: string, dice?: number): Plot {
  const { id: unit, at, facing } = gun;
  const source = { kind: 'gun', unit, at, facing, ...(dice !== undefined && { dice }) } as const;
  return { side: gun.side, turn: view.turn + 1, square, source };
}

/** The modifiers to a plot's fall of shot. `observed` is whether a friend can see where it is aimed. */
export function shotPool(view: Situation, plot: Plot, self: FightContext, observed: boolean): Pool {
  const last = self.unit?.lastHit;
  const rangedIn = last?.turn === plot.turn - 1 && folded(last.square) === folded(plot.square);
  const at = { view, fight: aloneAs(self, 'plannedFire'), self, enemy: null, observed, rangedIn };
  return makePool('fallOfShot', { label: 'Fall of shot', base: 0 }, at);
}

/** Planned fire coming down on a unit, friend or foe. */
export function plannedFireOn(
  view: Situation,
  { source }: Plot,
  attacker: FightContext,
  defender: FightContext,
): Engagement {
  const value = source.dice ?? (attacker.unit ? typeOf(view, attacker.unit).bombard : 0);
  const [from, to] = [source.kind === 'gun' ? source.at : null, defender.unit?.at];
  // With no squares to count, it is the range that the umpire gave for the unit under fire.
  const range = from && to ? gridOf(view.board).distance(from, to) : (defender.values?.range ?? 0);
  return { attack: 'plannedFire', value, attacker, defender, range };
}

function rollAs(
  { name, unit }: FightContext,
  table: Table,
  purpose: string,
  modifier = 0,
): ReturnType<typeof rollForShot> {
  return withRequests(rollForShot(table, { who: name, purpose, modifier }), (request) =>
    shallowCopy(request, { id: `${request.id} ${unit?.id ?? '?'}` }),
  );
}

/** The fall of shot and, if that deviates, the deviation. `shot` is `null` where the rules do not say. */
export function* rollShot(
  view: Situation,
  firer: FightContext,
  pool: Pool,
): Rolling<{ shot: Shot | null; readings: ShotReadings }> {
  const { plannedFire: rule, tables } = view.ruleset;
  if (!rule) return { shot: null, readings: [] };
  const modifier = roundedDown(poolValue(pool));
  const fall = yield* rollAs(firer, byId(tables, rule.fallOfShot), 'fall of shot', modifier);
  if (fall.shot !== 'deviates') return { shot: fall.shot, readings: [fall.reading] };
  const deviation = yield* rollAs(firer, byId(tables, rule.deviation), 'deviation');
  return { shot: deviation.shot, readings: [fall.reading, deviation.reading] };
}

/** `aimed at the mill: one square short`. */
export function describeLanding({ board }: Situation, { square: place }: Plot, shot: Shot): string {
  const step = `one ${gridOf(board).words[0]}`;
  const falls: Record<Shot, string> = {
    onTarget: 'on target',
    deviates: 'wide',
    short: `${step} short`,
    long: `${step} long`,
    left: `${step} to the left`,
    right: `${step} to the right`,
    lost: 'the shot was lost',
  };
  return `aimed at ${place}: ${falls[shot]}`;
}
