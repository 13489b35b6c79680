import { calculationOf, type Calculation } from '../../rules/formulas/evaluate';
import {
  BUILT_IN_STATS,
  fightScope,
  inputNamed,
  type Fact,
  type Input,
} from '../../rules/formulas/inputs';
import { parseFormula, type Formula } from '../../rules/formulas/parse';
import type { Attack } from '../../rules/schema/modifier';
import type { Ruleset } from '../../rules/schema/ruleset';
import { otherSide } from '../../rules/schema/side';
import { ATTACK_RULES } from '../../rules/schema/unitType';
import type { FormulaSource } from '../../rules/schema/values';
import { byId } from '../../util/lists';
import { getOrCompute, memoize, memoizePair } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import { type Force } from '../state/command';
import { counterOf } from '../state/counters';
import { forceAround } from '../state/forces';
import type { Situation } from '../state/state';
import { initiativeOf, typeOf } from '../state/units';
import { forceContext, type FightContext } from './context';
import { commanderDistance, forceValue } from './forceValues';

// What formulas and modifiers read of a fight, before any modifier.

/** One attack, described without squares. */
export interface FightFacts {
  /** `null` for a roll that is no attack, such as a rally. */
  attack: Attack | null;
  /** The attacker's, before any modifier. */
  value: number;
  attacker: FightContext;
  defender: FightContext;
  /** In squares. */
  range: number;
  /** The other attackers of a combined attack, each as if it fought alone. */
  joined?: FightFacts[];
}

export function moraleOf(view: Situation, { unit, morale }: FightContext): number {
  return morale ?? (unit ? typeOf(view, unit).morale : 0);
}

function builtIn(view: Situation, self: FightContext, stat: keyof typeof BUILT_IN_STATS): number {
  const { unit, level } = self;
  if (stat === 'morale') return moraleOf(view, self);
  if (stat === 'level' || !unit) return stat === 'level' ? (level ?? 0) : 0;
  return stat === 'initiative' ? initiativeOf(view, unit) : typeOf(view, unit)[stat];
}

function fact(view: Situation, fight: FightFacts, self: FightContext, id: Fact): number {
  switch (id) {
    case 'range':
      return fight.range;
    case 'turn':
      return view.turn;
    case 'lastTurn':
      return view.setting.turnLimit;
    case 'commanderDistance':
      return commanderDistance(view, self.unit);
    case 'justLost':
      return 0;
    case 'sp':
    case 'startSp':
      return self.unit?.[id] ?? 0;
    case 'moved':
      return self.moved;
    case 'cover':
    case 'height':
      return self.terrain?.[id] ?? 0;
    case 'flank':
    case 'rear':
      return Number(self.struckIn === id);
    default:
      return self.neighbours(id);
  }
}

/** The stat behind a unit's `attack` or its `defence`. */
export function statBehind(pool: string, attack: Attack | null): keyof typeof BUILT_IN_STATS {
  return pool === 'attack' ? ATTACK_RULES[attack ?? 'melee'].value : 'morale';
}

export function baseValue(view: Situation, fight: FightFacts, input: Input): number {
  const { role, kind, id, usual, of } = input;
  const self = role === 'defender' ? fight.defender : fight.attacker;
  if (of) {
    const command = self.unit?.command ?? self.command;
    return forceValue(view, forceAround({ side: self.side, command }, of), input);
  }
  const stated = role && self.values?.[id];
  if (typeof stated === 'number') return stated;
  switch (kind) {
    case 'pool':
      if (id === 'attack' && role === 'attacker') return fight.value;
      return (
        (id === 'attack' ? self.melee : undefined) ??
        builtIn(view, self, statBehind(id, fight.attack))
      );
    case 'builtIn':
      return builtIn(view, self, id as keyof typeof BUILT_IN_STATS);
    case 'stat':
      return (self.unit ? typeOf(view, self.unit).stats?.[id] : undefined) ?? usual;
    case 'fact':
      return fact(view, fight, self, id as Fact);
    case 'counter':
      return counterOf(view, byId(view.ruleset.counters, id), self);
    case 'trait':
      return Number(self.traits.includes(id));
    case 'marker':
      return Number(self.markers.includes(id));
    case 'type':
      return Number(self.unit?.type === id);
    case 'card':
      return usual;
  }
}

/** For a roll that a unit makes by itself. A formula may call it the attacker or the defender. */
export function aloneAs(self: FightContext, attack: Attack | null = null): FightFacts {
  return { attack, value: 0, attacker: self, defender: self, range: 0 };
}

/** A formula made ready for any fight. It reads each value as it stands before any modifier. */
export type FightFormula = Calculation<{ view: Situation; fight: FightFacts }>;

const formulasOf = memoize<Ruleset, Map<FormulaSource, FightFormula>>(() => new Map());

/** The formula must have passed its checks. */
export function fightFormula(ruleset: Ruleset, source: FormulaSource): FightFormula {
  return getOrCompute(formulasOf(ruleset), source, () =>
    calculationIn(
      ruleset,
      assertDefined(parseFormula(source, fightScope(ruleset)).formula, 'a sound formula'),
    ),
  );
}

export const calculationIn = memoizePair((ruleset: Ruleset, formula: Formula): FightFormula =>
  calculationOf(formula, (name): FightFormula => {
    const input = assertDefined(inputNamed(ruleset, name), name);
    return ({ view, fight }) => baseValue(view, fight, input);
  }),
);

/** For a roll that a command, a side or the game makes. Its enemy is the other side. */
export function forceAlone(view: Situation, force: Force): FightFacts {
  const attacker = forceContext(
    view,
    force.side === null ? force : { side: otherSide(force.side) },
  );
  return { attack: null, value: 0, attacker, defender: forceContext(view, force), range: 0 };
}
