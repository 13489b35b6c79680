import { z } from 'zod';

export const STANDING_ORDERS = ['attack', 'hold', 'delay', 'escape'] as const;
export type StandingOrder = (typeof STANDING_ORDERS)[number];

/** What a side or a command is there to do. The computer obeys it, and no rule enforces it. */
export const standingOrderSchema = z.enum(STANDING_ORDERS);

export const STANDING_ORDER_WORDS: Record<StandingOrder, { name: string; meaning: string }> = {
  attack: { name: 'Attack', meaning: 'Close with the enemy, even when ahead.' },
  hold: { name: 'Hold', meaning: 'Keep your ground and your objectives, even when behind.' },
  delay: { name: 'Delay', meaning: 'Give ground slowly, and keep out of a close fight.' },
  escape: { name: 'Escape', meaning: 'Make for your way off the board, or else your own edge.' },
};
