import { allSquares, distance } from '../../grid/square';
import type { Proceedings } from '../proceedings';
import { byUnitId } from '../units';
import { isClosedTo, unitAt } from './ground';

/** Each unit that is due comes on at its square or, if that is taken, the nearest that is free. */
export function bringOnReinforcements(run: Proceedings): void {
  for (const unit of Object.values(run.state.units).sort(byUnitId)) {
    const { arrival } = unit;
    const view = run.state;
    if (!arrival || arrival.turn > view.turn) continue;
    const [square] = allSquares(view.board)
      .filter((one) => !unitAt(view, one) && !isClosedTo(view, unit, one))
      .sort((a, b) => distance(a, arrival.square) - distance(b, arrival.square));
    if (square) run.emit({ type: 'arrived', unit: unit.id, square });
  }
}
