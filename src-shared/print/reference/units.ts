import { startingStrength } from '../../model/strength';
import type { UnitType } from '../../model/unitType';
import { type Block, entry, paragraph, section } from '../layout/blocks';
import { type Column, type Grid, figures, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { capitalised, present, sentences } from '../words';
import { type Usage, nameIn } from './usage';

export interface Statistic {
  head: string;
  /** For a label or a narrow table. */
  short: string;
  /** Empty where the type has none. */
  of: (type: UnitType) => string;
}

/** The values that matter to these types under these rules. */
export function statisticsOf(usage: Usage, types: readonly UnitType[]): Statistic[] {
  const { ruleset, technologyGap, fought, rallies } = usage;
  const pooled = fought.some(({ mechanic }) => mechanic !== 'oneRoll');
  // In one-roll combat a party fights with its members, and only its range still counts.
  const valued = (type: UnitType): boolean => pooled || !type.party;
  const reach = (type: UnitType, value: number, range: number): string =>
    value > 0 ? `${valued(type) ? value : 'AP'}/${range}` : '';
  const all = present<Statistic>([
    { head: 'Move', short: 'Mv', of: ({ move }) => `${move}` },
    {
      head: 'Melee',
      short: 'Mel',
      of: (type) => (type.melee > 0 && valued(type) ? `${type.melee}` : ''),
    },
    { head: 'Shoot', short: 'Sh', of: (type) => reach(type, type.shooting, type.shootingRange) },
    { head: 'Bombard', short: 'Bom', of: (type) => reach(type, type.bombard, type.bombardRange) },
    (pooled || rallies) && { head: 'Morale', short: 'Mor', of: ({ morale }) => `${morale}` },
    ['individual', 'phased'].includes(ruleset.sequence.kind) && {
      head: 'Initiative',
      short: 'In',
      of: ({ initiative }) => `${initiative}`,
    },
    technologyGap && { head: 'Level', short: 'Lv', of: ({ level }) => `${level ?? '*'}` },
  ]);
  return all.filter(({ of }) => types.some((type) => of(type) !== ''));
}

/** What a type's figures leave out. */
export function remarksOn(usage: Usage, { traits, longShot, tables }: UnitType): string[] {
  return present([
    ...usage.traits.filter(({ id }) => traits.includes(id)).map(({ name }) => name),
    longShot && `shoots with ${longShot.shooting} beyond ${longShot.beyond}`,
    ...Object.entries(tables).map(([use, id]) => `${use} on ${nameIn(usage.ruleset.tables, id)}`),
  ]);
}

export function statisticsKey(
  statistics: readonly Statistic[],
  types: readonly UnitType[],
): string {
  const has = (head: string): boolean => statistics.some((one) => one.head === head);
  return sentences(
    (has('Shoot') || has('Bombard')) && 'Ranged attacks read value/range.',
    has('Level') && types.some(({ level }) => level === null) && '* The highest level in its army.',
  );
}

export function unitsSection(usage: Usage): Block[] {
  const { ruleset, view, traits } = usage;
  // Everyone reads this sheet, so it leaves out a type that is only still to arrive.
  const seen = new Set(
    Object.values(view?.units ?? {})
      .filter(({ arrival }) => !arrival)
      .map(({ type }) => type),
  );
  const types = ruleset.unitTypes.filter(({ id }) => !view || seen.has(id));
  if (types.length === 0) return [];
  const statistics = statisticsOf(usage, types);
  const columns: Column[] = [
    { head: 'Type', grows: true },
    ...[usage.strength, ...statistics.map(({ short }) => short)].map(figures),
  ];
  const content: Grid = {
    columns: columns.map((column) => ({ ...column, size: SMALL })),
    rows: types.map((type) => [
      type.name,
      `${startingStrength(ruleset, type)}`,
      ...statistics.map(({ of }) => of(type) || '–'),
    ]),
  };
  const key = statistics.map(({ head, short }) => `${short} ${head}`).join(', ');
  const borne = traits.filter(({ id }) => types.some((type) => type.traits.includes(id)));
  return section('Unit types', [
    grid(content),
    paragraph(sentences(`${key}.`, statisticsKey(statistics, types)), { size: SMALL }),
    ...borne.map(({ id, name, notes }) => {
      const bearers = types.filter((type) => type.traits.includes(id)).map((type) => type.name);
      return paragraph([{ bold: name }, ` (${bearers.join(', ')}). ${notes}`]);
    }),
    ...types.flatMap((type) => {
      const remarks = remarksOn(usage, { ...type, traits: [] }).join('; ');
      const text = sentences(remarks && `${capitalised(remarks)}.`, type.notes.trim());
      return text ? [entry(type.name, text)] : [];
    }),
  ]);
}
