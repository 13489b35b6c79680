// What happens between one turn and the next, in order: time, planned fire, and reinforcements.
import type { Rolling } from '../../dice/roll';
import { SIDES } from '../../rules/schema/side';
import { battlefieldOf } from '../battlefield/battlefields';
import { offBoardContext, type FightContext } from '../fighting/context';
import { clearMarkers } from '../fighting/effects';
import type { Engagement } from '../fighting/engagement';
import { plannedFireOn, rollShot, shotPool } from '../fighting/fallOfShot';
import { rollEngagements } from '../fighting/fight';
import { verdictAtTurnLimit } from '../fighting/victory';
import { isSurprised } from '../sequences/sequence';
import { adoptSequence } from '../sequences/sequences';
import type { Landing, Plot, Situation, Task } from '../state/state';
import type { Transaction } from '../state/transaction';
import { byUnitId } from '../state/units';
import { takeResults } from './results';

export function* beginTurn(run: Transaction): Rolling<Task[]> {
  const { turn, setting, units } = run.state;
  if (turn >= setting.turnLimit) {
    yield* battlefieldOf(run.state).settleObjectives(run);
    run.emit({ type: 'ended', verdict: verdictAtTurnLimit(run.state) });
    return [];
  }
  clearMarkers(run, Object.values(units), 'turn');
  run.emit({ type: 'turnBegan', turn: turn + 1 });
  adoptSequence(run);
  for (const side of SIDES) if (isSurprised(run.state, side)) run.emit({ type: 'surprised', side });
  return [{ do: 'landFire' }, { do: 'openTurn' }];
}

export function firerOf(view: Situation, { source, side }: Plot): FightContext {
  if (source.kind === 'offBoard') return offBoardContext(side);
  return battlefieldOf(view).contextOf(view, { unit: source.unit });
}

/** Rolls the fall of shot for all the fire that is due. */
export function* landFire(run: Transaction): Rolling<Task[]> {
  // From before any of it lands, since a gun that acted twice has two plots to range in.
  const view = run.state;
  const battlefield = battlefieldOf(view);
  const landings: Landing[] = [];
  for (const plot of view.plots.filter(({ turn }) => turn === view.turn)) {
    const firer = firerOf(view, plot);
    const pool = shotPool(view, plot, firer, yield* battlefield.isObserved(view, plot, firer));
    const { shot, readings } = yield* rollShot(view, firer, pool);
    const landing = battlefield.landingOf(view, plot, shot ?? 'onTarget');
    landings.push(landing);
    run.emit({ type: 'shotFell', ...landing, pool, readings });
  }
  if (landings.length === 0) return [];
  return battlefield.asksPlayers ? [{ do: 'strike', landings }] : yield* strike(run, landings);
}

/** All the fire strikes together, on whoever is there. */
export function* strike(run: Transaction, landings: Landing[]): Rolling<Task[]> {
  const view = run.state;
  const fights: Engagement[] = [];
  for (const landing of landings) {
    const firer = firerOf(view, landing.plot);
    const targets = yield* battlefieldOf(view).underFire(view, landing, firer);
    fights.push(...targets.map((target) => plannedFireOn(view, landing.plot, firer, target)));
  }
  return yield* takeResults(run, fights, yield* rollEngagements(run, fights));
}

/** A unit that is due and finds no room waits for the next turn. */
export function bringOnReinforcements(run: Transaction): void {
  const waiting = Object.values(run.state.units).filter(({ arrival }) => arrival !== null);
  for (const unit of waiting.sort(byUnitId)) {
    const { arrival } = unit;
    if (!arrival || arrival.turn > run.state.turn) continue;
    const entry = battlefieldOf(run.state).entryFor(run.state, unit, arrival.square);
    if (entry) run.emit({ type: 'arrived', unit: unit.id, ...entry });
  }
}
