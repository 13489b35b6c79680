import { momentsAt, possibleAt, procedureOf } from '../../battle/fighting/moments';
import { WHOLE_GAME } from '../../battle/state/forces';
import { mechanicOf } from '../../combat/mechanics';
import { inputsIn, type Input } from '../../rules/formulas/inputs';
import type { Direction } from '../../rules/schema/direction';
import type { Harm } from '../../rules/schema/effect';
import type { Condition } from '../../rules/schema/modifier';
import type { Moment } from '../../rules/schema/moment';
import { allowsSharing } from '../../rules/schema/movement';
import type { Ruleset } from '../../rules/schema/ruleset';
import { NEIGHBOUR_COUNTS } from '../../rules/schema/values';
import { groupedBy } from '../../util/lists';
import { memoize } from '../../util/memoize';
import { passedOnBy } from './supposed';

/** Which rules about other units, orders and victory a ruleset uses. The computer spends no thought on the rest. */
export interface RulesInPlay {
  /** Friends may stand on one square. */
  shares: boolean;
  /** Who stands with or beside a unit changes its odds, by a count of them or by joining it. */
  supports: boolean;
  combines: boolean;
  /** It can be worth a unit's whole activation to stand in the way of an enemy's fall-back. */
  cutsOff: boolean;
  /** A fight can be judged only on a table where everyone has been moved into place. */
  needsWholeTable: boolean;
  /** Something about the commanders matters, such as their ratings or their fall, and their distance. */
  readsCommanders: boolean;
  readsDistance: boolean;
  /** A test before an action can end the go of other units, or give extra moves. */
  testsEndGo: boolean;
  testsGiveMoves: boolean;
  /** Something befalls a unit that is charged, or one that has lost SP and still stands. */
  testsCharges: boolean;
  testsLosses: boolean;
  /** The names of the procedures that can win or lose the battle at some moment. */
  goals: string[];
  /** One moment for each time and subject at which a counter is scored or the battle decided. */
  scoring: Moment[];
}

type Read = Pick<Input, 'kind' | 'id' | 'of'>;

/** All that any table, procedure, modifier, moment or price reads. */
const inputsRead = memoize((ruleset: Ruleset): readonly Read[] => {
  const { modifiers, tables, procedures, moments, orders } = ruleset;
  const readBy = (condition: Condition): readonly Read[] => {
    if (condition.test === 'formula') return inputsIn(ruleset, condition.formula);
    if (condition.test === 'marker') return [{ kind: 'marker', id: condition.marker }];
    return condition.test === 'neighbours' ? [{ kind: 'fact', id: condition.count }] : [];
  };
  const formulas = [orders?.cost, ...moments.map(({ when }) => when)];
  return [
    ...modifiers.flatMap(({ when }) => when.flatMap(readBy)),
    ...[...tables, ...procedures].flatMap((method) => mechanicOf(method).reads(method, ruleset)),
    ...formulas.flatMap((source) => (source === undefined ? [] : inputsIn(ruleset, source))),
  ];
});

/** A force's stat is that of its best commander. */
function isOfCommanders({ kind, id, of }: Read): boolean {
  if (kind === 'fact') return ['commanderDistance', 'commanders', 'lostCommanders'].includes(id);
  return of !== undefined && (kind === 'stat' || kind === 'builtIn');
}

export function isRead(ruleset: Ruleset, kind: Input['kind'], id: string): boolean {
  return inputsRead(ruleset).some((input) => input.kind === kind && input.id === id);
}

/** Everything that a moment might do, to its subject or to others. */
function harmsAt(moment: Moment, ruleset: Ruleset): Harm[] {
  return possibleAt(moment, ruleset).flatMap((harm) => [
    harm,
    ...passedOnBy(WHOLE_GAME, harm).map((share) => share.harm),
  ]);
}

function canDirect(moment: Moment, ruleset: Ruleset, ...kinds: Direction['kind'][]): boolean {
  return harmsAt(moment, ruleset).some(({ directions = [] }) =>
    directions.some(({ kind }) => kinds.some((one) => one === kind)),
  );
}

/** Whether it stops other units from acting. */
export function endsGo({ directions = [] }: Harm): boolean {
  return directions.some((one) =>
    one.kind === 'passedOn'
      ? (one.to === 'command' || one.to === 'side') && ['hold', 'endGo'].includes(one.effect.kind)
      : one.kind === 'endGo',
  );
}

function scores(moment: Moment, ruleset: Ruleset): boolean {
  const counted = harmsAt(moment, ruleset).flatMap(({ counters = {}, directions = [] }) => [
    ...Object.keys(counters),
    ...directions.flatMap((one) => (one.kind === 'setCounter' ? one.counter : [])),
  ]);
  const decides = canDirect(moment, ruleset, 'win', 'lose');
  return decides || counted.some((id) => id !== ruleset.orders?.counter);
}

function scoringMoments(ruleset: Ruleset): Moment[] {
  const all = (['afterLoss', 'turnEnd', 'turnStart', 'goStart'] as const)
    .flatMap((at) => momentsAt(ruleset, at))
    .filter((moment) => scores(moment, ruleset));
  return [...groupedBy(all, (moment) => `${moment.at} ${moment.for}`).values()].map(([one]) => one);
}

export const rulesInPlay = memoize((ruleset: Ruleset): RulesInPlay => {
  const { joins, combine, zoneBlocks, fallBack } = ruleset.movement;
  const { penalty } = ruleset.switches.blocked;
  const shares = allowsSharing(ruleset.movement);
  const supports =
    joins !== null || Object.keys(NEIGHBOUR_COUNTS).some((id) => isRead(ruleset, 'fact', id));
  const deciding = ruleset.moments.filter((moment) => canDirect(moment, ruleset, 'win', 'lose'));
  const tests = momentsAt(ruleset, 'beforeAction');
  const cutsOff = penalty === 'effect' || (zoneBlocks && penalty !== 'nothing');
  return {
    shares,
    supports,
    combines: combine.length > 0,
    cutsOff,
    needsWholeTable: shares || supports || cutsOff || zoneBlocks || fallBack !== 'away',
    readsCommanders: inputsRead(ruleset).some(isOfCommanders),
    readsDistance: isRead(ruleset, 'fact', 'commanderDistance'),
    testsEndGo: tests.some((moment) => possibleAt(moment, ruleset).some(endsGo)),
    testsGiveMoves: tests.some((moment) => canDirect(moment, ruleset, 'extraMoves')),
    testsCharges: momentsAt(ruleset, 'charged').length > 0,
    testsLosses: momentsAt(ruleset, 'afterLoss').some((moment) => moment.for === 'unit'),
    goals: [...new Set(deciding.map((moment) => procedureOf(moment, ruleset).name))],
    scoring: scoringMoments(ruleset),
  };
});
