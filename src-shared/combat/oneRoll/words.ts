import { listed } from '../../util/words';
import { signed } from '../pool';
import type { DamagePlacing, OneRollBreakdown, PowerLine } from './breakdown';

/** `1d6 6, attack +1, chain −1.5`, or why the line adds nothing. */
export function describeLine({ parts, note }: PowerLine): string {
  const each = parts.map(({ label, power }, at) => {
    if (label.endsWith(signed(power))) return label;
    return at === 0 ? `${label} = ${power}` : `${label} ${signed(power)}`;
  });
  return [note, each.join(', ')].filter(Boolean).join(' ');
}

export function describePlacing({ dealt, hpLeft, spared, tax }: DamagePlacing): string {
  if (hpLeft === 0) return `takes ${dealt} and falls${tax > 0 ? `; ${tax} lost rolling on` : ''}`;
  return `takes ${dealt}, ${spared ? 'protected at' : 'left with'} ${hpLeft} HP`;
}

/** `9 damage, felling Bandit`. */
export function describePartyAttack({ damage, placings }: OneRollBreakdown): string {
  if (damage === 0) return 'No damage';
  const fallen = placings.filter(({ hpLeft }) => hpLeft === 0).map(({ name }) => name);
  if (fallen.length === 0) return `${damage} damage`;
  return `${damage} damage, felling ${fallen.length > 2 ? `${fallen.length} members` : listed(fallen)}`;
}
