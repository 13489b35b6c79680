import { setUp } from '../battle/engine/setUp';
import type { Situation } from '../battle/state/state';
import type { Ruleset } from '../rules/schema/ruleset';
import { scenarioSchema } from '../rules/schema/scenario';
import { getOrCompute } from '../util/memoize';
import { DuelAttacks, type DuelTerms } from './duelAttacks';
import { add, type Chances, type Pair } from './duelState';

/** Two units take turns to attack, face to face. Neither rallies, and falling back parts nobody. */
export interface Duel extends DuelTerms {
  /** Unit type ids. The first attacks first. */
  types: [string, string];
  /** The id of a table or procedure for both to fight on, in place of their usual ones. */
  table?: string | undefined;
}

export interface DuelOdds {
  wins: [number, number];
  bothFall: number;
  /** Both still stand when the count stops. */
  undecided: number;
  /** The chance that it ends in each round, from the first. A round is one unit's attack. */
  rounds: number[];
  /** Above 0 if the odds of some blow had to be simulated. */
  margin: number;
}

const MOST_ROUNDS = 500;
/** About two seconds of counting. */
const MOST_STEPS = 400_000;
/** Likewise, of applying results to states that are met for the first time. */
const MOST_RESULTS = 1_000_000;
const NEGLIGIBLE = 1e-9;

function onOneTable(ruleset: Ruleset, table: string): Ruleset {
  const tables = { melee: table, shooting: table, artillery: table };
  return { ...ruleset, unitTypes: ruleset.unitTypes.map((type) => ({ ...type, tables })) };
}

function arena(rules: Ruleset, { types, table }: Duel): Situation {
  const ruleset = table === undefined ? rules : onOneTable(rules, table);
  const scenario = scenarioSchema.parse({
    ...{ id: 'duel', name: 'Duel', turnLimit: 1, board: { columns: 4, rows: 4 }, ruleset },
    sides: ['south', 'north'].map((edge) => ({ name: edge, edge })),
    units: types.map((type, side) => {
      return { id: `unit-${side}`, name: type, type, side, at: `A${side + 1}`, facing: 'north' };
    }),
  });
  return { ...setUp(scenario, 0), turn: 1 };
}

/** Follows every way that the fight can go, through the same blows as a battle, with no sampling. */
export function duelOdds(ruleset: Ruleset, duel: Duel): DuelOdds {
  const view = arena(ruleset, duel);
  const odds: DuelOdds = { wins: [0, 0], bothFall: 0, undecided: 1, rounds: [], margin: 0 };
  const attacks = new DuelAttacks(view, duel);
  const fought = new Map<string, Chances>();
  let standing: Chances = new Map();
  add(standing, { pair: Object.values(view.units) as Pair, counters: {} }, 1);
  let steps = 0;
  const hasTime = (): boolean => steps < MOST_STEPS && attacks.applied < MOST_RESULTS;
  for (let round = 0; round < MOST_ROUNDS && hasTime(); round++) {
    const next: Chances = new Map();
    let ended = 0;
    for (const [state, from] of standing) {
      const key = `${round === 0 ? 'first' : round % 2} ${state}`;
      const results = getOrCompute(fought, key, () => attacks.from(from.state, round));
      steps += results.size;
      for (const [reached, { state: to, probability }] of results) {
        const chance = from.probability * probability;
        const [winner, alsoStanding] = to.pair.filter(({ sp }) => sp > 0);
        if (alsoStanding) add(next, to, chance, reached);
        else if (winner) odds.wins[winner.side] += chance;
        else odds.bothFall += chance;
        if (!alsoStanding) ended += chance;
      }
    }
    odds.rounds.push(ended);
    odds.undecided -= ended;
    odds.margin = attacks.margin;
    if (odds.undecided < NEGLIGIBLE) return { ...odds, undecided: 0 };
    standing = next;
  }
  return odds;
}
