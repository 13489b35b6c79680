import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import { pointsOf } from '../../rules/points';
import type { Side } from '../../rules/schema/side';
import type { UnitType } from '../../rules/schema/unitType';
import type { Stat } from '../../rules/schema/values';
import { groupedBy, sum } from '../../util/lists';
import type { Result } from '../../util/result';
import { folded, listed, quoted } from '../../util/words';
import { distinct } from '../items';
import { deployed } from './deploy';
import type { ArmyDraft, ScenarioDraft, UnitDraft } from './draft';
import { soundRules } from './ownRules';
import { typeOfUnit, type Recruit } from './units';

/** One line of an army list: so many units that are alike. */
export interface RosterRow {
  name: string;
  count: number;
  type: UnitType;
  /** By name. Empty for none. */
  command: string;
  /** For as many of the units as have one. */
  squares: Square[];
  facing: Facing | null;
  arrives: number | 'called' | null;
}

/**
 * The names of each row's units. A name that one unit alone has is kept, and the rest are numbered
 * round it. `taken` holds the names that the army already has.
 */
export function unitNames(rows: readonly RosterRow[], taken: readonly string[] = []): string[][] {
  const used = new Set(taken.map(folded));
  const namesakes = groupedBy(rows, ({ name }) => folded(name));
  const keepers = rows.filter(({ name, count }) => {
    return count === 1 && namesakes.get(folded(name))?.length === 1 && !used.has(folded(name));
  });
  for (const { name } of keepers) used.add(folded(name));
  function numbered(name: string): string {
    let number = used.has(folded(name)) ? 2 : 1;
    const candidate = (): string => `${name.slice(0, 195)} ${number}`;
    while (used.has(folded(candidate()))) number++;
    used.add(folded(candidate()));
    return candidate();
  }
  return rows.map((row) =>
    keepers.includes(row)
      ? [row.name]
      : Array.from({ length: row.count }, () => numbered(row.name)),
  );
}

/** Each name whose units are not simply called by it, or numbered from 1, with what they are called. */
export function renamings(rows: readonly RosterRow[], taken: readonly string[] = []): string[] {
  const names = unitNames(rows, taken);
  const named = rows.map((row, at) => ({ ...row, given: names[at] ?? [] }));
  return [...groupedBy(named, ({ name }) => folded(name)).values()].flatMap((group) => {
    const given = group.flatMap((row) => row.given);
    const [usual = []] = unitNames([group[0]]);
    if (given.join() === usual.join()) return [];
    const ends = given.length > 2 ? [given[0], given.at(-1)].join(' to ') : listed(given);
    return `${quoted(group[0].name)} becomes ${ends}`;
  });
}

function profileOf(type: UnitType): string {
  const { id, name, ...profile } = type;
  return JSON.stringify(Object.entries(profile).sort(([a], [b]) => a.localeCompare(b)));
}

/** A type that the rules already have is used again. A namesake with other values is left alone. */
function typeIdFor(types: UnitType[], type: UnitType): string {
  const names = (one: UnitType): string[] => [one.name, one.name.replace(/ \d+$/, '')].map(folded);
  const same = types.find(
    (one) => names(one).includes(folded(type.name)) && profileOf(one) === profileOf(type),
  );
  if (same) return same.id;
  const added = distinct(type, types);
  types.push(added);
  return added.id;
}

function commandIdFor(commands: ArmyDraft['commands'], name: string): string | null {
  if (name === '') return null;
  const same = commands.find((one) => folded(one.name) === folded(name));
  if (same) return same.id;
  const added = distinct({ id: 'command', name, briefing: '' }, commands);
  commands.push(added);
  return added.id;
}

/** An army list, with any stats that it brings to the rules. */
export interface Roster {
  rows: readonly RosterRow[];
  newStats?: readonly Stat[];
}

/** The rows as unit types in the draft's rules, and as units on its board. */
export function enlisted(
  draft: ScenarioDraft,
  side: Side,
  { rows, newStats = [] }: Roster,
  replace = false,
): Result<ScenarioDraft> {
  const { ruleset } = draft;
  // A command that the new list also has is kept, for the sake of its briefing and standing order.
  const commands = draft.sides[side].commands.filter(
    ({ name }) => !replace || rows.some(({ command }) => folded(command) === folded(name)),
  );
  const army = { ...draft.sides[side], commands };
  const next: ScenarioDraft = {
    ...draft,
    ruleset: {
      ...ruleset,
      stats: [...ruleset.stats, ...newStats],
      unitTypes: [...ruleset.unitTypes],
    },
    sides: side === 0 ? [army, draft.sides[1]] : [draft.sides[0], army],
    units: draft.units.filter((unit) => !replace || unit.side !== side),
  };
  const names = unitNames(rows, namesOnSide(next, side));
  const recruits = rows.flatMap(({ squares, facing, arrives, ...row }, line) => {
    const type = typeIdFor(next.ruleset.unitTypes, row.type);
    const command = commandIdFor(commands, row.command);
    return (names[line] ?? []).map((name, index): Recruit => {
      const at = squares[index];
      return {
        ...{ name, type, side, command, arrives },
        ...(facing && { facing }),
        ...(at !== undefined && gridOf(draft.board).has(at) && { at }),
      };
    });
  });
  return deployed(next, side, recruits);
}

export function namesOnSide({ units }: ScenarioDraft, side: Side): string[] {
  return units.filter((unit) => unit.side === side).map(({ name }) => name);
}

/** A side as an army list. `Hussars 1` and `Hussars 2` share a line if they differ only in name. */
export function rosterRows(draft: ScenarioDraft, side: Side): RosterRow[] {
  const rows: RosterRow[] = [];
  for (const unit of draft.units) {
    const type = typeOfUnit(draft, unit);
    if (unit.side !== side || !type) continue;
    const { name, facing, at } = unit;
    const command = draft.sides[side].commands.find(({ id }) => id === unit.command)?.name ?? '';
    const arrives =
      typeof unit.arrives === 'number' || unit.arrives === 'called' ? unit.arrives : null;
    const last = rows.at(-1);
    const stem = last?.count === 1 ? /^(.*) 1$/.exec(last.name)?.[1] : last?.name;
    const isAlike =
      last?.type === type &&
      last.command === command &&
      last.facing === facing &&
      last.arrives === arrives;
    if (isAlike && stem !== undefined && name === `${stem} ${last.count + 1}`) {
      Object.assign(last, { name: stem, count: last.count + 1, squares: [...last.squares, at] });
    } else rows.push({ name, count: 1, type, command, squares: [at], facing, arrives });
  }
  return rows;
}

export interface Costs {
  total: number;
  ofType: (type: UnitType) => number;
  ofUnit: (unit: UnitDraft) => number;
  /** `null` for the units under no command. */
  ofCommand: (command: string | null) => number;
}

/** A side's points. A type with no level of its own is priced at the army's highest. */
export function costsOf(draft: ScenarioDraft, side: Side): Costs {
  const army = draft.units.filter((unit) => unit.side === side);
  const level = Math.max(1, ...army.map((unit) => typeOfUnit(draft, unit)?.level ?? 1));
  const ofType = (type: UnitType): number => pointsOf(soundRules(draft), type, level);
  const ofUnit = (unit: UnitDraft): number => {
    const type = typeOfUnit(draft, unit);
    return type ? ofType(unit.party ? { ...type, party: unit.party } : type) : 0;
  };
  return {
    total: sum(army.map(ofUnit)),
    ofType,
    ofUnit,
    ofCommand: (command) => sum(army.filter((unit) => unit.command === command).map(ofUnit)),
  };
}
