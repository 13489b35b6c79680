import { memoize } from '../util/memoize';
import { FIGURES } from './schema/looks';
import type { Ruleset } from './schema/ruleset';
import { unitTypeSchema, type UnitType } from './schema/unitType';

/** The type of a dummy, and of any blank base as its enemy sees it. No name gives an id with two hyphens together. */
export const BLANK_TYPE = 'blank--base';

/** A middling unit of these rules with nothing special about it, which is all that anyone can assume. */
export const blankTypeOf = memoize(({ unitTypes }: Pick<Ruleset, 'unitTypes'>): UnitType => {
  const middle = (stat: 'sp' | 'move' | 'melee' | 'morale' | 'initiative'): number =>
    unitTypes.map((type) => type[stat]).sort((a, b) => a - b)[Math.floor(unitTypes.length / 2)] ??
    1;
  return unitTypeSchema.parse({
    ...{ id: BLANK_TYPE, name: 'Blank base', figure: FIGURES[0], level: null },
    ...{ sp: middle('sp'), move: Math.max(1, middle('move')), melee: middle('melee') },
    ...{ morale: middle('morale'), initiative: middle('initiative') },
  });
});

/**
 * The blank bases among some units, each with its number. They are numbered by where they stand,
 * so that neither a number nor its order says what is under one.
 */
export function numberedBases<T extends { id: string; concealed?: string | undefined }>(
  units: readonly T[],
  rank: (unit: T) => number,
): [T, number][] {
  const taken = new Set(units.flatMap(({ id, concealed }) => (concealed === 'blank' ? [] : id)));
  let serial = 0;
  return units
    .filter(({ concealed }) => concealed === 'blank')
    .sort((a, b) => rank(a) - rank(b))
    .map((unit) => {
      do serial++;
      while (taken.has(`blank-${serial}`));
      return [unit, serial];
    });
}
