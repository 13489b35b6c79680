import { getOrCompute, memoize } from '../../util/memoize';
import { didYouMean } from '../../util/nearest';
import { listed, quoted } from '../../util/words';
import type { NamedList } from '../schema/fields';
import { NEIGHBOUR_COUNTS } from '../schema/values';
import { nameKey, namesIn, parseFormula, type Scope } from './parse';

// An input is anything that a formula can read, such as `range`, `defender.save` or `side.lostUnits`.
// A moment has the same two roles as a fight: `unit` is the defender, and `enemy` the attacker.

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
  commanderDistance: 'Distance to commander',
  justLost: 'SP just lost',
} as const;

const FIGHT_FACTS = { range: 'Range', turn: 'Turn', lastTurn: 'Last turn' } as const;

/** What a command, a side or the game has. Only `reserves` counts units that have yet to come on. */
const FORCE_FACTS = {
  units: 'Units',
  lostUnits: 'Units lost',
  startUnits: 'Starting units',
  sp: 'SP',
  lostSp: 'SP lost',
  startSp: 'Starting SP',
  exited: 'Units that have left',
  reserves: 'Reserves',
  commanders: 'Commanders',
  lostCommanders: 'Commanders lost',
  objectives: 'Objective points',
  number: 'Side number',
} as const;
export type ForceFact = keyof typeof FORCE_FACTS;

/** Several units that a formula can read as one. */
export type ForceKind = 'command' | 'side' | 'game';

export type Fact = keyof typeof UNIT_FACTS | keyof typeof FIGHT_FACTS;

