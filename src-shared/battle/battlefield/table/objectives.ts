import { type Rolling, ask } from '../../../dice/roll';
import { SIDES } from '../../../rules/schema/side';
import type { Transaction } from '../../state/transaction';
import { sideName } from '../../state/units';

/** Objectives count only when time runs out, so that is the one time that the table is asked. */
export function* askObjectives(run: Transaction): Rolling<void> {
  const view = run.state;
  for (const [index, { name, holder: was }] of view.objectives.entries()) {
    const choices = [was, ...[...SIDES, null].filter((side) => side !== was)].map(
      (side) => [side === null ? 'Nobody' : sideName(view, side), side] as const,
    );
    const holder = yield* ask(`holder ${index}`, `Time is up. Who holds ${name}?`, choices);
    if (holder !== was) run.emit({ type: 'objectiveAwarded', index, holder });
  }
}
