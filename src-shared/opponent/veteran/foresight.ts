import { makeMoves } from '../../battle/battlefield/board/moves';
import { isPlaced, placedUnit } from '../../battle/movement/ground';
import { declaredOrders } from '../../battle/sequences/phased';
import type { Situation, Unit } from '../../battle/state/state';
import { rehearsal } from '../../battle/state/transaction';
import { unitById } from '../../battle/state/units';
import type { AttackOption } from '../survey/attacks';

export interface Foresight {
  /** The table as it will be once the moves declared so far are made. */
  view: Situation;
  /** The attacks declared so far, from where their units will then stand. */
  attacks: AttackOption[];
}

export function foresee(actual: Situation): Foresight {
  const orders = declaredOrders(actual).filter(({ unit }) => isPlaced(unitById(actual, unit)));
  if (orders.length === 0) return { view: actual, attacks: [] };
  const run = rehearsal(actual);
  const origins = makeMoves(run, orders);
  const view = run.state;
  const attacks = orders.flatMap(({ unit: id, deed }): AttackOption[] => {
    if (!deed || !('target' in deed)) return [];
    const [unit, target] = [placedUnit(view, id), unitById(view, deed.target)];
    const position = { unit, origin: origins[id] ?? unit.at, withdrew: false };
    return isPlaced(target) ? [{ position, kind: deed.kind, target }] : [];
  });
  return { view, attacks };
}

/** Whether a unit may yet be given an order before the turn ends. */
export function mayStillAct({ sequence }: Situation, unit: Unit): boolean {
  if (sequence.kind === 'cards') return true;
  if (sequence.kind !== 'phased') return !unit.acted;
  const later = sequence.schedule[unit.id]?.some((phase) => phase > sequence.phase) ?? false;
  return later || sequence.waiting.includes(unit.id);
}
