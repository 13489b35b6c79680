import type { Ruleset } from '../../model/ruleset';
import { type Scenario, scenarioSchema } from '../../model/scenario';
import { NO_TURN_LIMIT } from '../line';
import { setUp } from '../setUp';
import type { Barrage, BattleState } from '../state';

/** A scenario's armies, taken off its board. */
export function setUpUmpired(scenario: Scenario, seed: number): BattleState {
  const state = setUp({ ...scenario, lesson: null }, seed);
  const units = Object.values(state.units).map((unit) => [unit.id, { ...unit, at: null }] as const);
  const barrages = scenario.offBoardFire.map(({ square, ...fire }): Barrage => ({
    ...fire,
    place: square,
    gun: null,
    fell: null,
  }));
  return { ...state, umpired: true, units: Object.fromEntries(units), plots: [], barrages };
}

/** No units yet, and no early end. It goes by side, since no other sequence can run with nobody to call. */
export function emptyTable(ruleset: Ruleset): Scenario {
  return scenarioSchema.parse({
    id: 'table',
    name: 'At the table',
    sides: [
      { name: 'Blue', edge: 'south' },
      { name: 'Red', edge: 'north' },
    ],
    turnLimit: NO_TURN_LIMIT,
    firstSide: 0,
    board: { columns: 8, rows: 8 },
    units: [],
    ruleset: { ...ruleset, sequence: { kind: 'side' }, victory: { breakPercent: 100 } },
  });
}
