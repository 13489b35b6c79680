import { z } from 'zod';
import { owedSchema, rollSchema } from '../../dice/requests';
import { shallowCopy } from '../../util/copy';
import { actionSchema } from './actions';
import { eventSchema } from './events';
import { stateSchema, type BattleState } from './state';
import { taskSchema } from './tasks';

/** One action and all that came of it, which is enough to replay it with no rule. */
export const entrySchema = z.strictObject({
  action: actionSchema,
  rolls: z.array(rollSchema),
  events: z.array(eventSchema),
  /** Where the app's dice stand afterwards, if it rolled any. */
  generator: stateSchema.shape.generator.optional(),
  /** Play stopped for a roll or an answer, so the next entry belongs to the same action. */
  pending: z
    .strictObject({
      owed: owedSchema,
      /**
       * The tasks still to do, and the rolls kept for them. They are left out when no task was
       * finished, or a large phase would be written out again for each die typed.
       */
      work: z.strictObject({ agenda: z.array(taskSchema), rolled: z.array(rollSchema) }).optional(),
    })
    .optional(),
});
export type LogEntry = z.infer<typeof entrySchema>;

/** Completes a state whose events are recorded with the entry's dice and pending work. */
export function withPending(
  state: BattleState,
  { rolls, generator, pending }: Omit<LogEntry, 'action' | 'events'>,
): BattleState {
  const next = generator ? shallowCopy(state, { generator }) : state;
  if (!pending) return state.owed ? { ...next, owed: null, rolled: [], agenda: [] } : next;
  return { ...next, owed: pending.owed, rolled: [...state.rolled, ...rolls], ...pending.work };
}
