import { battlefieldOf } from '../battlefield/battlefields';
import type { Unit } from '../state/pieces';
import { Transaction } from '../state/transaction';
import { byUnitId } from '../state/units';

/** A unit that finds no room waits for the next turn. */
export function bringOn(run: Transaction, units: Unit[]): void {
  for (const unit of units) {
    const entry =
      unit.arrival && battlefieldOf(run.state).entryFor(run.state, unit, unit.arrival.square);
    if (entry) run.emit({ type: 'arrived', unit: unit.id, ...entry });
  }
}

export function bringOnReinforcements(run: Transaction): void {
  const { units, turn } = run.state;
  const due = Object.values(units).filter(
    ({ arrival }) => arrival !== null && arrival.turn <= turn,
  );
  bringOn(run, due.sort(byUnitId));
}
