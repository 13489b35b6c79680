import type { Situation } from '../../battle/state/state';
import { sideName } from '../../battle/state/units';
import { gridOf } from '../../grid/grid';
import { shownSquare } from '../../present/position';
import { describeExits } from '../../present/winning';
import { capitalised, present, sentences } from '../../util/words';
import { entry, section, together, type Block, type Content } from '../layout/blocks';
import { figures, grid, type Column } from '../layout/grid';
import type { Usage } from './usage';

export function squareColumn({ board }: Situation): Column {
  return figures(capitalised(gridOf(board).words[0]));
}

export function scoresByLeaving({ setting }: Situation): boolean {
  return setting.sides.some(({ exit }) => exit && exit.points > 0);
}

function leaving(view: Situation): Content {
  const exits = describeExits(view);
  const how =
    'Stepping off takes 1 more of its Move, so a unit that has had to stop cannot. It is no loss, and does not return.';
  return exits.length > 0 && entry('Leaving the board', sentences(...exits, how));
}

export function objectivesGrid(view: Situation): Block {
  const places = view.objectives.map(({ square }) => present([shownSquare(view, square)]));
  return grid({
    columns: [
      { head: 'Objective', grows: true },
      ...(places.flat().length > 0 ? [squareColumn(view)] : []),
      figures('Points'),
      { head: 'Held by' },
    ],
    rows: view.objectives.map(({ name, points, holder }, at) => [
      name,
      ...(places[at] ?? []),
      [{ bold: `${points}` }],
      holder === null ? '–' : sideName(view, holder),
    ]),
  });
}

/** It gives no army's total, which would betray reinforcements: each roster has its own. */
export function victorySection({ ruleset, view, strength }: Usage): Content {
  const objectives = !view || view.objectives.length > 0;
  const byLeaving = view !== null && scoresByLeaving(view);
  const breaking = `An army that has lost ${ruleset.victory.breakPercent}% of its starting ${strength}, rounded up, is beaten at once. If both break together, the smaller share lost wins.`;
  const atLimit = sentences(
    byLeaving
      ? `The side with more points${objectives ? ', for objectives and' : ''} for leaving${objectives ? ',' : ''} wins.`
      : objectives && 'The side with more objective points wins.',
    objectives && 'Take an objective by ending a move on it, but not by falling back.',
    `${objectives || byLeaving ? 'On equal points, the' : 'The'} side that lost the smaller share of its ${strength} wins; equal shares draw.`,
  );
  const blocks = [
    entry('Breaking', breaking),
    view && leaving(view),
    entry(view ? `After turn ${view.setting.turnLimit}` : 'At the turn limit', atLimit),
    view && objectives && objectivesGrid(view),
  ];
  return together(section('Victory', blocks));
}
