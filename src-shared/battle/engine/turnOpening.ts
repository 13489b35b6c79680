// What happens between one turn and the next, in order: the moments that end it, time, planned fire,
// reinforcements, and the moments that start the next.
import type { Rolling } from '../../dice/roll';
import { knowsDirections } from '../../rules/directionWords';
import { SIDES } from '../../rules/schema/side';
import { battlefieldOf } from '../battlefield/battlefields';
import { offBoardContext, type FightContext } from '../fighting/context';
import { clearMarkers } from '../fighting/effects';
import type { Engagement } from '../fighting/engagement';
import { plannedFireOn, rollShot, shotPool } from '../fighting/fallOfShot';
import { rollEngagements } from '../fighting/fight';
import { momentsDue } from '../fighting/moments';
import { verdictAtTurnLimit } from '../fighting/victory';
import { isSurprised } from '../sequences/sequence';
import { adoptSequence } from '../sequences/sequences';
import { discardEvent, goneFrom } from '../state/cards';
import { reveal } from '../state/fog';
import { forcesIn, isMarked, unitsOf, WHOLE_GAME } from '../state/forces';
import type { Landing, Plot, Situation, Task } from '../state/state';
import type { Transaction } from '../state/transaction';
import { isPresent } from '../state/units';
import { takeResults } from './results';

export function* beginTurn(run: Transaction): Rolling<Task[]> {
  const ending = run.state.turn > 0 ? momentsDue(run.state, 'turnEnd') : [];
  return ending.length > 0 ? [...ending, { do: 'nextTurn' }] : yield* nextTurn(run);
}

/** A marker that a whole force has, such as Rain, is cleared for all of it in one breath. */
function clearTurnMarkers(run: Transaction): void {
  const { ruleset } = run.state;
  const markers = knowsDirections(ruleset)
    ? ruleset.markers.filter(({ clears }) => clears === 'turn')
    : [];
  for (const { id: marker } of markers) {
    for (const kind of ['game', 'side', 'command'] as const) {
      for (const force of forcesIn(run.state, WHOLE_GAME, kind)) {
        const isShared =
          isMarked(run.state, force, marker) &&
          unitsOf(run.state, force).filter(isPresent).length > 1;
        if (isShared) run.emit({ type: 'forceMarked', force, marker, on: false });
      }
    }
  }
  clearMarkers(run, Object.values(run.state.units), 'turn');
}

function resetForTurn(run: Transaction): void {
  const { counters, decks } = run.state.ruleset;
  const reset = counters.filter(({ resets }) => resets).map(({ id }) => id);
  if (reset.length > 0) run.emit({ type: 'countersReset', counters: reset });
  for (const deck of decks.filter(({ reshuffle }) => reshuffle === 'turn')) {
    for (const side of SIDES) {
      if (Object.keys(goneFrom(run.state, deck, side)).length > 0)
        run.emit(discardEvent(deck, side, { gone: {}, reshuffled: true }));
    }
  }
}

export function* nextTurn(run: Transaction): Rolling<Task[]> {
  const { turn, setting } = run.state;
  if (turn >= setting.turnLimit) {
    yield* battlefieldOf(run.state).settleObjectives(run);
    run.emit({ type: 'ended', verdict: verdictAtTurnLimit(run.state) });
    return [];
  }
  clearTurnMarkers(run);
  run.emit({ type: 'turnBegan', turn: turn + 1 });
  resetForTurn(run);
  adoptSequence(run);
  for (const side of SIDES) if (isSurprised(run.state, side)) run.emit({ type: 'surprised', side });
  const view = run.state;
  // Where sides have no go of their own, the turn is one for both.
  const isOneGo = view.sequence.kind === 'individual' || view.sequence.kind === 'phased';
  return [
    ...(turn === 0 ? momentsDue(view, 'battleStart') : []),
    { do: 'landFire' },
    ...momentsDue(view, 'turnStart'),
    ...(isOneGo ? momentsDue(view, 'goStart') : []),
    { do: 'openTurn' },
  ];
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
  reveal(
    run,
    fights.map(({ defender }) => defender.unit?.id),
  );
  const real = fights.filter(({ defender }) => !defender.unit?.dummy);
  return yield* takeResults(run, real, yield* rollEngagements(run, real));
}
