import {
  claimsByGoals,
  goalsOf,
  isJudgedBySight,
  type Goal,
  type GoalPart,
} from '../../battle/fighting/goals';
import { verdictAtTurnLimit } from '../../battle/fighting/victory';
import { foreseeMoments } from '../../battle/foresight/moments';
import type { Subject } from '../../battle/state/command';
import { counterKey, counterOf } from '../../battle/state/counters';
import { forceAround, forcesIn, holdersOf, subjectOf, WHOLE_GAME } from '../../battle/state/forces';
import type { Situation, Unit } from '../../battle/state/state';
import { armyOf, isPresent } from '../../battle/state/units';
import type { Moment } from '../../rules/schema/moment';
import type { Ruleset } from '../../rules/schema/ruleset';
import type { Objective } from '../../rules/schema/scenario';
import { otherSide, SIDES, type Side } from '../../rules/schema/side';
import type { Counter } from '../../rules/schema/values';
import { shallowCopy } from '../../util/copy';
import { bestOf, byId, sum } from '../../util/lists';
import { getOrCompute, memoize, memoizePair, recentValues, type Recent } from '../../util/memoize';
import { rulesInPlay } from './rulesInPlay';
import { standingOrderOf } from './standingOrders';
import { sharesOf, withCounters, withUnits } from './supposed';

// The computer knows no victory condition by name. It supposes a change to the table, such as a unit's
// fall, adds what the rules would then score, and measures how much nearer each side is to its goals.

/** In SP: the whole way to a goal, and meeting it. */
const WHOLE_WAY = 12;
const MET = 6;
/** What is scored in every turn is counted for this many. */
const TURNS_AHEAD = 2;

/** What a change to the table gains a side, and the name of the condition that it bears on most. */
export interface Stake {
  worth: number;
  name: string;
}

const NO_STAKE: Stake = { worth: 0, name: '' };

/** How well the first side stands, by the name of each condition. */
type Scores = Map<string, number>;

function nearness({ value, target, rises }: GoalPart): number {
  if (!rises) return 1 / (1 + Math.max(0, value - target));
  return value >= target ? 1 : Math.max(0, value) / Math.max(1, target);
}

/** Progress is that of one part alone, so the rest are heeded too. Nobody can hurry the clock. */
function worthOfGoal({ parts, progress }: Goal): number {
  if (progress === 1) return WHOLE_WAY + MET;
  const open = parts.filter(({ input }) => input?.id !== 'turn');
  return (WHOLE_WAY * (progress + sum(open.map(nearness)) / Math.max(1, open.length))) / 2;
}

function score(scores: Scores, name: string, side: Side, worth: number): void {
  scores.set(name, (scores.get(name) ?? 0) + (side === 0 ? worth : -worth));
}

function subjectsFor(table: Situation, { at, for: kind }: Moment, hurt?: Subject): Subject[] {
  if (at !== 'afterLoss') return kind === 'unit' ? [] : forcesIn(table, WHOLE_GAME, kind);
  if (!hurt) return [];
  return [kind === 'unit' ? hurt : forceAround(hurt, kind)];
}

/** The table with its counters changed as the moments would on average. Dice that end the battle go into `scores`. */
function afterMoments(table: Situation, when: Moment, subject: Subject, scores: Scores): Situation {
  const times = when.at === 'afterLoss' ? 1 : TURNS_AHEAD;
  const counters: Record<string, number> = {};
  const change = (id: string, on: Subject, by: (from: number) => number): void => {
    const counter = byId(table.ruleset.counters, id);
    for (const holder of holdersOf(table, counter, on)) {
      const [key, from] = [counterKey(counter, holder), counterOf(table, counter, holder)];
      if (key) counters[key] = Math.max(0, (counters[key] ?? from) + by(from));
    }
  };
  for (const { name, forecast } of foreseeMoments(table, when.at, subject)) {
    for (const { probability, ...outcome } of forecast.outcomes) {
      for (const { on, harm } of sharesOf(subject, outcome)) {
        for (const [id, by] of Object.entries(harm.counters ?? {}))
          change(id, on, () => probability * by * times);
        for (const one of harm.directions ?? []) {
          if (one.kind === 'setCounter')
            change(one.counter, on, (from) => probability * (one.to - from));
          const way = Number(one.kind === 'win') - Number(one.kind === 'lose');
          if (way !== 0 && on.side !== null && !isJudgedBySight(table, name))
            score(scores, name, on.side, way * probability * (WHOLE_WAY + MET));
        }
      }
    }
  }
  return withCounters(table, counters);
}

/** `hurt` is a unit that has just lost SP. */
function scoresOn(before: Situation, hurt?: Subject): Scores {
  const scores: Scores = new Map();
  let table = before;
  for (const when of rulesInPlay(before.ruleset).scoring) {
    for (const subject of subjectsFor(table, when, hurt))
      table = afterMoments(table, when, subject, scores);
  }
  for (const side of SIDES) {
    for (const goal of goalsOf(table, side))
      score(scores, goal.name, side, (goal.wins ? 1 : -1) * worthOfGoal(goal));
  }
  return scores;
}

/** What things are worth by the conditions that the rules add to the usual ones. */
export class Aims {
  private now: Scores | undefined;
  private readonly known = new Map<string, Stake>();

  constructor(private readonly view: Situation) {}

