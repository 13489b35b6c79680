import { markerNameFault, type Legend } from '../combat/cells';
import type { CombatRules } from '../combat/mechanic';
import { mechanicOf, type Table } from '../combat/mechanics';
import { procedureWarnings } from '../combat/procedure/checks';
import type { Problem } from '../util/result';
import { folded } from '../util/words';
import { commandWarnings, scenarioWarnings, withPlace } from './commandWarnings';
import { movementWarnings } from './movementWarnings';
import type { Loose } from './schema/loose';
import { methodById, type Ruleset } from './schema/ruleset';
import type { Scenario } from './schema/scenario';
import { rulesInForce } from './specialRules';
import { settlesFights } from './speech';
import { under } from './validate/findings';
import { Circles } from './validate/furtherRolls';

/** What an author probably did not mean, each with its `path` within the table. */
export function tableWarnings(table: Table, rules: CombatRules, inPlay = false): Problem[] {
  const warnings = mechanicOf(table).table.warnings(table, rules, inPlay);
  // Where a step works out the row, the table's own dice say nothing of which rows are reached.
  const isReadByRow = rules.procedures?.some(({ steps }) =>
    steps.some((step) => step.do === 'read' && step.table === table.id && step.row !== undefined),
  );
  return isReadByRow && !inPlay
    ? warnings.filter(({ code }) => code !== 'needs-modifier')
    : warnings;
}

/** The legend of each table that holds its results as free text. */
export function legendsOf(tables: readonly Loose<Table>[]): { name: string; legend: Legend }[] {
  return tables.flatMap((table) => {
    const legend = mechanicOf(table).table.cells?.legend(table);
    return legend ? { name: table.name, legend } : [];
  });
}

/** A marker's name matters in play only where a table may give it in words. */
function markerWarnings(rules: Ruleset): Problem[] {
  const tables = legendsOf(rules.tables.filter(({ id }) => settlesFights(rules, id)));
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

/** A circle is an error at any step that leads into it. Tables alone may hold one as words for the players. */
function circleWarnings(rules: Ruleset): Problem[] {
  const circles = new Circles((id) => methodById(rules, id), rules);
  return rules.tables.flatMap(({ id }, index) => {
    const circle = settlesFights(rules, id) && circles.from(id);
    return circle
      ? {
          code: 'cycle',
          message: `${circle} In a battle, the roll that would close it is left out.`,
          path: ['tables', index],
        }
      : [];
  });
}

/** Shown before play: the ways in which it would not go as the rules seem to say. */
export function fightWarnings(rules: Ruleset): Problem[] {
  const inTables = rules.tables.flatMap((table, index) => {
    const warnings = settlesFights(rules, table.id) ? tableWarnings(table, rules, true) : [];
    // A row that only a modified roll can reach is worth noting in the editor, but not before play.
    return warnings
      .filter(({ code }) => code !== 'needs-modifier')
      .map((warning) => ({ ...warning, path: ['tables', index, ...(warning.path ?? [])] }));
  });
  const isRun = (id: string): boolean =>
    settlesFights(rules, id) || rules.moments.some(({ procedure }) => procedure === id);
  const inProcedures = rules.procedures.flatMap((procedure, index) => [
    ...under(['procedures', index], isRun(procedure.id) ? procedureWarnings(procedure, rules) : []),
  ]);
  const warnings = [
    ...inTables,
    ...inProcedures,
    ...circleWarnings(rules),
    ...markerWarnings(rules),
    ...namesakeWarnings(rules),
    ...movementWarnings(rules),
    ...commandWarnings(rules),
  ];
  return warnings.map((warning) => withPlace(warning, rules, rules));
}

/** The same for a scenario, with its own rules in force. */
export function warningsBeforePlay(scenario: Scenario): Problem[] {
  return [...fightWarnings(rulesInForce(scenario)), ...scenarioWarnings(scenario)];
}
