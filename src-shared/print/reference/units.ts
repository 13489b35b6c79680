import type { Situation, Unit } from '../../battle/state/state';
import { initiativeOf, typeOf } from '../../battle/state/units';
import { mechanicOf } from '../../combat/mechanics';
import type { Attack } from '../../rules/schema/modifier';
import { rested } from '../../rules/schema/party';
import { membersFight } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { startingStrength } from '../../rules/strength';
import { nameIn } from '../../util/lists';
import { capitalised, present, sentences } from '../../util/words';
import { type Content, entry, paragraph, section, smallPrint } from '../layout/blocks';
import { figures, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { partiesGrid } from '../members';
import { type Usage, usesInitiative } from './usage';

export interface Statistic {
  head: string;
  /** For a label or a narrow table. */
  short: string;
  /** Empty where the type has none. */
  of: (type: UnitType) => string;
}

/** A unit's type, with the members and the Initiative that the unit itself has. */
export function profileOf(view: Situation, unit: Unit): UnitType {
  return { ...typeOf(view, unit), party: unit.party, initiative: initiativeOf(view, unit) };
}

/** The values that matter to these types under these rules. */
export function statisticsOf(usage: Usage, types: readonly UnitType[]): Statistic[] {
  const { ruleset, technologyGap, fought, rallies } = usage;
  const usesMorale = rallies || fought.some((table) => !mechanicOf(table).parties);
  // Where a party fights with its members, only its range still counts.
  const valueOf = (type: UnitType, attack: Attack, value: number): string => {
    if (value === 0) return '';
    return type.party && membersFight(ruleset, type, attack) ? 'AP' : `${value}`;
  };
  const reach = (value: string, range: number): string => value && `${value}/${range}`;
  const all = present<Statistic>([
    { head: 'Move', short: 'Mv', of: ({ move }) => `${move}` },
    { head: 'Melee', short: 'Mel', of: (type) => valueOf(type, 'melee', type.melee) },
    {
      head: 'Shoot',
      short: 'Sh',
      of: (type) => reach(valueOf(type, 'shooting', type.shooting), type.shootingRange),
    },
    {
      head: 'Bombard',
      short: 'Bom',
      of: (type) => reach(valueOf(type, 'bombardment', type.bombard), type.bombardRange),
    },
    usesMorale && { head: 'Morale', short: 'Mor', of: ({ morale }) => `${morale}` },
    usesInitiative(usage) && {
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
    ...Object.entries(tables)
      .filter(([, id]) => usage.fought.some((table) => table.id === id))
      .map(([use, id]) => `${use} on ${nameIn(usage.ruleset.tables, id)}`),
  ]);
}

export function statisticsKey(statistics: Statistic[], types: readonly UnitType[]): string {
  const has = (head: string): boolean => statistics.some((one) => one.head === head);
  return sentences(
    (has('Shoot') || has('Bombard')) && 'Ranged attacks read value/range.',
    has('Level') &&
      types.some(({ level }) => level === null) &&
      '* The highest level of its army’s units that have come on.',
    statistics.some(({ of }) => types.some((type) => of(type).startsWith('AP'))) &&
      'AP: add up its members’ attack power.',
    has('Initiative') &&
      types.some(({ party }) => party?.members.some(({ initiative }) => initiative !== null)) &&
      'A party has the Initiative of its slowest standing member.',
  );
}

/** A row for each type, and one under its own name for a unit whose members are not its type's. */
function typesShown({ view, types }: Usage): UnitType[] {
  if (!view) return types;
  // Everyone reads this sheet, so it leaves out what is only still to arrive.
  const units = Object.values(view.units).filter(({ arrival, removed }) => !arrival && !removed);
  const membersOf = ({ party }: Unit | UnitType): string =>
    JSON.stringify(party ? rested(party) : null);
  return types.flatMap((type) => {
    const own = units.filter((unit) => unit.type === type.id);
    const unlike = own.filter((unit) => membersOf(unit) !== membersOf(type));
    return [
      ...(unlike.length < own.length ? [type] : []),
      ...unlike.map(({ name, party }) => ({ ...type, name, party: party && rested(party) })),
    ];
  });
}

export function unitsSection(usage: Usage): Content {
  const { ruleset, traits } = usage;
  const types = typesShown(usage);
  if (types.length === 0) return [];
  const statistics = statisticsOf(usage, types);
  const heads = [usage.strength, ...statistics.map(({ short }) => short)];
  const columns = [{ head: 'Type', grows: true }, ...heads.map(figures)];
  const rows = types.map((type) => [
    type.name,
    `${startingStrength(ruleset, type)}`,
    ...statistics.map(({ of }) => of(type) || '–'),
  ]);
  const key = statistics.map(({ head, short }) => `${short} ${head}`).join(', ');
  const parties = types.flatMap(({ name, party }) => (party ? { name, party } : []));
  const borne = traits.filter(({ id }) => types.some((type) => type.traits.includes(id)));
  return section('Unit types', [
    grid({ columns: columns.map((column) => ({ ...column, size: SMALL })), rows }),
    smallPrint(sentences(`${key}.`, statisticsKey(statistics, types))),
    partiesGrid(parties, usesInitiative(usage)),
    borne.map(({ id, name, notes }) => {
      const bearers = types.filter((type) => type.traits.includes(id)).map((type) => type.name);
      return paragraph([{ bold: name }, ` (${bearers.join(', ')}). ${notes}`]);
    }),
    types.map((type) => {
      const remarks = remarksOn(usage, { ...type, traits: [] }).join('; ');
      const text = sentences(remarks && `${capitalised(remarks)}.`, type.notes.trim());
      return text && entry(type.name, text);
    }),
  ]);
}
