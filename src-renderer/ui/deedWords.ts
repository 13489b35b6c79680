import type { DeedKind } from '#shared/model/order';

export const DEED_WORDS: Record<DeedKind, { label: string; key: string }> = {
  melee: { label: 'Melee', key: 'M' },
  shoot: { label: 'Shoot', key: 'S' },
  bombard: { label: 'Bombard', key: 'B' },
  plan: { label: 'Plan fire', key: 'P' },
  rally: { label: 'Rally', key: 'R' },
};
