import type { Scenario } from '#shared/rules/schema/scenario';
import { checkScenario } from '#shared/rules/validate/scenario';
import { count } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { standardRules } from '../support/shipped';

const ruleset = standardRules();

/** Two lines of infantry at 6 SP, along the edges of a board that is 8 across. */
export function lines(blue: number, red: number, changes: object = {}, rows = 8): Scenario {
  const line = (name: string, side: number, length: number) =>
    count(length).map((at) => ({
      id: `${name.toLowerCase()}-${at + 1}`,
      name: `${name} ${at + 1}`,
      type: 'line-infantry',
      side,
      at: `${'ABCDEFGH'[at]}${side === 0 ? rows : 1}`,
      facing: side === 0 ? 'north' : 'south',
    }));
  return unwrap(
    checkScenario({
      id: 'lines',
      name: 'Lines',
      sides: [
        { name: 'Blue', edge: 'south' },
        { name: 'Red', edge: 'north' },
      ],
      turnLimit: 10,
      board: { columns: 8, rows },
      units: [...line('Blue', 0, blue), ...line('Red', 1, red)],
      ruleset,
      ...changes,
    }),
  );
}
