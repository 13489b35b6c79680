import { BLANKS } from '../../edit/blanks';
import { id, idFromName } from '../../rules/schema/fields';
import type { Ruleset } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { folded, listed, quoted } from '../../util/words';
import { isBlank } from './cells';
import { columnHeading, roleOfStat } from './columns';
import { figureIn, likelyFigure } from './figures';
import type { RosterLine } from './line';

export interface RosterContext {
  ruleset: Ruleset;
  squareInches: number;
  /** The highest level of technology on the board, if there are any units. */
  level: number | null;
}

/** In squares, for a list that gives a value but no range. */
const USUAL_RANGE = { shooting: 3, bombard: 6 };

export function typeNamed({ unitTypes }: Ruleset, name: string): UnitType | undefined {
  return unitTypes.find((type) => folded(type.name) === folded(name));
}

export function traitsText({ traits }: Ruleset, type: UnitType): string {
  return type.traits.map((trait) => traits.find(({ id }) => id === trait)?.name).join(', ');
}

function levelOf(line: RosterLine, { technology }: Ruleset): number | null | undefined {
  const text = folded(line.text('level'));
  if (text === 'any') return null;
  const named = technology.findIndex((name) => folded(name) === text);
  return named >= 0 ? named + 1 : line.whole('level', 1, technology.length);
}

/** A special rule that is not one of the ruleset's traits is kept in the notes. */
function traitsOf(
  line: RosterLine,
  ruleset: Ruleset,
  base: UnitType,
): Pick<UnitType, 'traits' | 'notes'> {
  const notes = line.has('notes') ? line.text('notes') : base.notes;
  const text = line.text('traits');
  if (!line.has('traits') || text === traitsText(ruleset, base)) {
    return { traits: base.traits, notes };
  }
  // A comma inside brackets belongs to its rule, as in `Caster(2, Fire)`.
  const words = text.split(/ *[,;\n] *(?![^()]{0,200}\))/).filter((word) => !isBlank(word));
  const ids = words.map((word) => ruleset.traits.find(({ name }) => folded(name) === folded(word)));
  const others = words.filter((_, at) => !ids[at]).join(', ');
  return {
    traits: [...new Set(ids.flatMap((trait) => trait?.id ?? []))],
    notes: [notes, others].filter(Boolean).join('\n'),
  };
}

function fireOf(line: RosterLine, base: UnitType, squareInches: number): Partial<UnitType> {
  const attack = (kind: 'shooting' | 'bombard'): [number, number] => {
    const value = line.has(kind) ? (line.strength(kind) ?? 0) : base[kind];
    const range = line.squares(`${kind}Range`, squareInches);
    const reach = range ?? (value > 0 ? base[`${kind}Range`] : 0);
    if (range !== undefined || reach > 0 || value === 0) return [value, reach];
    const message = `No range is given for ${columnHeading(kind)}, so it is ${USUAL_RANGE[kind]} squares.`;
    line.warn(null, 'missing-value', message, kind);
    return [value, USUAL_RANGE[kind]];
  };
  const [shooting, shootingRange] = attack('shooting');
  const [bombard, bombardRange] = attack('bombard');
  const beyond = line.squares('longBeyond', squareInches);
  const far = line.whole('longShooting', 0, 999);
  const usual = line.has('longBeyond') || shooting !== base.shooting ? null : base.longShot;
  const longShot = beyond === undefined || far === undefined ? usual : { beyond, shooting: far };
  return { shooting, shootingRange, bombard, bombardRange, longShot };
}

/** Only a value that differs is kept, so that the rest go on following the stat's default. */
function statsOf(line: RosterLine, { stats }: Ruleset, base: UnitType): Pick<UnitType, 'stats'> {
  const changed = stats.flatMap((stat) => {
    const value = line.stat(roleOfStat(stat));
    const isSame = value === undefined || value === (base.stats?.[stat.id] ?? stat.default);
    return isSame ? [] : [[stat.id, value] as const];
  });
  return changed.length > 0 ? { stats: { ...base.stats, ...Object.fromEntries(changed) } } : {};
}

const CORE = ['sp', 'move', 'melee', 'morale'] as const;

export interface Profile {
  type: UnitType;
  /**
   * Where its level of technology comes from. A row with values of its own takes the list's, so
   * that two equal armies are equal whatever their units are called.
   */
  levelFrom: 'row' | 'rules' | 'list';
  /** The rules have a type of this name, with these values. */
  isKnown: boolean;
}

/** The row's unit type. What the row leaves out comes from the ruleset's type of that name. */
export function readProfile(
  line: RosterLine,
  name: string,
  morale: number | undefined,
  { ruleset, squareInches }: RosterContext,
): Profile {
  const namesake = typeNamed(ruleset, name);
  const slug = idFromName(name).replace(/^table\b/, 'unit');
  const base = namesake ?? { ...BLANKS.unitTypes, id: id.parse(slug), name };
  const core = {
    sp: line.whole('sp', 1, 999),
    move: line.squares('move', squareInches),
    melee: line.strength('melee'),
    morale,
  };
  const lacking = CORE.filter((value) => core[value] === undefined);
  const isKnown = !!namesake && CORE.every((value) => (core[value] ?? base[value]) === base[value]);
  if (!namesake && lacking.length > 0) {
    const guesses = listed(lacking.map((value) => `${columnHeading(value)} ${base[value]}`));
    const message = `${quoted(name)} lacks values, so it is given ${guesses}.`;
    line.warn(null, 'missing-value', message, guesses);
  }
  if (namesake && !isKnown) {
    const message = `The rules have other values for ${quoted(name)}, so this is a new type. What the row leaves out comes from theirs.`;
    line.warn(null, 'namesake', message);
  }
  const ownLevel = levelOf(line, ruleset);
  const type: UnitType = {
    ...base,
    sp: core.sp ?? base.sp,
    move: core.move ?? base.move,
    melee: core.melee ?? base.melee,
    morale: morale ?? base.morale,
    initiative: line.whole('initiative', 0, 999) ?? base.initiative,
    level: ownLevel === undefined ? base.level : ownLevel,
    ...fireOf(line, base, squareInches),
    ...traitsOf(line, ruleset, base),
    ...statsOf(line, ruleset, base),
  };
  const figure = figureIn(line.text('figure')) ?? namesake?.figure ?? likelyFigure(type);
  const isRules = base.level === null || (isKnown && lacking.length > 0);
  const levelFrom = ownLevel === undefined ? (isRules ? 'rules' : 'list') : 'row';
  return { type: { ...type, figure }, levelFrom, isKnown };
}

/** The level for a list's own types: that of the armies so far, or of the rules' types in it. */
export function usualLevel(profiles: readonly Profile[], { level }: RosterContext): number {
  const guides = profiles.filter(
    ({ levelFrom, isKnown }) => levelFrom !== 'list' || (isKnown && level === null),
  );
  return Math.max(level ?? 1, ...guides.map(({ type }) => type.level ?? 1));
}
