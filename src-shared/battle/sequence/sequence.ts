import type { Rolling } from '../../dice/roll';
import type { Order } from '../../model/order';
import type { Setting } from '../../model/scenario';
import type { Proceedings } from '../proceedings';
import type { BattleView, SequenceState, Task, Unit } from '../state';

/** A way of taking turns. It says who acts and when, and knows no board. Steps return what follows. */
export interface Sequence {
  opening(setting: Setting): SequenceState;
  /** Once the turn's planned fire has landed. */
  openTurn(run: Proceedings): Rolling<Task[]>;
  /** The units that may be given an order now. All belong to the side that is acting. */
  ready(view: BattleView): Unit[];
  onOrder(run: Proceedings, order: Order): Task[];
  /** The acting side gives up the orders that it has left. */
  onPass(run: Proceedings): Task[];
  /** Once a list of orders has been carried out. */
  carryOn(run: Proceedings): Task[];
}
