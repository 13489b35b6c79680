import { memoize } from '../../util/memoize';
import { didYouMean } from '../../util/nearest';
import { quoted } from '../../util/words';
import type { NamedList } from '../schema/fields';
import { NEIGHBOUR_COUNTS } from '../schema/values';
import { nameKey, type Scope } from './parse';

// An input is anything that a formula can read of a fight, such as `range` or `defender.save`.

export const FIGHT_ROLES = ['attacker', 'defender'] as const;
export type FightRole = (typeof FIGHT_ROLES)[number];

export function otherRole(role: FightRole): FightRole {
  return role === 'attacker' ? 'defender' : 'attacker';
}

/** The parts of a ruleset that give formulas their names. A draft's will do. */
export interface FormulaNames {
  markers: NamedList;
  stats?: readonly { id: string; name: string; default: number | string }[];
  counters?: NamedList;
  traits?: NamedList;
  unitTypes?: NamedList;
}

/** What every unit type has, by the name of its field. */
export const BUILT_IN_STATS = {
  melee: 'Melee',
  shooting: 'Shooting',
  shootingRange: 'Shooting range',
  bombard: 'Bombard',
  bombardRange: 'Bombard range',
  morale: 'Morale',
  move: 'Move',
  initiative: 'Initiative',
  level: 'Level',
} as const;

const UNIT_FACTS = {
  sp: 'SP',
  startSp: 'Starting SP',
  moved: 'Squares moved',
  cover: 'Cover',
  height: 'Height',
  flank: 'Struck in the flank',
  rear: 'Struck in the rear',
  ...NEIGHBOUR_COUNTS,
} as const;

const FIGHT_FACTS = { range: 'Range', turn: 'Turn' } as const;

export type Fact = keyof typeof UNIT_FACTS | keyof typeof FIGHT_FACTS;

/** Something to read, before it is said whose it is. */
export interface Readable {
  /** A `pool` is `attack` or `defence`. A trait, a marker or a unit type is 1 or 0. */
  kind: 'pool' | 'builtIn' | 'stat' | 'fact' | 'counter' | 'trait' | 'marker' | 'type';
  id: string;
  name: string;
  /** Its value when nothing sets it. */
  usual: number;
}

export interface Input extends Readable {
  /** `null` for what belongs to the whole fight. */
  role: FightRole | null;
  /** The same however a formula spells it. */
  key: string;
}

/** Whether it is 1 or 0, and so is ticked and not typed. */
export function isYesOrNo({ kind, id }: Readable): boolean {
  return kind === 'fact' ? id === 'flank' || id === 'rear' : /^(?:trait|marker|type)$/.test(kind);
}

export function inputOf(role: FightRole | null, { kind, id, name, usual }: Readable): Input {
  return { kind, id, name, usual, role, key: `${role ?? 'fight'} ${kind} ${id}` };
}

function ofKind(kind: Readable['kind'], things: NamedList = []): Readable[] {
  return things.map(({ id, name }) => ({ kind, id, name, usual: 0 }));
}

function fixed(kind: Readable['kind'], names: Record<string, string>): Readable[] {
  return Object.entries(names).map(([id, name]) => ({ kind, id, name, usual: 0 }));
}

const ATTACK: Readable = { kind: 'pool', id: 'attack', name: 'Attack', usual: 0 };
const DEFENCE: Readable = { kind: 'pool', id: 'defence', name: 'Defence', usual: 0 };

/** The two values that every fight has, whatever it is fought by. */
export const ATTACKER_ATTACK = inputOf('attacker', ATTACK);
export const DEFENDER_DEFENCE = inputOf('defender', DEFENCE);

export const FIGHT_INPUTS: readonly Input[] = fixed('fact', FIGHT_FACTS).map((one) =>
  inputOf(null, one),
);

