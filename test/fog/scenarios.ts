import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { draftOf, type Setup } from '../command/game';

export const dummyAt = (at: string, side = 1) => ({ side, at, facing: side ? 'south' : 'north' });

export const wooded = (...squares: string[]) => ({
  columns: 9,
  rows: 8,
  terrain: Object.fromEntries(squares.map((one) => [one, 'wood'])),
});

export const scenarioOf = (setup: Setup) => unwrap(checkScenario(draftOf(setup)));
