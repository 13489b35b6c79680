import { z } from 'zod';

export const COMPUTERS = ['random', 'recruit', 'sentry', 'veteran', 'marshal'] as const;
export type Computer = (typeof COMPUTERS)[number];

export function hasTemperament(player: string): boolean {
  return player === 'veteran' || player === 'marshal';
}

export const TEMPERAMENTS = ['cautious', 'balanced', 'rash'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** The computer that commands a side. */
export const seatSchema = z.strictObject({
  player: z.enum(COMPUTERS),
  temperament: z.enum(TEMPERAMENTS),
  /** The temperament was drawn by lot, and is hidden from the other side. */
  secret: z.boolean(),
  /** For its own choices. It has nothing to do with the battle's dice. */
  seed: z.int(),
});
export type Seat = z.infer<typeof seatSchema>;

/** `null` is a person. */
export type Seats = [Seat | null, Seat | null];
