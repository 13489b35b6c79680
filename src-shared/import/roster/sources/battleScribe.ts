// The rosters of BattleScribe and New Recruit. Forces hold selections, which hold more selections,
// and any of those may have profiles: of the unit itself, or of its weapons and abilities.
import { bestOf, groupedBy, sum } from '../../../util/lists';
import { getOrCompute } from '../../../util/memoize';
import type { Problem } from '../../../util/result';
import { folded, quoted } from '../../../util/words';
import { assumed, leftOut, listedChoices, numbering } from '../../readings';
import type { XmlElement } from '../../sheets/xml';
import { isValue } from '../cells';
import { claimsOf, roleOfHeading } from '../columns';
import type { BuiltArmy } from './read';

interface Profile {
  name: string;
  type: string;
  values: [heading: string, text: string][];
  /** How many of the selection that has it. */
  number: number;
}

const MOST_PROFILES = 200;

const OF_OTHER_THINGS =
  /weapon|wargear|equipment|item|abilit|spell|psy|power|prayer|rule|wound track|damage|transport$/i;

/** The `selection`s in an element's `selections`, and so on. */
function each(parent: XmlElement, name: string): XmlElement[] {
  const lists = parent.children.filter((child) => child.name === `${name}s`);
  return lists.flatMap(({ children }) => children.filter((child) => child.name === name));
}

/** A selection, and all that are within it. */
function family(selection: XmlElement): XmlElement[] {
  return [selection, ...each(selection, 'selection').flatMap(family)];
}

function nameOf({ attributes }: XmlElement): string {
  return (attributes['customName']?.trim() || attributes['name']) ?? '';
}

function numberOf({ attributes }: XmlElement): number {
  return Number(attributes['number'] ?? 1);
}

function profilesOf(selection: XmlElement): Profile[] {
  // Earlier versions write `profileTypeName`, and keep each value in an attribute.
  return each(selection, 'profile').map((profile) => ({
    name: nameOf(profile),
    type: profile.attributes['typeName'] ?? profile.attributes['profileTypeName'] ?? '',
    values: each(profile, 'characteristic').map((one) => [
      nameOf(one),
      one.text.trim() || (one.attributes['value'] ?? ''),
    ]),
    number: numberOf(selection),
  }));
}

/** Each game names its own kinds of profile, so a unit's is known by what it holds. */
function isOfUnit({ type, values }: Profile): boolean {
  const headings = values.map(([heading]) => heading);
  const roles = claimsOf(headings, []).map(([claim]) => claim?.role);
  const numbers = values.filter(([, text]) => isValue(text)).length;
  if (/^(?:unit|model)s?$/i.test(type)) return numbers > 0;
  if (roles.includes('move') && roles.includes('sp')) return numbers > 1;
  const isWeapon = roles.includes('shootingRange') && !roles.includes('move');
  return numbers > 1 && !isWeapon && !OF_OTHER_THINGS.test(type);
}

/** Some games split a unit's values among several kinds. Of each, that of most models is taken. */
function mainProfiles(profiles: readonly Profile[], unit: string): Profile[] {
  const models = (profile: Profile): number =>
    sum(profiles.filter(({ name }) => name === profile.name).map(({ number }) => number));
  const weight = (profile: Profile): number =>
    models(profile) + Number(folded(unit).includes(folded(profile.name))) / 2;
  const kinds = [...groupedBy(profiles, ({ type }) => type).values()];
  const taken: Profile[] = [];
  for (const profile of kinds.flatMap((alike) => bestOf(alike, weight) ?? [])) {
    const headings = new Set(taken.flatMap(({ values }) => values.map(([heading]) => heading)));
    const repeats = profile.values.filter(([heading]) => headings.has(heading)).length;
    // One that says the same things again is another model's, such as a mount's.
    if (repeats * 2 <= profile.values.length) taken.push(profile);
  }
  return taken;
}

