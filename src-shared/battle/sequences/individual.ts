import type { Rolling } from '../../dice/roll';
import type { IndividualRules } from '../../rules/schema/sequence';
import { blankName } from '../state/fog';
import { memoryOf } from '../state/sequence';
import type { Situation, Task, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import {
  initiativeOf,
  isFree,
  isPresent,
  presentUnits,
  sideName,
  typeOf,
  unitById,
} from '../state/units';
import { rankByLot, rulesOf, surprisedSide, type Sequence } from './sequence';

/** Units with the same `key` share one roll. It names the die, so that a new die is a new roll. */
function rollerOf(
  view: Situation,
  { die, rollsFor }: IndividualRules,
  unit: Unit,
): { key: string; who: string } {
  const army = sideName(view, unit.side);
  // To share a roll would give away what it is.
  if (unit.concealed)
    return {
      key: `d${die} unit ${unit.id}`,
      who: unit.concealed === 'blank' ? blankName(unit) : unit.name,
    };
  switch (rollsFor[unit.side]) {
    case 'unit':
      return { key: `d${die} unit ${unit.id}`, who: unit.name };
    case 'kind':
      return {
        key: `d${die} side ${unit.side} ${unit.type}`,
        who: `${army} ${typeOf(view, unit).name}`,
      };
    case 'side':
      return { key: `d${die} side ${unit.side}`, who: army };
  }
}

/** The ranking stands until a unit comes on or a total changes. */
function* rankUnits(run: Transaction): Rolling<void> {
  const view = run.state;
  const rules = rulesOf(view, 'individual');
  const rollFor = (key: string): number | undefined => memoryOf(run.state, 'individual').rolls[key];
  const units = presentUnits(view);
  for (const unit of units) {
    const { key, who } = rollerOf(view, rules, unit);
    if (rollFor(key) !== undefined) continue;
    const secrecy = unit.concealed === 'hidden' && { secretOf: unit.side };
    const dice = yield {
      ...secrecy,
      kind: 'dice',
      id: `initiative ${key}`,
      who,
      purpose: 'initiative',
      count: 1,
      faces: rules.die,
    };
    run.emit({
      type: 'initiativeThrown',
      key,
      who,
      side: unit.side,
      dice,
      faces: rules.die,
      ...secrecy,
    });
  }
  const totalOf = (unit: Unit): number =>
    (rollFor(rollerOf(view, rules, unit).key) ?? 0) + initiativeOf(view, unit);
  const had = new Map(memoryOf(view, 'individual').ranking.map((one) => [one.unit, one.total]));
  if (units.every((unit) => had.get(unit.id) === totalOf(unit))) return;
  const ranked = yield* rankByLot(units, (unit) => -totalOf(unit), 'who acts first');
  const ranking = ranked.map((unit) => ({ unit: unit.id, total: totalOf(unit) }));
  run.emit({ type: 'ranked', ranking });
}

/** This turn's order of play: the ranking, but with a surprised side after everyone else. */
export function orderOfPlay(view: Situation): { unit: Unit; total: number }[] {
  const last = surprisedSide(view);
  return memoryOf(view, 'individual')
    .ranking.map(({ unit, total }) => ({ unit: unitById(view, unit), total }))
    .filter(({ unit }) => isPresent(unit))
    .sort((a, b) => Number(a.unit.side === last) - Number(b.unit.side === last));
}

function ready(view: Situation): Unit[] {
  const { current } = memoryOf(view, 'individual');
  const units = current === null ? [] : [unitById(view, current)];
  return units.filter(isFree);
}

function callNext(run: Transaction): Task[] {
  if (ready(run.state).length > 0) return [];
  const next = orderOfPlay(run.state).find(({ unit }) => isFree(unit))?.unit;
  if (!next) return [{ do: 'beginTurn' }];
  run.emit({ type: 'unitBegan', unit: next.id, side: next.side });
  return [];
}

/** Units act one at a time, from the highest roll plus Initiative to the lowest. */
export const individual: Sequence = {
  opening: () => ({ kind: 'individual', rolls: {}, ranking: [], current: null }),

  *openTurn(run) {
    yield* rankUnits(run);
    return callNext(run);
  },

  ready,

  onOrder: (_run, order) => [{ do: 'move', orders: [order] }],

  onPass: ({ state }) => [{ do: 'move', orders: ready(state).map(({ id }) => ({ unit: id })) }],

  carryOn: callNext,
};
