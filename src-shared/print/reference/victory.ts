import { procedureOf } from '../../battle/fighting/moments';
import type { Situation } from '../../battle/state/state';
import { sideName } from '../../battle/state/units';
import { gridOf } from '../../grid/grid';
import { shownSquare } from '../../present/position';
import { describeExits } from '../../present/winning';
import type { Moment } from '../../rules/schema/moment';
import { capitalised, listed, present, sentences } from '../../util/words';
import { entry, paragraph, section, together, type Block, type Content } from '../layout/blocks';
import { figures, grid, type Column } from '../layout/grid';
import { momentBlocks } from './moments';
import { decides } from './occasions';
import { isRead, type Usage } from './usage';

const TAKING = 'Take an objective by ending a move on it, but not by falling back.';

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

/** Whether objectives count, at the turn limit or in some rule. */
export function hasObjectives(usage: Usage): boolean {
  const { ruleset, view } = usage;
  const isCounted = ruleset.victory.objectives !== false || isRead(usage, 'fact', 'objectives');
  return isCounted && (!view || view.objectives.length > 0);
}

function atTurnLimit(usage: Usage): string {
  const { ruleset, view, strength } = usage;
  const { objectives: byPoints = true, losses = true } = ruleset.victory;
  const objectives = byPoints && hasObjectives(usage);
  const byLeaving = byPoints && view !== null && scoresByLeaving(view);
  const isScored = objectives || byLeaving;
  return sentences(
    byLeaving
      ? `The side with more points${objectives ? ', for objectives and' : ''} for leaving${objectives ? ',' : ''} wins.`
      : objectives && 'The side with more objective points wins.',
    objectives && TAKING,
    losses
      ? `${isScored ? 'On equal points, the' : 'The'} side that lost the smaller share of its ${strength} wins; equal shares draw.`
      : isScored
        ? 'Equal points draw.'
        : 'The battle is a draw.',
  );
}

/** The ways to win or lose that the rules' own moments give. */
export function ownEndings(usage: Usage): Content {
  const { ruleset, moments } = usage;
  const doing = (share: 'all' | 'some'): Moment[] =>
    moments.filter((one) => decides(one, ruleset) === share);
  const others = [...new Set(doing('some').map((one) => procedureOf(one, ruleset).name))];
  const note = sentences(
    others.length > 0 && `${listed(others)} can end the battle too.`,
    doing('all').some((one) => one.for !== 'game') &&
      'If both sides win at once, the smaller share lost decides.',
  );
  return [momentBlocks(usage, doing('all')), note && paragraph(note)];
}

/** It gives no army's total, which would betray reinforcements: each roster has its own. */
export function victorySection(usage: Usage): Content {
  const { ruleset, view, strength } = usage;
  const { breakPercent, objectives: byPoints = true } = ruleset.victory;
  const objectives = hasObjectives(usage);
  const blocks = [
    ownEndings(usage),
    breakPercent < 100
      ? entry(
          'Breaking',
          `An army that has lost ${breakPercent}% of its starting ${strength}, rounded up, is beaten at once. If both break together, the smaller share lost wins.`,
        )
      : entry('To the last', 'An army that has lost every unit is beaten.'),
    view && leaving(view),
    entry(view ? `After turn ${view.setting.turnLimit}` : 'At the turn limit', atTurnLimit(usage)),
    objectives && !byPoints && entry('Objectives', TAKING),
    view && objectives && objectivesGrid(view),
  ];
  return together(section('Victory', blocks));
}
