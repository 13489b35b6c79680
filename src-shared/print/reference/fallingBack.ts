import { EDGES } from '../../grid/facing';
import type { Grid } from '../../grid/grid';
import { facingsTowards } from '../../grid/layout';
import { meansNothing } from '../../rules/effectWords';
import { strengthOf } from '../../rules/strength';
import { nameIn } from '../../util/lists';
import { present, sentences } from '../../util/words';
import type { Usage } from './usage';

/** Which way is "straight away", as `Grid.bearing` finds it. */
function describeAway(grid: Grid, hasFacing: boolean): string {
  const own = hasFacing ? 'the unit’s own facing' : 'its army’s line of advance';
  if (grid.shape !== 'square')
    return `through the side that points most nearly away; between two, the one more in line with ${own}`;
  return grid.facings.length > grid.sides.length
    ? 'along the row, column or diagonal that points most nearly away'
    : `along the row or column on which the two are further apart; on a diagonal, along ${own}`;
}

function hasSeveralWaysHome(usage: Usage): boolean {
  const edges = usage.view?.setting.sides.map(({ edge }) => edge) ?? EDGES;
  return edges.some((edge) => facingsTowards(usage.grid, edge).length > 1);
}

/** Whether each step of a fall-back can go more than one way. */
function isChosen(usage: Usage): boolean {
  const { fallBack } = usage.ruleset.movement;
  return fallBack === 'chosen' || (fallBack === 'home' && hasSeveralWaysHome(usage));
}

function describeWay(usage: Usage, isFar: boolean): string {
  const { fallBack, facing } = usage.ruleset.movement;
  const away = `Go straight away from the enemy, ${describeAway(usage.grid, facing)}.`;
  const far = isFar && 'It must go as far as it can, each step further from where it began.';
  if (fallBack === 'away') return away;
  if (fallBack === 'chosen')
    return sentences(
      away,
      'Its owner may take any step in the next direction to either side instead.',
      far,
    );
  return isChosen(usage)
    ? sentences('Go towards the unit’s own edge, straight or slanting as its owner chooses.', far)
    : 'Go straight towards the unit’s own edge.';
}

function describeBlocked(usage: Usage, isFar: boolean): string {
  const { ruleset, types, grid } = usage;
  const { stack, zone, zoneBlocks, facing } = ruleset.movement;
  const { blocked } = ruleset.switches;
  const [square] = grid.words;
  const rooted = types.some(({ move }) => move === 0) ? 'its Move is 0, or ' : '';
  const bars = present([
    stack > 1 ? 'full, held by an enemy' : 'taken',
    zoneBlocks &&
      zone !== 'none' &&
      (zone === 'ahead' && facing ? 'directly in front of an enemy' : 'in an enemy’s zone'),
    'closed to it or off the board',
  ]);
  const stays = `If ${rooted}${isChosen(usage) ? 'every such' : 'the'} ${square} is ${bars.join(', ')}, it ${isFar ? 'stops where it is' : 'stays'}`;
  const { perSp, word } = strengthOf(ruleset);
  const loses = `loses ${perSp} ${word}`;
  if (blocked.penalty === 'nothing') return `${stays}.`;
  if (blocked.penalty === 'loss') return `${stays} and ${loses}.`;
  if (blocked.penalty === 'effect') {
    const each = blocked.each ? `, for each ${square} that it falls short,` : '';
    return meansNothing(blocked.effect)
      ? `${stays}.`
      : `${stays} and${each} takes this result: ${blocked.effect.trim()}.`;
  }
  const name = nameIn(ruleset.markers, blocked.marker);
  return `${stays} and is ${name}, or ${loses} if it was ${name} before this roll.`;
}

/** Where a unit goes, and what if it cannot. A table on its own has no ruleset to say more. */
export function describeFallingBack(grid: Grid, isFar: boolean, usage?: Usage): string {
  return usage
    ? sentences(describeWay(usage, isFar), describeBlocked(usage, isFar))
    : `Go straight away from the enemy, ${describeAway(grid, true)}.`;
}
