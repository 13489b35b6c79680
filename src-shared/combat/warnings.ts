import type { MarkerNames } from '../rules/effectWords';
import type { OneRollTable } from '../rules/schema/oneRollTable';
import type { Ruleset } from '../rules/schema/ruleset';
import type { GroupsTable, Table } from '../rules/schema/table';
import type { UnitType } from '../rules/schema/unitType';
import { placeOf } from '../rules/validate/problems';
import { poolLimit } from '../util/limits';
import type { Problem } from '../util/result';
import { folded } from '../util/words';
import { markerNameFault } from './cells';
import { lookupWarnings } from './lookup/warnings';

function groupsWarnings({ rows }: GroupsTable, faces: number): Problem[] {
  const pool = poolLimit(faces);
  return rows.flatMap(({ target }, row) => {
    const path = ['rows', row, 'target'];
    if (rows.findIndex((other) => other.target === target) < row) {
      const message = `Two rows share the target ${target}, so the second can never be earned.`;
      return [{ code: 'same-target', message, path }];
    }
    if (target <= pool * faces) return [];
    const message = `The largest pool, ${pool}d${faces}, cannot reach the target ${target}.`;
    return [{ code: 'unreachable', message, path }];
  });
}

function oneRollWarnings({ shares }: OneRollTable): Problem[] {
  return shares.flatMap(({ percent }, at) => {
    if (percent >= (shares[at - 1]?.percent ?? 0)) return [];
    const message = `A ${at + 1} deals a smaller share of the AP than a ${at} does.`;
    return [{ code: 'falling-share', message, path: ['shares', at, 'percent'] }];
  });
}

/**
 * What an author probably did not mean, each with its `path` within the table. Free text in a
 * look-up table is fine unless the table has a legend or is `inPlay`, settling fights on the board.
 */
export function tableWarnings(
  table: Table,
  rules: { die: number; markers: MarkerNames },
  inPlay = false,
): Problem[] {
  if (table.mechanic === 'oneRoll') return oneRollWarnings(table);
  return table.mechanic === 'groups'
    ? groupsWarnings(table, rules.die)
    : lookupWarnings(table, rules.markers, inPlay);
}

interface Fighters extends Pick<Ruleset, 'combat'> {
  unitTypes: readonly Pick<UnitType, 'tables'>[];
}

/** Whether any attack is resolved on the table with this id. */
export function settlesFights({ combat, unitTypes }: Fighters, id: string): boolean {
  const uses = [combat, ...unitTypes.map(({ tables }) => tables)];
  return uses.some((tables) => Object.values(tables).includes(id));
}

/** A marker's name matters in play only where a look-up table may give it in words. */
function markerWarnings(rules: Ruleset): Problem[] {
  const tables = rules.tables
    .filter((table) => table.mechanic === 'lookup')
    .filter(({ id }) => settlesFights(rules, id));
  return rules.markers.flatMap((marker, index) => {
    const fault = tables.length > 0 && markerNameFault(marker, rules.markers, tables);
    if (!fault) return [];
    return [{ code: 'bad-name', message: `${fault} Rename the marker.`, path: ['markers', index] }];
  });
}

/** Printed sheets, army lists and scenarios made under other rules all go by these names. */
function namesakeWarnings(rules: Ruleset): Problem[] {
  const message = 'Another has the same name, so one may be taken for the other. Rename it.';
  return (['unitTypes', 'terrain', 'traits'] as const).flatMap((list) => {
    const names = rules[list].map(({ name }) => folded(name));
    return names.flatMap((name, index) =>
      names.indexOf(name) < index ? [{ code: 'same-name', message, path: [list, index] }] : [],
    );
  });
}

/** Where fights under these rules will not go as their tables seem to say. For before play. */
export function fightWarnings(rules: Ruleset): Problem[] {
  const inTables = rules.tables.flatMap((table, index) => {
    const warnings = settlesFights(rules, table.id) ? tableWarnings(table, rules, true) : [];
    // Rows beyond the dice are there for modifiers to reach, which is no fault in play.
    return warnings
      .filter(({ code }) => code !== 'needs-modifier')
      .map((warning) => ({ ...warning, path: ['tables', index, ...(warning.path ?? [])] }));
  });
  const warnings = [...inTables, ...markerWarnings(rules), ...namesakeWarnings(rules)];
  return warnings.map((warning) => ({ ...warning, place: placeOf(rules, warning.path ?? []) }));
}
