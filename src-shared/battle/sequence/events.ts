import { z } from 'zod';
import { id as unit, side } from '../../model/fields';
import { event } from '../eventShape';
import {
  cardSchema,
  declarationSchema,
  rankingSchema,
  scheduleSchema,
  sequenceStateSchema,
} from './memory';

export const sequenceEventSchema = z.discriminatedUnion('type', [
  event('sequenceChanged', { sequence: sequenceStateSchema }),
  event('surprised', { side }),
  /** It is this one unit's go, to act or to declare. */
  event('unitBegan', { unit, side }),
  /** `key` says which units share the roll. */
  event('initiativeThrown', {
    key: z.string(),
    who: z.string(),
    side,
    dice: z.array(z.int()),
    faces: z.int(),
  }),
  event('ranked', { ranking: rankingSchema }),
  event('deckShuffled', { deck: z.array(cardSchema), jokers: z.int() }),
  event('cardDrawn', { card: cardSchema }),
  event('jokerDrawn', {}),
  event('phasesSet', { chart: z.string(), phases: z.int(), schedule: scheduleSchema }),
  /** `order` is the order of declaration. */
  event('phaseBegan', { phase: z.int(), order: z.array(unit) }),
  event('declared', { unit, side, order: declarationSchema }),
  event('phaseClosed', { phase: z.int() }),
]);
export type SequenceEvent = z.infer<typeof sequenceEventSchema>;

const TYPES = new Set<string>(sequenceEventSchema.options.map(({ shape }) => shape.type.value));

export function isSequenceEvent(one: { type: string }): one is SequenceEvent {
  return TYPES.has(one.type);
}
