import { z } from 'zod';
import { chartSchema } from '../../model/chart';
import { facing, id, name, side, square, whole } from '../../model/fields';
import { sequenceSchema } from '../../model/sequence';
import type { Side } from '../../model/side';
import { event } from '../eventShape';
import { type BattleView, baselineSchema, unitSchema } from '../state';

/** What a host may set on a unit. Anything left out stays as it is. */
export const amendmentSchema = z.strictObject({
  name: name.optional(),
  sp: whole(0, 99_999).optional(),
  /** What its losses are counted from. Left out, it follows `sp` as `startAfter` says. */
  startSp: whole(1, 99_999).optional(),
  command: id.nullable().optional(),
  /** For a unit yet to come on, the turn on which it does. This turn means at once. */
  arrives: whole(1, 999).optional(),
  markers: z.array(id).optional(),
  initiative: whole(0, 999).optional(),
  /** For a unit yet to come on, where it does. */
  at: square.optional(),
  facing: facing.optional(),
});
export type Amendment = z.infer<typeof amendmentSchema>;

/** The unit had yet to come on, so only this side and the host may hear of the event. */
const secretOf = side.optional();

/** What an event about this unit needs to stay secret, even after the unit has come on. */
export function secrecyOf({ units }: BattleView, id: string): { secretOf?: Side } {
  const unit = units[id];
  return unit?.arrival ? { secretOf: unit.side } : {};
}

export const overruleEventSchema = z.discriminatedUnion('type', [
  event('amended', { unit: id, changes: amendmentSchema, baseline: baselineSchema, secretOf }),
  event('added', { unit: id, recruit: unitSchema }),
  event('removed', { unit: id, secretOf }),
  event('objectiveAwarded', { index: z.int(), holder: side.nullable() }),
  event('noted', { text: z.string() }),
  /** `charts` is given when the rules had none for this sequence. */
  event('turnRestarted', { sequence: sequenceSchema, charts: z.array(chartSchema).optional() }),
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
