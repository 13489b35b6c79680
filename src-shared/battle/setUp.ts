import { seedGenerator } from '../dice/generator';
import { byId } from '../model/byId';
import type { Scenario } from '../model/scenario';
import type { Seats } from '../model/seat';
import { startingStrength } from '../model/strength';
import { SEQUENCES } from './sequence/sequences';
import type { BattleState, Plot, Unit } from './state';

/** The table as laid out, before the `start` action. */
export function setUp(scenario: Scenario, seed: number, seats: Seats = [null, null]): BattleState {
  const { ruleset, board, objectives, units, offBoardFire, ...setting } = scenario;
  const army = units.map(({ at, arrives, ...placement }): Unit => {
    const type = byId(ruleset.unitTypes, placement.type);
    const party = placement.party ?? type.party;
    const sp = startingStrength(ruleset, type, party);
    const arrival = arrives === null ? null : { turn: arrives, square: at };
    const place = { at: arrival ? null : at, arrival };
    return {
      ...placement,
      ...place,
      ...(party && { party }),
      sp,
      startSp: sp,
      markers: [],
      acted: false,
      lastHit: null,
    };
  });
  return {
    setting,
    umpired: false,
    seats,
    turn: 0,
    acting: null,
    sequence: SEQUENCES[ruleset.sequence.kind].opening(setting),
    verdict: null,
    units: Object.fromEntries(army.map((unit) => [unit.id, unit])),
    objectives,
    plots: offBoardFire.map(({ dice, ...plot }): Plot => ({
      ...plot,
      source: { kind: 'offBoard', dice },
    })),
    barrages: [],
    owed: null,
    rolled: [],
    agenda: [],
    generator: seedGenerator(seed),
    board,
    ruleset,
  };
}