  private gainOn(table: Situation, side: Side, hurt?: Subject): Stake {
    const before = (this.now ??= scoresOn(this.view));
    const after = scoresOn(table, hurt);
    const gains = [...new Set([...before.keys(), ...after.keys()])].map((name) => ({
      name,
      worth: (side === 0 ? 1 : -1) * ((after.get(name) ?? 0) - (before.get(name) ?? 0)),
    }));
    const { name } = bestOf(gains, ({ worth }) => Math.abs(worth)) ?? NO_STAKE;
    return { name, worth: sum(gains.map(({ worth }) => worth)) };
  }

  /** Units that are alike share their answers. */
  private about(what: string, { id }: Unit, measure: (unit: Unit) => Stake): Stake {
    const unit = this.view.units[id];
    if (!unit) return NO_STAKE;
    const whose = this.view.ruleset.counters.some(({ of }) => of === 'unit') ? id : '';
    const key = `${what} ${whose} ${unit.side} ${unit.command} ${unit.type} ${unit.sp} ${unit.startSp} ${unit.markers.join()}`;
    return getOrCompute(this.known, key, () => measure(unit));
  }

  /** To its enemy. */
  ofLosing(whom: Unit, lost: number): Stake {
    return this.about(`lose ${lost}`, whom, (unit) => {
      const [sp, foe] = [Math.max(0, unit.sp - lost), otherSide(unit.side)];
      const enemy = armyOf(this.view, foe).find(isPresent)?.id;
      const hurt: Subject = {
        ...subjectOf(unit),
        lost,
        ...(enemy !== undefined && { enemy }),
        ...(sp === 0 && { hasFallen: true }),
      };
      return this.gainOn(withUnits(this.view, { ...unit, sp }), foe, hurt);
    });
  }

  /** Whether its fall would all but lose the battle, where that of another unit would not. */
  isVital(unit: Unit): boolean {
    const isDecisive = (one: Unit): boolean => this.ofLosing(one, one.sp).worth > MET;
    return isDecisive(unit) && !armyOf(this.view, unit.side).filter(isPresent).every(isDecisive);
  }

  ofLeaving(who: Unit): Stake {
    return this.about('leave', who, (unit) =>
      this.gainOn(withUnits(this.view, { ...unit, exited: true }), unit.side),
    );
  }

  /** Of taking it or, to its holder, of not losing it. */
  ofObjective({ square, holder }: Objective, side: Side): Stake {
    return getOrCompute(this.known, `hold ${square} ${side}`, () => {
      const taker = holder === side ? otherSide(side) : side;
      const objectives = this.view.objectives.map((one) =>
        one.square === square ? { ...one, holder: taker } : one,
      );
      return this.gainOn(shallowCopy(this.view, { objectives }), taker);
    });
  }

  /** Of one point more. */
  ofCounter(counter: Counter, whose: Unit): Stake {
    return this.about(`count ${counter.id}`, whose, (unit) => {
      const holder = { unit, side: unit.side };
      const more = {
        [counterKey(counter, holder) ?? '']: counterOf(this.view, counter, holder) + 1,
      };
      return this.gainOn(withCounters(this.view, more), unit.side);
    });
  }
}

/** The table with no unit on any square, and no orders in hand. Few conditions could tell the difference. */
function rollCall(view: Situation): [key: string, table: () => Situation] {
  const units = Object.values(view.units);
  const budget = `${view.ruleset.orders?.counter ?? ''} `;
  const counters = Object.entries(view.counters ?? {}).filter(([key]) => !key.startsWith(budget));
  const states = units.map(
    ({ id, type, side, command, sp, startSp, markers, arrival, exited, removed }) =>
      [id, type, side, command, sp, startSp, arrival?.turn, exited, removed, ...markers].join(),
  );
  const key = JSON.stringify([view.turn, states, counters, view.objectives, view.discards]);
  const table = (): Situation =>
    shallowCopy(withUnits(view, ...units.map((unit) => ({ ...unit, at: null }))), {
      counters: Object.fromEntries(counters),
    });
  return [key, table];
}

/** Most orders change nothing that a condition reads, so the answers last from one to the next. */
const recentAims = memoizePair<Ruleset, Situation['setting'], Recent<Aims>>(() => recentValues(2));

const aimsIn = memoize((view: Situation) => {
  const [key, table] = rollCall(view);
  return recentAims(view.ruleset, view.setting)(key, () => new Aims(table()));
});

/** `null` where battles are won only in the usual ways. */
export function aimsOf(view: Situation): Aims | null {
  return rulesInPlay(view.ruleset).goals.length > 0 ? aimsIn(view) : null;
}

/** Who would win if time ran out on the table as it stands. */
export function winnerOnTime(view: Situation): Side | null {
  const [claim] = aimsOf(view)
    ? claimsByGoals(shallowCopy(view, { turn: view.setting.turnLimit }), () => true)
    : [];
  return (claim ?? verdictAtTurnLimit(view)).winner;
}

/** The points that a side scores for each unit that leaves the board, if points count. */
export function pointsForLeaving({ setting, ruleset }: Situation, side: Side): number {
  return ruleset.victory.objectives === false ? 0 : (setting.sides[side].exit?.points ?? 0);
}

export function gainsByLeaving(view: Situation, unit: Unit): boolean {
  if (!view.setting.sides[unit.side].exit) return false;
  if (standingOrderOf(view, unit) === 'escape') return true;
  const worth = aimsOf(view)?.ofLeaving(unit).worth ?? 0;
  return worth > 0 || (worth > -MET && pointsForLeaving(view, unit.side) > 0);
}
