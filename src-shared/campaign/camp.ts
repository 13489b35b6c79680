// Between battles the carried units stand on a table of their own, with no board. Recovery is a
// moment there, so it has the dice, odds, choices, log and undo of any other.
import { emptyTable, setUpUmpired } from '../battle/engine/setUp';
import { foreseeMoments } from '../battle/foresight/moments';
import { act, begin, type Battle } from '../battle/history/history';
import type { Action } from '../battle/state/actions';
import { subjectOf } from '../battle/state/forces';
import type { BattleState, Situation } from '../battle/state/state';
import { findUnit } from '../battle/state/units';
import { viewFor } from '../battle/view';
import type { Forecast } from '../combat/mechanic';
import { seededChance } from '../dice/generator';
import { BEST_PLAYER, playerFor } from '../opponent/players';
import type { Campaign, Carried, Fortunes, Fought, Progress } from '../rules/schema/campaign';
import type { Ruleset } from '../rules/schema/ruleset';
import type { Placement } from '../rules/schema/scenario';
import { SIDES } from '../rules/schema/side';
import { LIMITS } from '../util/limits';
import { unwrap } from '../util/result';
import { fortuneOf, freshFortunes, keyOf, withCadres, withCounters } from './fortunes';
import { isEnding, stopNow } from './road';
import { DEED_COUNTERS, campRules, fullStrength, recoveryMoments, type Deed } from './rules';

function deedsOf(unit: Carried, { winner, inflicted, after }: Fought): Record<Deed, number> {
  return {
    fought: Number(Object.hasOwn(inflicted, unit.id)),
    won: Number(winner === unit.side),
    inflicted: Math.min(LIMITS.counter, inflicted[unit.id] ?? 0),
    reformed: Number(fortuneOf(after, unit).sp === 0),
  };
}

function deedCounters({ units }: Campaign, last: Fought | undefined): Fortunes['counters'] {
  if (!last) return {};
  return Object.fromEntries(
    units.flatMap((unit) =>
      DEED_COUNTERS.map((counter) => [keyOf(counter, unit), deedsOf(unit, last)[counter.id]]),
    ),
  );
}

function layOut(progress: Progress, recovers: boolean, seed: number): BattleState {
  const { plan, fought, fortunes } = progress;
  // One side rolls for all its units, and then the other.
  const moments = recoveryMoments(recovers ? plan.recovery : null).flatMap((moment) =>
    SIDES.map((side) => ({ ...moment, side })),
  );
  const ruleset: Ruleset = { ...campRules(plan), moments };
  const table = emptyTable(ruleset);
  const living = plan.units.filter((unit) => fortuneOf(fortunes, unit).sp > 0);
  const place = (unit: Carried): Placement => ({
    ...unit,
    command: null,
    facing: 'north',
    at: 'A1',
    arrives: null,
    sp: fullStrength(plan, unit),
    markers: fortuneOf(fortunes, unit).markers,
  });
  const [first, second] = SIDES.map((side) => plan.sides[side]);
  const state = setUpUmpired(
    {
      ...table,
      id: plan.id,
      name: plan.name,
      sides: [
        { ...table.sides[0], ...first },
        { ...table.sides[1], ...second },
      ],
      units: living.map(place),
    },
    seed,
  );
  // Each keeps its full strength as its start, which is what `Regain` stops at.
  const units = Object.values(state.units).map((unit) => {
    const sp = Math.min(unit.sp, fortuneOf(fortunes, unit).sp);
    return [unit.id, { ...unit, sp }] as const;
  });
  const counters = { ...fortunes.counters, ...deedCounters(plan, fought.at(-1)) };
  return withCounters({ ...state, units: Object.fromEntries(units), campaign: progress }, counters);
}

/**
 * The camp after these battles. It waits for the first roll to recover, so that the odds can be
 * read before it. Nobody recovers before the first battle, or after the last.
 */
export function makeCamp(plan: Campaign, fought: Fought[], seed: number): Battle {
  const last = fought.at(-1);
  const recovers = last !== undefined && !isEnding(stopNow({ plan, fought }));
  const left = last?.after ?? freshFortunes(plan);
  const fortunes = recovers ? withCadres(plan, left) : left;
  const progress: Progress = { stage: 'camp', fought, fortunes, plan };
  return begin(layOut(progress, recovers, seed), { then: 'table' });
}

export function isCamp({ campaign }: Pick<BattleState, 'campaign'>): boolean {
  return campaign?.stage === 'camp';
}

/** The odds of one unit's recovery; `null` if it makes none. */
export function recoveryOdds(camp: Situation, id: string): Forecast | null {
  const unit = findUnit(camp, id);
  return (unit && foreseeMoments(camp, 'battleStart', subjectOf(unit))[0]?.forecast) ?? null;
}

/** A side's choice is the veteran's. Of the ground, which a camp lacks, the first answer will do. */
function answerIn({ state }: Battle): Action {
  const side = state.owed?.kind === 'question' ? state.owed.side : undefined;
  if (side === undefined) return { type: 'answer', choice: 1 };
  return playerFor(BEST_PLAYER, false)(viewFor(side, state), seededChance(0));
}

/** The app makes every roll and every choice that is left. */
export function settleCamp(camp: Battle): Battle {
  let battle = camp;
  while (battle.state.owed) {
    const isRoll = battle.state.owed.kind === 'dice';
    battle = unwrap(act(battle, isRoll ? { type: 'roll', dice: null } : answerIn(battle)));
  }
  return battle;
}
