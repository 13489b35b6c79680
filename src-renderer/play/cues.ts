import type { BattleEvent } from '#shared/battle/state/events';
import { strengthWord } from '#shared/battle/state/units';
import type { View } from '#shared/battle/view';
import type { Square } from '#shared/grid/square';
import { signed } from '#shared/util/words';
import type { Cue } from '../board/types';

/** Where a unit stood when an event happened, given those that came after it. */
function squareThen(view: View, later: BattleEvent[], unit: string | null): Square | null {
  for (const event of later) {
    if (event.type === 'moved' && event.unit === unit) return event.from;
    if (event.type === 'destroyed' && event.unit === unit) return event.square;
  }
  return unit === null ? null : (view.units[unit]?.at ?? null);
}

/** Whether one move is a commander's, going along with the other. */
function isCarriedBy(rider: BattleEvent, host: BattleEvent): boolean {
  if (rider.type !== 'moved' || host.type !== 'moved') return false;
  const isAlongside = rider.from === host.from && rider.path.at(-1) === host.path.at(-1);
  return isAlongside && rider.cause === 'carried' && host.cause !== 'carried';
}

/** The animation for what has just happened. `view` is the position afterwards. */
export function cuesFor(view: View, events: BattleEvent[]): Cue[] {
  return events.flatMap((event, index): Cue[] => {
    const where = (unit: string | null): Square | null =>
      squareThen(view, events.slice(index), unit);
    const caption = (unit: string, text: string): Cue[] => {
      const square = where(unit);
      return square ? [{ type: 'caption', square, text }] : [];
    };
    switch (event.type) {
      case 'moved': {
        if (events.some((other) => isCarriedBy(event, other))) return [];
        const carries = events.flatMap((other) =>
          other.type === 'moved' && isCarriedBy(other, event) ? other.unit : [],
        );
        const path = [event.from, ...event.path];
        return [{ type: 'march', base: event.unit, path, ...(carries.length > 0 && { carries }) }];
      }
      case 'struck': {
        const [from, to] = [where(event.striker.unit), where(event.target.unit)];
        if (!from || !to || event.reply || event.attack === 'plannedFire') return [];
        return [{ type: event.attack === 'melee' ? 'clash' : 'volley', from, to }];
      }
      case 'shotFell':
        return event.square ? [{ type: 'burst', square: event.square }] : [];
      case 'spLost':
        return caption(event.unit, `−${event.sp} ${strengthWord(view, event.unit)}`);
      case 'spRegained':
        return caption(event.unit, `+${event.sp} ${strengthWord(view, event.unit)}`);
      case 'counted': {
        const counter = view.ruleset.counters.find(({ id }) => id === event.counter);
        if (counter?.of !== 'unit' || event.unit === null) return [];
        return caption(event.unit, `${counter.name} ${signed(event.to - event.from)}`);
      }
      case 'healed':
        return event.hp > 0 ? caption(event.unit, `+${event.hp} HP`) : [];
      case 'rallied':
        return caption(event.unit, event.success ? 'Rallied' : 'No rally');
      default:
        return [];
    }
  });
}
