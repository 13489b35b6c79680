import { z } from 'zod';
import { id } from '../../model/fields';
import { memberSchema, partySchema } from '../../model/party';
import { event } from '../eventShape';
import { baselineSchema } from '../state';

const who = { unit: id, member: id, name: z.string() };

export const partyEventSchema = z.discriminatedUnion('type', [
  /** The unit's `spLost` follows, for all its wounds together. */
  event('wounded', { ...who, hp: z.int(), down: z.boolean() }),
  event('spellCast', { ...who, magicDice: z.int() }),
  event('healed', { ...who, hp: z.int(), magicDice: z.int(), baseline: baselineSchema }),
  event('joined', { unit: id, member: memberSchema }),
  event('partyBrought', { unit: id, name: z.string(), party: partySchema }),
  /** New rules count a unit with no members in HP instead of SP, or the other way about. */
  event('rescaled', { unit: id, sp: z.int(), startSp: z.int() }),
]);
export type PartyEvent = z.infer<typeof partyEventSchema>;

const TYPES = new Set<string>(partyEventSchema.options.map(({ shape }) => shape.type.value));

export function isPartyEvent(one: { type: string }): one is PartyEvent {
  return TYPES.has(one.type);
}
