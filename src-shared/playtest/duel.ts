import { setUp } from '../battle/engine/setUp';
import { forecastOf } from '../battle/fighting/blowOdds';
import { contextOf, type FightContext } from '../battle/fighting/context';
import { blowsOf, type Blow } from '../battle/fighting/engagement';
import { hitsOf } from '../battle/fighting/hits';
import type { Hit, Situation, Unit } from '../battle/state/state';
import { markersOf, typeOf } from '../battle/state/units';
import { NO_HARM } from '../rules/schema/effect';
import type { Marker, Ruleset } from '../rules/schema/ruleset';
import { scenarioSchema } from '../rules/schema/scenario';
import type { Side } from '../rules/schema/side';
import { ATTACK_MADE, ATTACK_RULES } from '../rules/schema/unitType';
import { byId } from '../util/lists';

/** Two units take turns to attack, face to face. Neither rallies, and falling back parts nobody. */
export interface Duel {
  /** Unit type ids. The first attacks first. */
  types: [string, string];
  attack: 'melee' | 'shooting' | 'bombardment';
  /** The first unit moved before its first attack. */
  moved: boolean;
  /** The id of the terrain that the second unit holds. */
  terrain: string;
  /** The id of a table for both to fight on, in place of their usual ones. */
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

type Pair = [Unit, Unit];
type Chances = Map<string, { pair: Pair; probability: number }>;

const MOST_ROUNDS = 500;
/** About two seconds of counting. */
const MOST_STEPS = 400_000;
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
  return setUp(scenario, 0);
}

function add(chances: Chances, pair: Pair, probability: number): void {
  const key = pair.map(({ sp, markers }) => `${sp} ${markers.join()}`).join('/');
  const held = chances.get(key);
  if (held) held.probability += probability;
  else chances.set(key, { pair, probability });
}

function struck(pair: Pair, hits: Hit[]): Pair {
  return pair.map((unit) => {
    const hit = hits.find((one) => one.unit.id === unit.id) ?? NO_HARM;
    const markers = [...new Set([...unit.markers, ...hit.markers])].sort();
    return { ...unit, sp: Math.max(0, unit.sp - hit.spLoss), markers };
  }) as Pair;
}

function blowsIn(view: Situation, duel: Duel, pair: Pair, round: number): Blow[] {
  const [attacker, defender] = round % 2 === 0 ? pair : [pair[1], pair[0]];
  const { attack } = duel;
  const value = typeOf(view, attacker)[ATTACK_RULES[attack].value];
  const forbidden = markersOf(view, attacker).flatMap(({ forbids }) => forbids);
  const made: Partial<Record<string, string>> = ATTACK_MADE;
  if (value === 0 || forbidden.some((kind) => made[kind] === attack)) return [];
  const { terrain } = view.ruleset;
  const context = (unit: Unit): FightContext =>
    contextOf(view, unit, {
      terrain: unit.side === 1 ? byId(terrain, duel.terrain) : (terrain[0] ?? null),
      moved: Number(duel.moved && round === 0 && unit.side === 0),
    });
  return blowsOf(view, {
    attack,
    value,
    attacker: context(attacker),
    defender: context(defender),
    range: 1,
  });
}

/** Clears the markers whose time is up. One gained in this activation lasts until the unit's next. */
function recovered(view: Situation, before: Pair, after: Pair, acting: Side): Pair {
  const lapses = ({ id, clears }: Marker, side: Side): boolean =>
    clears === 'turn'
      ? acting === 1
      : clears === 'activation' && side === acting && before[side].markers.includes(id);
  return after.map((unit) => {
    const kept = markersOf(view, unit).filter((marker) => !lapses(marker, unit.side));
    return { ...unit, markers: kept.map(({ id }) => id) };
  }) as Pair;
}

function fight(view: Situation, duel: Duel, pair: Pair, round: number, odds: DuelOdds): Chances {
  let chances: Chances = new Map([['', { pair, probability: 1 }]]);
  for (const blow of blowsIn(view, duel, pair, round)) {
    const { outcomes, margin } = forecastOf(view, blow, 'full');
    odds.margin = Math.max(odds.margin, margin);
    const next: Chances = new Map();
    const results = outcomes.map(
      (one) => [hitsOf(blow, { score: 0, ...one }), one.probability] as const,
    );
    for (const from of chances.values()) {
      for (const [hits, chance] of results)
        add(next, struck(from.pair, hits), from.probability * chance);
    }
    chances = next;
  }
  for (const to of chances.values()) to.pair = recovered(view, pair, to.pair, round % 2 ? 1 : 0);
  return chances;
}

/** Follows every way that the fight can go, through the same blows as a battle, with no sampling. */
export function duelOdds(ruleset: Ruleset, duel: Duel): DuelOdds {
  const view = arena(ruleset, duel);
  const odds: DuelOdds = { wins: [0, 0], bothFall: 0, undecided: 1, rounds: [], margin: 0 };
  const fought = new Map<string, Chances>();
  let standing: Chances = new Map();
  add(standing, Object.values(view.units) as Pair, 1);
  let steps = 0;
  for (let round = 0; round < MOST_ROUNDS && steps < MOST_STEPS; round++) {
    const next: Chances = new Map();
    let ended = 0;
    for (const [state, from] of standing) {
      const key = `${round === 0 ? 'first' : round % 2} ${state}`;
      const results = fought.get(key) ?? fight(view, duel, from.pair, round, odds);
      fought.set(key, results);
      steps += results.size;
      for (const { pair, probability } of results.values()) {
        const chance = from.probability * probability;
        const [winner, alsoStanding] = pair.filter(({ sp }) => sp > 0);
        if (alsoStanding) add(next, pair, chance);
        else if (winner) odds.wins[winner.side] += chance;
        else odds.bothFall += chance;
        if (!alsoStanding) ended += chance;
      }
    }
    odds.rounds.push(ended);
    odds.undecided -= ended;
    if (odds.undecided < NEGLIGIBLE) return { ...odds, undecided: 0 };
    standing = next;
  }
  return odds;
}
