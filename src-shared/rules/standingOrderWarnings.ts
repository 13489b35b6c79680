import type { Problem } from '../util/result';
import type { Scenario } from './schema/scenario';
import { placeOf } from './validate/problems';

/** For the author alone. Shown before play, they would tell the enemy of a secret order. */
export function standingOrderWarnings(scenario: Scenario): Problem[] {
  return scenario.sides.flatMap((army, side) => {
    if (army.exit) return [];
    const message = `This side has no way off the board, so it will only fall back to the ${army.edge} edge. Tick an edge under Objectives.`;
    const forces = [
      { force: army, path: ['sides', side, 'standingOrder'] },
      ...army.commands.map((force, at) => ({
        force,
        path: ['sides', side, 'commands', at, 'standingOrder'],
      })),
    ];
    return forces
      .filter(({ force }) => force.standingOrder === 'escape')
      .map(({ path }) => ({ code: 'no-exit', message, path, place: placeOf(scenario, path) }));
  });
}