class RosterReader {
  readonly units: Map<string, string>[] = [];
  readonly warnings: Problem[] = [];
  readonly options: string[] = [];
  /** The first heading with each meaning, so that a tank's `HP` joins the column of `W`. */
  readonly #headings = new Map<string, string>([['traits', 'Special rules']]);
  /** Two detachments of one kind have the same name, and must stay apart. */
  readonly freeCommand = numbering();

  /** A selection is a unit, a group of them such as a brigade, or an option of the whole army. */
  read(selection: XmlElement, command: string): void {
    const [, ...within] = family(selection);
    const type = selection.attributes['type'];
    const isTroops = (one: XmlElement): boolean =>
      /^(?:unit|model)$/.test(one.attributes['type'] ?? '') || profilesOf(one).some(isOfUnit);
    const holdsUnits = within.some(({ attributes }) => attributes['type'] === 'unit');
    if (holdsUnits && type !== 'model' && !profilesOf(selection).some(isOfUnit)) {
      const name = this.freeCommand(nameOf(selection));
      for (const one of each(selection, 'selection')) this.read(one, name);
    } else if ([selection, ...within].some(isTroops)) this.#addUnit(selection, command);
    else this.options.push(quoted(nameOf(selection)));
  }

  #addUnit(selection: XmlElement, command: string): void {
    const all = family(selection);
    const name = nameOf(selection) || 'Unnamed';
    const profiles = all.flatMap(profilesOf).slice(0, MOST_PROFILES);
    const ofUnit = profiles.filter(isOfUnit);
    const main = mainProfiles(ofUnit, selection.attributes['name'] ?? '');
    const cells = new Map([
      ['Qty', String(numberOf(selection))],
      ['Unit', name],
      ['Detachment', command],
    ]);
    const rules = all.flatMap((one) => each(one, 'rule')).map(nameOf);
    for (const [heading, text] of main.flatMap(({ values }) => values)) {
      const role = roleOfHeading(heading) ?? folded(heading);
      const shared = getOrCompute(this.#headings, role, () => heading);
      if (role === 'traits') rules.unshift(text);
      else if (!cells.has(shared)) cells.set(shared, text);
      else if (!cells.has(heading)) cells.set(heading, text);
    }
    const models = all.slice(1).filter(({ attributes }) => attributes['type'] === 'model');
    cells.set('Models', String(sum(models.map(numberOf)) || ''));
    cells.set('Special rules', [...new Set(rules)].filter(Boolean).join(', '));
    const others = profiles.filter((one) => !main.some((taken) => taken.name === one.name));
    cells.set('Notes', [...new Set(others.map(describe))].join('\n'));
    this.units.push(cells);
    if (others.some(isOfUnit)) {
      const message = `It has several profiles, and ${quoted(main[0]?.name ?? '')} is read.`;
      this.warnings.push(assumed(message, name.slice(0, 60)));
    }
  }
}

/** A weapon with its values. An ability has only its name, since its text may run to pages. */
function describe({ name, values }: Profile): string {
  const brief = values.filter(([, text]) => text !== '' && text.length <= 40);
  return brief.length > 0 ? `${name}: ${brief.map((pair) => pair.join(' ')).join(', ')}` : name;
}

export function readBattleScribe(roster: XmlElement): BuiltArmy {
  const forcesIn = (parent: XmlElement): XmlElement[] =>
    each(parent, 'force').flatMap((force) => [force, ...forcesIn(force)]);
  const forces = forcesIn(roster).filter((force) => each(force, 'selection').length > 0);
  const reader = new RosterReader();
  for (const force of forces) {
    const command = forces.length > 1 ? reader.freeCommand(nameOf(force)) : '';
    for (const selection of each(force, 'selection')) reader.read(selection, command);
  }
  const { units, warnings, options } = reader;
  if (options.length > 0)
    warnings.push(leftOut(`What is no unit, ${listedChoices(options, 'and')},`));
  if (units.some((unit) => unit.get('Notes'))) {
    warnings.push(assumed('Weapons and other profiles are kept as notes, and change no value.'));
  }
  return { name: nameOf(roster), units, warnings };
}
