// What has befallen the game, a side or a command in this turn. It stays on show after the dice have gone.
import type { Battle } from '../battle/history/history';
import { standingLog } from '../battle/history/retake';
import { eventsFor } from '../battle/news';
import type { BattleEvent } from '../battle/state/events';
import type { View } from '../battle/view';
import { sentence, type Line } from './narration/line';
import { describeRunInFull, isMomentRun, isNotable, subjectOfRun } from './narration/moments';

const MOST_ITEMS = 4;

/** Oldest first, and without the events that are `shown` elsewhere. */
export function newsOfTurn(battle: Battle, view: View, shown: readonly BattleEvent[] = []): Line[] {
  if (view.ruleset.moments.length === 0) return [];
  const log = standingLog(battle);
  // The action that began the turn also holds the end of the last, which nobody has had time to read.
  let start = log.findLastIndex(({ events }) => events.some(({ type }) => type === 'turnBegan'));
  while (log[start - 1]?.pending) start--;
  return eventsFor(
    view,
    log.slice(Math.max(0, start)).flatMap(({ events }) => events),
  )
    .filter(isMomentRun)
    .filter(
      (run) => run.unit === null && run.moment.at && isNotable(view, run) && !shown.includes(run),
    )
    .slice(-MOST_ITEMS)
    .map((run) => {
      const { side, name } = subjectOfRun(view, run);
      return sentence(side, name, `${run.working.table}: ${describeRunInFull(view, run)}`);
    });
}