/** All that can follow `attacker.` or `defender.`. Of two with one name, the first is meant. */
export const readablesOf = memoize((names: FormulaNames): Readable[] => [
  ATTACK,
  DEFENCE,
  ...(names.stats ?? []).map(({ id, name, default: usual }): Readable => {
    return { kind: 'stat', id, name, usual: Number(usual) || 0 };
  }),
  ...fixed('builtIn', BUILT_IN_STATS),
  ...fixed('fact', UNIT_FACTS),
  ...ofKind('counter', names.counters),
  ...ofKind('trait', names.traits),
  ...ofKind('marker', names.markers),
  ...ofKind('type', names.unitTypes),
]);

/** A thing answers to its id and to its name. Any id comes before any name. */
const readablesByKey = memoize((names: FormulaNames): ReadonlyMap<string, Readable> => {
  const all = readablesOf(names);
  const keyed = (['id', 'name'] as const).flatMap((by) =>
    all.map((one) => [nameKey(one[by]), one] as const),
  );
  return new Map(keyed.reverse());
});

export function inputNamed(names: FormulaNames, text: string): Input | null {
  const [first, second, extra] = nameKey(text).split('.');
  if (second === undefined) return FIGHT_INPUTS.find(({ id }) => id === first) ?? null;
  const role = FIGHT_ROLES.find((one) => one === first);
  const readable = readablesByKey(names).get(second);
  return role && readable && extra === undefined ? inputOf(role, readable) : null;
}

/** `toHit` for `To hit` or `to-hit`. */
export function inCamelCase(name: string): string {
  const [first = '', ...rest] = name.trim().split(/[\s_-]+/);
  const head =
    first === first.toUpperCase()
      ? first.toLowerCase()
      : first.replace(/^./u, (one) => one.toLowerCase());
  return head + rest.map((word) => word.replace(/^./u, (one) => one.toUpperCase())).join('');
}

/** How a formula writes an input: by its name where that reads back as the same thing, else by id. */
export function spellingOf(names: FormulaNames, { role, kind, id, name, key }: Input): string {
  const spell = (word: string): string => (role ? `${role}.` : '') + inCamelCase(word);
  const isPlain = kind !== 'fact' && /^[\p{L}\p{M}\p{N}\s_-]+$/u.test(name);
  return isPlain && inputNamed(names, spell(name))?.key === key ? spell(name) : spell(id);
}

/** Every input that a formula can reach. */
export function allInputs(names: FormulaNames): Input[] {
  const all = FIGHT_ROLES.flatMap((role) => readablesOf(names).map((one) => inputOf(role, one)));
  const reached = all.filter((one) => inputNamed(names, spellingOf(names, one))?.key === one.key);
  return [...FIGHT_INPUTS, ...reached];
}

const allSpellings = memoize((names: FormulaNames): string[] =>
  allInputs(names).map((one) => spellingOf(names, one)),
);

/** The names of a fight, and any `others` that are already known to be sound. */
export function fightScope(names: FormulaNames, others: readonly string[] = []): Scope {
  const keys = new Set(others.map(nameKey));
  return (text) => {
    if (keys.has(nameKey(text)) || inputNamed(names, text)) return null;
    const [whose, what] = FIGHT_ROLES.map((role) => `${role}.${text}`) as [string, string];
    if (inputNamed(names, whose)) return `Say whose ${quoted(text)} is: ${whose} or ${what}.`;
    if (/^d\d+$/i.test(text))
      return 'A formula cannot roll dice. Roll them in a step of their own.';
    const known = [...others.map(inCamelCase), ...allSpellings(names)];
    return `Nothing is called ${quoted(text)}.${didYouMean(text, known)}`;
  };
}

/** The traits and unit types that a heading such as `Horse` is named after. */
export function namesakesOf(names: FormulaNames, heading: string): Readable[] {
  const key = nameKey(heading);
  return readablesOf(names).filter(
    ({ kind, id, name }) =>
      (kind === 'trait' || kind === 'type') && [id, name].some((one) => nameKey(one) === key),
  );
}

/** The stat, built in or the author's, that a modifier's `pool` names. */
export function statNamed(names: FormulaNames, text: string): Readable | null {
  const readable = readablesByKey(names).get(nameKey(text));
  return readable?.kind === 'stat' || readable?.kind === 'builtIn' ? readable : null;
}
