import type { Situation, Unit } from '../../battle/state/state';
import { initiativeOf, typeOf } from '../../battle/state/units';
import type { UnitType } from '../../rules/schema/unitType';
import { startingStrength } from '../../rules/strength';
import { groupedBy, nameIn } from '../../util/lists';
import { capitalised, present, sentences } from '../../util/words';
import { entry, paragraph, section, smallPrint, type Content } from '../layout/blocks';
import { figures, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { partiesGrid } from '../members';
import { remarksOnLimits } from './limits';
import { typesShown, usesInitiative, type Usage } from './usage';

import { abbreviationsKey, statisticsKey, statisticsOf } from './statistics';

/** A unit's type, with the members and the Initiative that the unit itself has. */
export function profileOf(view: Situation, unit: Unit): UnitType {
  return { ...typeOf(view, unit), party: unit.party, initiative: initiativeOf(view, unit) };
}

/** What a type's figures leave out. */
export function remarksOn(usage: Usage, type: UnitType): string[] {
  const { traits, longShot, tables } = type;
  return present([
    ...usage.traits.filter(({ id }) => traits.includes(id)).map(({ name }) => name),
    longShot && `shoots with ${longShot.shooting} beyond ${longShot.beyond}`,
    ...remarksOnLimits(usage, type),
    ...Object.entries(tables)
      .filter(([, id]) => usage.fought.some((table) => table.id === id))
      .map(([use, id]) => `${use} on ${nameIn(usage.fought, id)}`),
  ]);
}

/** Without notes, it has just what a fight needs. */
export function unitsSection(usage: Usage, withNotes = true): Content {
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
  const parties = types.flatMap(({ name, party }) => (party ? { name, party } : []));
  const borne = traits.filter(({ id }) => types.some((type) => type.traits.includes(id)));
  const remarked = types.flatMap((type) => {
    const remarks = remarksOn(usage, { ...type, traits: [] }).join('; ');
    const text = sentences(remarks && `${capitalised(remarks)}.`, withNotes && type.notes.trim());
    return text ? { name: type.name, text } : [];
  });
  const explained = ruleset.stats.filter(
    ({ name, notes }) => withNotes && notes.trim() && statistics.some(({ head }) => head === name),
  );
  return section('Unit types', [
    grid({
      columns: columns.map((column) => ({ ...column, size: SMALL })),
      rows,
      padding: rows.length > 20 ? 0.6 : undefined,
      close: heads.length > 7,
    }),
    smallPrint(sentences(abbreviationsKey(statistics), statisticsKey(statistics, types))),
    partiesGrid(parties, usesInitiative(usage)),
    explained.map(({ name, notes }) => entry(name, notes)),
    borne.map(({ id, name, notes }) => {
      const bearers = types.filter((type) => type.traits.includes(id)).map((type) => type.name);
      return paragraph([{ bold: name }, ` (${bearers.join(', ')}). ${withNotes ? notes : ''}`]);
    }),
    [...groupedBy(remarked, ({ text }) => text)].map(([text, alike]) =>
      entry(alike.map(({ name }) => name).join(', '), text),
    ),
  ]);
}
