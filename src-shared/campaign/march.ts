// From a camp to a battle, and from a battle to the next camp.
import type { DiceSupply } from '../battle/engine/agenda';
import { setUp, setUpUmpired } from '../battle/engine/setUp';
import { standingOf } from '../battle/fighting/victory';
import { begin, type Battle } from '../battle/history/history';
import { standingLog } from '../battle/history/retake';
import type { BattleState } from '../battle/state/state';
import { hasComeOn } from '../battle/state/units';
import { describeVerdict } from '../present/narration/verdicts';
import { reportOf } from '../present/report/report';
import type { CampaignBattle, Fortunes, Fought, Progress } from '../rules/schema/campaign';
import type { Scenario } from '../rules/schema/scenario';
import type { Seats } from '../rules/schema/seat';
import { SIDES, type Side } from '../rules/schema/side';
import { assertDefined } from '../util/result';
import { listed } from '../util/words';
import { makeCamp } from './camp';
import { fieldedAs, emptySides, fielded, fortunesIn, withCounters } from './fortunes';
import { isEnding, stopNow } from './road';

export function progressOf({ campaign }: BattleState): Progress {
  return assertDefined(campaign, 'a campaign');
}

/** As things stand in a camp or a battle. */
export function fortunesNow(state: BattleState): Fortunes {
  const { plan, fortunes } = progressOf(state);
  return fortunesIn(state, plan, fortunes);
}

function battleDue(progress: Progress): CampaignBattle {
  const stop = stopNow(progress);
  return assertDefined(isEnding(stop) ? null : stop, 'a battle to fight');
}

/** The battle that follows a camp, with the units as they have recovered. */
export function nextScenario(camp: BattleState): Scenario {
  const progress = progressOf(camp);
  return fielded(progress.plan, battleDue(progress), fortunesNow(camp));
}

/** `scenario` is the next one, perhaps deployed afresh. With no seats, it is for a real table. */
export function layOutBattle(
  camp: BattleState,
  scenario: Scenario,
  seed: number,
  seats: Seats | null,
): BattleState {
  const fortunes = fortunesNow(camp);
  const table = seats ? setUp(scenario, seed, seats) : setUpUmpired(scenario, seed);
  const campaign: Progress = { ...progressOf(camp), stage: 'battle', fortunes };
  return withCounters({ ...table, campaign }, fortunes.counters);
}

export function leaveCamp(
  camp: BattleState,
  scenario: Scenario,
  seed: number,
  seats: Seats | null,
  supply?: DiceSupply,
): Battle {
  return begin(layOutBattle(camp, scenario, seed, seats), supply);
}

/** By unit, the SP lost by the enemies that it had just struck, or been struck by. */
function lossesInflicted(battle: Battle): Map<string, number> {
  const inflicted = new Map<string, number>();
  const enemyOf = new Map<string, string | null>();
  for (const { events, pending } of standingLog(battle)) {
    for (const event of events) {
      if (event.type === 'turnBegan') enemyOf.clear();
      if (event.type === 'struck') {
        const [striker, target] = [event.striker.unit, event.target.unit];
        if (target) enemyOf.set(target, striker);
        if (striker && !enemyOf.has(striker)) enemyOf.set(striker, target);
      }
      if (event.type !== 'spLost') continue;
      const enemy = enemyOf.get(event.unit);
      const isFoe =
        enemy && battle.state.units[enemy]?.side !== battle.state.units[event.unit]?.side;
      if (isFoe) inflicted.set(enemy, (inflicted.get(enemy) ?? 0) + event.sp);
    }
    if (!pending) enemyOf.clear();
  }
  return inflicted;
}

function recordOf(battle: Battle): Fought {
  const { state } = battle;
  const progress = progressOf(state);
  const verdict = assertDefined(state.verdict, 'a verdict');
  const inflicted = lossesInflicted(battle);
  const onField = progress.plan.units.filter(({ id }) => {
    const unit = fieldedAs(state, id);
    return unit && hasComeOn(unit);
  });
  const lossOf = (side: Side): Fought['losses'][Side] => {
    const { lostSp, startSp } = standingOf(state, side);
    return { lost: lostSp, of: startSp };
  };
  return {
    battle: battleDue(progress).id,
    winner: verdict.winner,
    turns: state.turn,
    outcome: describeVerdict(state, verdict),
    losses: [lossOf(0), lossOf(1)],
    turningPoints: reportOf(battle).turningPoints.map(({ turn, title, text }) => ({
      turn,
      title,
      text,
    })),
    inflicted: Object.fromEntries(
      onField.map(({ id }) => [id, inflicted.get(fieldedAs(state, id)?.id ?? id) ?? 0]),
    ),
    before: progress.fortunes,
    after: fortunesNow(state),
  };
}

/** The camp that follows a battle that is over. */
export function campAfter(battle: Battle, seed: number): Battle {
  const { plan, fought } = progressOf(battle.state);
  return makeCamp(plan, [...fought, recordOf(battle)], seed);
}

/** Why the next battle cannot be fought, and who gains by that; `null` if it can be. */
export function walkoverIn(camp: BattleState): Pick<Fought, 'winner' | 'outcome'> | null {
  const empty = emptySides(nextScenario(camp));
  if (empty.length === 0) return null;
  const names = listed(empty.map((side) => progressOf(camp).plan.sides[side].name));
  const winner = SIDES.find((side) => !empty.includes(side)) ?? null;
  return { winner, outcome: `${names} had nobody left to put in the field.` };
}

/** The next camp, when the battle before it is lost without a fight. */
export function campAfterWalkover(camp: BattleState, seed: number): Battle {
  const progress = progressOf(camp);
  const [fortunes, none] = [fortunesNow(camp), { lost: 0, of: 0 }];
  const record: Fought = {
    battle: battleDue(progress).id,
    ...assertDefined(walkoverIn(camp), 'a side with no units'),
    turns: 0,
    losses: [none, none],
    turningPoints: [],
    inflicted: {},
    before: fortunes,
    after: fortunes,
  };
  return makeCamp(progress.plan, [...progress.fought, record], seed);
}
