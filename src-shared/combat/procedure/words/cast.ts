import type { FightRole, ForceKind } from '../../../rules/formulas/inputs';
import type { CombatRules, Fights } from '../../mechanic';

// Who a rule is about. A fight has an attacker and a target, and a moment has its subject and an enemy.

export type SubjectKind = ForceKind | 'unit';

export interface Cast {
  /** What the moment is for; `null` in a fight. */
  subject: SubjectKind | null;
  /** The moment's time, as its `at` has it. */
  at?: string | undefined;
  names: Record<FightRole, string>;
}

/** All that wording a rule needs to know. */
export interface Setting {
  rules: CombatRules;
  fights: Pick<Fights, 'squareWords' | 'sideNames'>;
  cast: Cast;
}

export const FIGHT_CAST: Cast = {
  subject: null,
  names: { attacker: 'the attacker', defender: 'the target' },
};

const ENEMIES: Record<string, string | undefined> = {
  beforeAction: 'its target',
  charged: 'the charger',
  afterLoss: 'its attacker',
};

export function momentCast(subject: SubjectKind, at?: string): Cast {
  const attacker = subject === 'unit' ? (ENEMIES[at ?? ''] ?? 'the enemy') : 'the enemy side';
  return { subject, at, names: { attacker, defender: `the ${subject}` } };
}

/** `the attacker’s side` in a fight, and `the side` or `the enemy side` at a moment. */
export function forceWords({ subject, names }: Cast, role: FightRole, of: ForceKind): string {
  if (of === 'game') return 'the game';
  if (subject === null) return `${names[role]}’s ${of}`;
  return role === 'defender' ? `the ${of}` : `the enemy ${of}`;
}

/** The force that keeps a counter, or `null` if each unit has its own. */
export function keeperOf({ counters = [] }: CombatRules, id: string): ForceKind | null {
  const counter = counters.find((one) => one.id === id);
  const of = counter && 'of' in counter ? counter.of : null;
  return of === 'command' || of === 'side' || of === 'game' ? of : null;
}

/** `the attacker rolls`, or just `roll` for the subject of a moment, whose player is reading. */
export function doing({ subject, names }: Cast, role: FightRole, verb: string): string {
  return subject !== null && role === 'defender' ? verb : `${names[role]} ${verb}s`;
}
