import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import { id, whole } from './fields';

const squares = whole(1, LIMITS.largestBoard).default(1);

export const effectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('loss'), sp: whole(1, 999) }),
  z.strictObject({ kind: z.literal('marker'), marker: id }),
  /** Falls back and keeps its facing. */
  z.strictObject({ kind: z.literal('retire'), squares }),
  /** Falls back, then faces the way it went. */
  z.strictObject({ kind: z.literal('retreat'), squares }),
  z.strictObject({ kind: z.literal('eliminate') }),
  /** The unit is eliminated, and its opponent loses as many SP as it had. */
  z.strictObject({ kind: z.literal('exchange') }),
]);
export type Effect = z.infer<typeof effectSchema>;

export const effectsSchema = z.array(effectSchema).max(50);

/** All that one roll does to one unit. */
export interface Harm {
  spLoss: number;
  markers: string[];
  fallBack: { kind: 'retire' | 'retreat'; squares: number } | null;
  eliminated: boolean;
  exchange: boolean;
}

/** SP losses add up. Any other effect applies once, and a Retreat absorbs a Retire. */
export function sumEffects(effects: readonly Effect[]): Harm {
  const harm: Harm = { spLoss: 0, markers: [], fallBack: null, eliminated: false, exchange: false };
  for (const effect of effects) {
    switch (effect.kind) {
      case 'loss':
        harm.spLoss += effect.sp;
        break;
      case 'marker':
        if (!harm.markers.includes(effect.marker)) harm.markers.push(effect.marker);
        break;
      case 'retire':
      case 'retreat':
        harm.fallBack = {
          kind: harm.fallBack?.kind === 'retreat' ? 'retreat' : effect.kind,
          squares: Math.max(effect.squares, harm.fallBack?.squares ?? 0),
        };
        break;
      case 'exchange':
      case 'eliminate':
        harm.eliminated = true;
        harm.exchange ||= effect.kind === 'exchange';
    }
  }
  return harm;
}

export const NO_HARM: Harm = sumEffects([]);

/** The SP that a unit with `sp` left loses to a harm, and to the one that its opponent takes. */
export function spLostTo(harm: Harm, sp: number, opposing: Harm, opposingSp: number): number {
  if (harm.eliminated) return sp;
  return Math.min(sp, harm.spLoss + (opposing.exchange ? opposingSp : 0));
}

export type StrengthWord = 'SP' | 'HP';

/** What a unit's counter counts, and how many of those make one SP. */
export interface Strength {
  word: StrengthWord;
  perSp: number;
}

export const IN_SP: Strength = { word: 'SP', perSp: 1 };

type Named = readonly { id: string; name: string }[];

/** In the words of a results table: `1 SP + Retire`. */
export function describeHarm(harm: Harm, markers: Named, counted: StrengthWord = 'SP'): string {
  if (harm.eliminated) return harm.exchange ? 'Exchange' : 'Eliminated';
  const parts = harm.markers.map((id) => markers.find((marker) => marker.id === id)?.name ?? id);
  if (harm.spLoss > 0) parts.unshift(`${harm.spLoss} ${counted}`);
  if (harm.fallBack) {
    const verb = harm.fallBack.kind === 'retire' ? 'Retire' : 'Retreat';
    parts.push(harm.fallBack.squares === 1 ? verb : `${verb} ${harm.fallBack.squares}`);
  }
  return parts.join(' + ') || 'No effect';
}

export function describeEffects(effects: readonly Effect[], markers: Named): string {
  return describeHarm(sumEffects(effects), markers);
}

/** Where planned fire comes down. `deviates` calls for a roll on the deviation table. */
export const SHOTS = ['onTarget', 'deviates', 'short', 'long', 'left', 'right', 'lost'] as const;
export type Shot = (typeof SHOTS)[number];

/** `on target` for `onTarget`. */
export function describeShot(shot: Shot): string {
  return shot.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
