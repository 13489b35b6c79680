import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import { pointsOf } from '../../rules/points';
import type { Side } from '../../rules/schema/side';
import type { UnitType } from '../../rules/schema/unitType';
import { sum } from '../../util/lists';
import { type Result, ok } from '../../util/result';
import { folded } from '../../util/words';
import { distinct } from '../items';
import type { ArmyDraft, ScenarioDraft, UnitDraft } from './draft';
import { newUnit, typeOfUnit } from './units';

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
  arrives: number | null;
}

function unitName(name: string, count: number, index: number): string {
  return count === 1 ? name : `${name.slice(0, 195)} ${index + 1}`;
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

/** The rows as unit types in the draft's rules, and as units on its board. */
export function enlisted(
  draft: ScenarioDraft,
  side: Side,
  rows: readonly RosterRow[],
  replace = false,
): Result<ScenarioDraft> {
  const army = { ...draft.sides[side], commands: [...draft.sides[side].commands] };
  const next: ScenarioDraft = {
    ...draft,
    ruleset: { ...draft.ruleset, unitTypes: [...draft.ruleset.unitTypes] },
    sides: side === 0 ? [army, draft.sides[1]] : [draft.sides[0], army],
    units: draft.units.filter((unit) => !replace || unit.side !== side),
  };
  for (const { name, count, squares, facing, arrives, ...row } of rows) {
    const type = typeIdFor(next.ruleset.unitTypes, row.type);
    const command = commandIdFor(army.commands, row.command);
    for (let index = 0; index < count; index++) {
      const at = squares[index];
      const unit = newUnit(next, {
        ...{ name: unitName(name, count, index), type, side, command, arrives },
        ...(facing && { facing }),
        ...(at !== undefined && gridOf(draft.board).has(at) && { at }),
      });
      if (!unit.ok) return unit;
      next.units.push(unit.value);
    }
  }
  return ok(next);
}

/** A side as an army list. `Hussars 1` and `Hussars 2` share a line if they differ only in name. */
export function rosterRows(draft: ScenarioDraft, side: Side): RosterRow[] {
  const rows: RosterRow[] = [];
  for (const unit of draft.units) {
    const type = typeOfUnit(draft, unit);
    if (unit.side !== side || !type) continue;
    const { name, facing, at } = unit;
    const command = draft.sides[side].commands.find(({ id }) => id === unit.command)?.name ?? '';
    const arrives = typeof unit.arrives === 'number' ? unit.arrives : null;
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
  const ofType = (type: UnitType): number => pointsOf(draft.ruleset, type, level);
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
