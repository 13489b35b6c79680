import { z } from 'zod';
import { facing, id, name, side, square, whole } from '../../model/fields';
import { sequenceSchema } from '../../model/sequence';
import { event } from '../eventShape';
import { unitSchema } from '../state';

/** What a host may set on a unit. Anything left out stays as it is. */
export const amendmentSchema = z.strictObject({
  name: name.optional(),
  sp: whole(0, 99_999).optional(),
  markers: z.array(id).optional(),
  initiative: whole(0, 999).optional(),
  at: square.optional(),
  facing: facing.optional(),
});
export type Amendment = z.infer<typeof amendmentSchema>;

export const overruleEventSchema = z.discriminatedUnion('type', [
  event('amended', { unit: id, changes: amendmentSchema }),
  event('added', { unit: id, recruit: unitSchema }),
  event('removed', { unit: id }),
  event('objectiveAwarded', { index: z.int(), holder: side.nullable() }),
  event('noted', { text: z.string() }),
  event('turnRestarted', { sequence: sequenceSchema }),
  /** An army that had broken is broken no longer. */
  event('resumed', {}),
  /** All that happened from log entry `entry` until now is void, and the events that follow replace it. */
  event('retaken', { entry: z.int(), how: z.enum(['rolled', 'picked']) }),
]);
export type OverruleEvent = z.infer<typeof overruleEventSchema>;

const TYPES = new Set<string>(overruleEventSchema.options.map(({ shape }) => shape.type.value));

export function isOverruleEvent(one: { type: string }): one is OverruleEvent {
  return TYPES.has(one.type);
}