/** Something to read, before it is said whose it is. */
export interface Readable {
  /**
   * A `pool` is `attack` or `defence`. A trait, a marker or a unit type is 1 or 0. A `card` is how many
   * of one are left in its deck, which no formula can name.
   */
  kind: 'pool' | 'builtIn' | 'stat' | 'fact' | 'counter' | 'trait' | 'marker' | 'type' | 'card';
  /**
   * It is read of a force. A trait or a type then counts its units, a marker is 1 if all have it, and a
   * stat is its best commander's.
   */
  of?: ForceKind | undefined;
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
export function isYesOrNo({ kind, id, of }: Readable): boolean {
  if (kind === 'fact') return id === 'flank' || id === 'rear';
  return kind === 'marker' || (!of && (kind === 'trait' || kind === 'type'));
}

export function inputOf(role: FightRole | null, { kind, id, name, usual, of }: Readable): Input {
  if (of) return { kind, id, name, usual, of, role, key: `${role ?? 'fight'} ${of} ${kind} ${id}` };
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

/** All that can follow `side.`, `command.` or `game.`. */
const forceReadablesOf = memoize((names: FormulaNames): Readable[] => {
  const others = readablesOf(names).filter(({ kind }) => kind !== 'pool' && kind !== 'fact');
  return [
    ...others.filter(({ kind }) => kind === 'counter'),
    ...fixed('fact', FORCE_FACTS),
    ...others.filter(({ kind }) => kind !== 'counter'),
  ];
});

/** A thing answers to its id and to its name. Any id comes before any name. */
const byKey = memoize((all: Readable[]): ReadonlyMap<string, Readable> => {
  const keyed = (['id', 'name'] as const).flatMap((by) =>
    all.map((one) => [nameKey(one[by]), one] as const),
  );
  return new Map(keyed.reverse());
});

/** Whether formulas speak of an attacker and a defender, or of a unit, its side and its enemy. */
export type Voice = 'fight' | 'moment';

/** Whose a value can be, with what stands before its name in each voice. */
const OWNERS: readonly ({ role: FightRole | null; of?: ForceKind } & Record<Voice, string>)[] = [
  { role: 'attacker', fight: 'attacker', moment: 'enemy' },
  { role: 'defender', fight: 'defender', moment: 'unit' },
  { role: 'attacker', of: 'side', fight: 'attacker.side', moment: 'enemySide' },
  { role: 'defender', of: 'side', fight: 'defender.side', moment: 'side' },
  { role: 'attacker', of: 'command', fight: 'attacker.command', moment: 'enemyCommand' },
  { role: 'defender', of: 'command', fight: 'defender.command', moment: 'command' },
  { role: null, of: 'game', fight: 'game', moment: 'game' },
];

const OWNERS_BY_KEY = new Map(
  OWNERS.flatMap((one) => [one.fight, one.moment].map((text) => [nameKey(text), one] as const)),
);

/** `attacker.side` and `sp`, as keys. */
function partsOf(text: string): [owner: string, name: string] {
  const parts = nameKey(text).split('.');
  return [parts.slice(0, -1).join('.'), parts.at(-1) ?? ''];
}

/** The voice in which a name is written. What has no owner suits a fight. */
export function voiceOf(text: string): Voice {
  const [key] = partsOf(text);
  return (OWNERS_BY_KEY.get(key)?.fight ?? key) === key ? 'fight' : 'moment';
}

export function inputNamed(names: FormulaNames, text: string): Input | null {
  const [key, name] = partsOf(text);
  if (!text.includes('.')) return FIGHT_INPUTS.find(({ id }) => nameKey(id) === name) ?? null;
  const owner = OWNERS_BY_KEY.get(key);
  const readable = byKey(owner?.of ? forceReadablesOf(names) : readablesOf(names)).get(name);
  if (!owner || !readable) return null;
  return inputOf(owner.role, owner.of ? { ...readable, of: owner.of } : readable);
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
export function spellingOf(
  names: FormulaNames,
  { role, of, kind, id, name, key }: Input,
  voice: Voice = 'fight',
): string {
  const owner = OWNERS.find((one) => one.role === role && one.of === of);
  const spell = (word: string): string => (owner ? `${owner[voice]}.` : '') + inCamelCase(word);
  const isPlain = kind !== 'fact' && /^[\p{L}\p{M}\p{N}\s_-]+$/u.test(name);
  return isPlain && inputNamed(names, spell(name))?.key === key ? spell(name) : spell(id);
}

/** Every input that a formula can reach, the units' own first. */
export function allInputs(names: FormulaNames): Input[] {
  const all = OWNERS.flatMap(({ role, of }) =>
    (of ? forceReadablesOf(names) : readablesOf(names)).map((one) => inputOf(role, { ...one, of })),
  );
  const reached = all.filter((one) => inputNamed(names, spellingOf(names, one))?.key === one.key);
  return [...FIGHT_INPUTS, ...reached];
}

const allSpellings = memoize((names: FormulaNames): string[] => {
  const all = allInputs(names);
  return (['fight', 'moment'] as const).flatMap((voice) =>
    all.map((one) => spellingOf(names, one, voice)),
  );
});

function whoseIs(names: FormulaNames, text: string): string | null {
  const ask = (first: string, second: string): string =>
    `Say whose ${quoted(text)} is: ${first}.${text} or ${second}.${text}.`;
  if (inputNamed(names, `attacker.${text}`)) return ask('attacker', 'defender');
  return inputNamed(names, `side.${text}`) ? ask('side', 'command') : null;
}

/** The names of a fight or a moment, and any `others` that are already known to be sound. */
export function fightScope(names: FormulaNames, others: readonly string[] = []): Scope {
  const keys = new Set(others.map(nameKey));
  return (text) => {
    if (keys.has(nameKey(text)) || inputNamed(names, text)) return null;
    const whose = text.includes('.') ? null : whoseIs(names, text);
    if (whose) return whose;
    if (/^d\d+$/i.test(text))
      return 'A formula cannot roll dice. Roll them in a step of their own.';
    const known = [...others.map(inCamelCase), ...allSpellings(names)];
    return `Nothing is called ${quoted(text)}.${didYouMean(text, known)}`;
  };
}

/** A modifier serves either unit of a fight, so `unit` and `side` would not say which. */
export function modifierScope(names: FormulaNames): Scope {
  const known = fightScope(names);
  return (text) => {
    const input = voiceOf(text) === 'moment' && inputNamed(names, text);
    if (!input) return known(text);
    const spellings = FIGHT_ROLES.map((role) => spellingOf(names, inputOf(role, input)));
    return `In a modifier, say whose it is: ${listed(spellings, 'or')}.`;
  };
}

const inputsBySource = memoize<FormulaNames, Map<string | number, readonly Input[]>>(
  () => new Map(),
);

/** All that a formula reads. One that is not sound reads nothing. */
export function inputsIn(names: FormulaNames, source: string | number): readonly Input[] {
  return getOrCompute(inputsBySource(names), source, () => {
    const { formula } = parseFormula(source, fightScope(names));
    return (formula ? namesIn(formula) : []).flatMap(({ text }) => inputNamed(names, text) ?? []);
  });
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
  const readable = byKey(readablesOf(names)).get(nameKey(text));
  return readable?.kind === 'stat' || readable?.kind === 'builtIn' ? readable : null;
}
