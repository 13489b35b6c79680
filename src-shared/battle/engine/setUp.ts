import { seedGenerator } from '../../dice/generator';
import { gridOf } from '../../grid/grid';
import { BLANK_TYPE, blankTypeOf, numberedBases } from '../../rules/blankBase';
import type { Ruleset } from '../../rules/schema/ruleset';
import {
  NO_TURN_LIMIT,
  scenarioSchema,
  USUAL_SIGHT,
  WHEN_CALLED,
  type Dummy,
  type Scenario,
} from '../../rules/schema/scenario';
import type { Seats } from '../../rules/schema/seat';
import { rulesInForce } from '../../rules/specialRules';
import { startingStrength } from '../../rules/strength';
import { shallowCopy } from '../../util/copy';
import { byId } from '../../util/lists';
import { SEQUENCES } from '../sequences/sequences';
import type { BattleState, Plot, Unit } from '../state/state';

/** Each blank base goes by its number, which gives nothing away. */
function withBlankBases(army: Unit[], dummies: Dummy[], { board, ruleset }: Scenario): Unit[] {
  const others = army.filter(({ concealed }) => concealed !== 'blank');
  const decoys = dummies.map((dummy): Unit => {
    const { sp } = blankTypeOf(ruleset);
    return {
      ...{ ...dummy, id: '', name: '', type: BLANK_TYPE, concealed: 'blank', dummy: true },
      ...{ arrival: null, sp, startSp: sp, markers: [], acted: false, lastHit: null },
    };
  });
  const grid = gridOf(board);
  const rank = ({ at }: Unit): number => (at === null ? grid.all.length : grid.cellOf(at));
  const bases = numberedBases([...army, ...decoys], rank).map(([unit, serial]): Unit => {
    const id = `blank-${serial}`;
    return unit.dummy
      ? { ...unit, id, name: `Dummy ${serial}` }
      : { ...unit, id, placedAs: unit.id };
  });
  return [...others, ...bases];
}

/** The table as laid out, before the `start` action. */
export function setUp(scenario: Scenario, seed: number, seats: Seats = [null, null]): BattleState {
  const {
    ruleset: _usual,
    board,
    objectives,
    units,
    offBoardFire,
    dummies = [],
    sight = USUAL_SIGHT,
    ...setting
  } = scenario;
  const ruleset = rulesInForce(scenario);
  const army = units.map(({ at, arrives, sp: given, markers = [], ...placement }): Unit => {
    const type = byId(ruleset.unitTypes, placement.type);
    const party = placement.party ?? type.party;
    const sp = given ?? startingStrength(ruleset, type, party);
    const arrival =
      arrives === null ? null : { turn: arrives === 'called' ? WHEN_CALLED : arrives, square: at };
    return shallowCopy(placement, {
      at: arrival ? null : at,
      arrival,
      ...(party && { party }),
      sp,
      startSp: sp,
      markers: [...new Set(markers)],
      acted: false,
      lastHit: null,
    });
  });
  return {
    setting,
    umpired: false,
    seats,
    turn: 0,
    acting: null,
    sequence: SEQUENCES[ruleset.sequence.kind].opening(setting),
    verdict: null,
    units: Object.fromEntries(
      withBlankBases(army, dummies, scenario).map((unit) => [unit.id, unit]),
    ),
    ...((dummies.length > 0 || army.some(({ concealed }) => concealed)) && { sight }),
    objectives,
    plots: offBoardFire.map(({ dice, ...plot }): Plot => ({
      ...plot,
      source: { kind: 'offBoard', dice },
    })),
    owed: null,
    rolled: [],
    agenda: [],
    generator: seedGenerator(seed),
    board,
    ruleset,
  };
}

/** A scenario's armies, taken off its board. */
export function setUpUmpired(scenario: Scenario, seed: number): BattleState {
  const state = setUp({ ...scenario, lesson: null }, seed);
  const units = Object.values(state.units).map((unit) => [unit.id, { ...unit, at: null }] as const);
  return { ...state, umpired: true, units: Object.fromEntries(units) };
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
