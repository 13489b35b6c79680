import type { Situation } from '../../battle/state/state';
import { sideName } from '../../battle/state/units';
import { shownSquare } from '../../present/position';
import { present, sentences } from '../../util/words';
import { type Block, type Content, entry, section, together } from '../layout/blocks';
import { figures, grid } from '../layout/grid';
import type { Usage } from './usage';

export function objectivesGrid(view: Situation): Block {
  const places = view.objectives.map(({ square }) => present([shownSquare(view, square)]));
  return grid({
    columns: [
      { head: 'Objective', grows: true },
      ...(places.flat().length > 0 ? [figures('Square')] : []),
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
  const breaking = `An army that has lost ${ruleset.victory.breakPercent}% of its starting ${strength}, rounded up, is beaten at once. If both break together, the smaller share lost wins.`;
  const atLimit = sentences(
    objectives &&
      'The side with more objective points wins. Take an objective by ending a move on it, but not by falling back.',
    `${objectives ? 'On equal points, the' : 'The'} side that lost the smaller share of its ${strength} wins; equal shares draw.`,
  );
  const blocks = [
    entry('Breaking', breaking),
    entry(view ? `After turn ${view.setting.turnLimit}` : 'At the turn limit', atLimit),
    view && objectives && objectivesGrid(view),
  ];
  return together(section('Victory', blocks));
}
