import { checkScenario } from '../model/checkScenario';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import { type Problem, type Result, failAll } from '../result';
import { folded, quoted } from '../text/words';

/**
 * The scenario as fought under other rules. Its unit types and terrain are matched by id, or else
 * by name. A lesson is left out, since its dice and words were written for the old rules.
 */
export function withRuleset(scenario: Scenario, ruleset: Ruleset): Result<Scenario> {
  const lacking = new Map<string, Problem>();

  function counterpart(list: 'unitTypes' | 'terrain', noun: string, id: string): string {
    const name = scenario.ruleset[list].find((one) => one.id === id)?.name ?? id;
    const found =
      ruleset[list].find((one) => one.id === id) ??
      ruleset[list].find((one) => folded(one.name) === folded(name));
    if (found) return found.id;
    const message = `${scenario.name} needs the ${noun} ${quoted(name)}. Add one of that name.`;
    lacking.set(`${list} ${id}`, { code: 'missing-rule', message });
    return id;
  }

  const units = scenario.units.map((unit) => ({
    ...unit,
    type: counterpart('unitTypes', 'unit type', unit.type),
  }));
  const painted = Object.entries(scenario.board.terrain).map(
    ([square, id]) => [square, counterpart('terrain', 'terrain', id)] as const,
  );
  if (lacking.size > 0) return failAll([...lacking.values()]);
  const board = { ...scenario.board, terrain: Object.fromEntries(painted) };
  return checkScenario({ ...scenario, ruleset, units, board, lesson: null });
}
