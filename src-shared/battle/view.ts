import type { Side } from '../model/side';
import type { BattleEvent } from './events';
import type { BattleState, BattleView } from './state';

/** A side sees its own secrets, the host sees all, and the public sees none. */
export type Viewer = Side | 'host' | 'public';

export interface Sighting {
  view: BattleView;
  events: BattleEvent[];
}

/** The one filter between a battle and whoever looks at it. No one is given the generator. */
export function viewFor(
  viewer: Viewer,
  state: BattleState,
  events: readonly BattleEvent[] = [],
): Sighting {
  const knows = (side: Side): boolean => viewer === 'host' || viewer === side;
  const { setting, turn, acting, sequence, verdict, units, objectives, owed, rolled } = state;
  const [first, second] = setting.sides;
  return {
    view: {
      ...{ turn, acting, sequence, verdict, units, objectives, owed, rolled },
      board: state.board,
      ruleset: state.ruleset,
      setting: {
        ...setting,
        sides: [
          knows(0) ? first : { ...first, briefing: '' },
          knows(1) ? second : { ...second, briefing: '' },
        ],
      },
      // A plot is no secret once it is landing.
      plots: state.plots.filter((plot) => knows(plot.side) || plot.turn <= turn),
    },
    events: events.map((event) =>
      event.type === 'plotted' && !knows(event.side) ? { ...event, plot: null } : event,
    ),
  };
}
