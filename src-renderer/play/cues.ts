import type { BattleEvent } from '#shared/battle/state/events';
import { strengthWord } from '#shared/battle/state/units';
import type { View } from '#shared/battle/view';
import { gridOf } from '#shared/grid/grid';
import type { Square } from '#shared/grid/square';
import { isMomentRun } from '#shared/present/narration/moments';
import { carriedWith, isHandToHand, strikersIn } from '#shared/present/together';
import { meansNothing } from '#shared/rules/effectWords';
import { present, signed } from '#shared/util/words';
import type { Cue } from '../board/types';

/** Where a unit stood when an event happened, given those that came after it. */
function squareThen(view: View, later: BattleEvent[], unit: string | null): Square | null {
  for (const event of later) {
    if (event.type === 'moved' && event.unit === unit) return event.from;
    const isGone = event.type === 'destroyed' || event.type === 'exited';
    if (isGone && event.unit === unit) return event.square;
  }
  return unit === null ? null : (view.units[unit]?.at ?? null);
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
        if (event.cause === 'carried') return [];
        const carries = carriedWith(events, event);
        const path = [event.from, ...event.path];
        return [{ type: 'march', base: event.unit, path, ...(carries.length > 0 && { carries }) }];
      }
      case 'struck': {
        const to = where(event.target.unit);
        if (!to || event.reply || event.attack === 'plannedFire') return [];
        return present(strikersIn(events, event).map(where)).map((from) => ({
          type: isHandToHand(gridOf(view.board), event, from, to) ? 'clash' : 'volley',
          from,
          to,
        }));
      }
      case 'rolledOn': {
        // Losses and fall-backs show for themselves, but nothing else would show that an order failed.
        const isTold =
          isMomentRun(event) && event.moment.at === 'beforeAction' && !meansNothing(event.result);
        return isTold && event.unit ? caption(event.unit, event.result.split(' + ')[0] ?? '') : [];
      }
      case 'revealed':
        return event.square
          ? [
              {
                type: 'caption',
                square: event.square,
                text: event.dummy ? 'A dummy!' : 'Revealed!',
              },
            ]
          : [];
      case 'exited':
        return caption(event.unit, 'Marched off');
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
