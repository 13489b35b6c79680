import { z } from 'zod';
import { poolSchema } from '../../combat/pool';
import { lookupWorkingSchema } from '../../combat/working';
import { id as unit, side } from '../../model/fields';
import { SHOTS } from '../../model/table';
import { event } from '../eventShape';
import { barrageSchema } from '../state';

/** What happens only in a game with no board. */
export const umpireEventSchema = z.discriminatedUnion('type', [
  event('fellBack', { unit, kind: z.enum(['retire', 'retreat']), squares: z.int() }),
  /** `barrage` is `null` for a viewer from whom it is hidden. */
  event('barragePlanned', { unit, side, barrage: barrageSchema.nullable() }),
  /** `index` is its place in the state's list. */
  event('barrageFell', {
    index: z.int(),
    barrage: barrageSchema,
    shot: z.enum(SHOTS),
    pool: poolSchema,
    readings: z.array(lookupWorkingSchema),
  }),
  /** `aim` tells one salvo of off-board fire from another. A gun's aim stays its side's secret. */
  event('barrageCancelled', {
    index: z.int(),
    gun: unit.nullable(),
    side,
    aim: barrageSchema.pick({ place: true, turn: true }).optional(),
  }),
]);
export type UmpireEvent = z.infer<typeof umpireEventSchema>;

const TYPES = new Set<string>(umpireEventSchema.options.map(({ shape }) => shape.type.value));

export function isUmpireEvent(one: { type: string }): one is UmpireEvent {
  return TYPES.has(one.type);
}
