import { checkScenario } from '../model/checkScenario';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import { type Problem, type Result, failAll } from '../result';
import { folded, listed, quoted } from '../text/words';
import type { RulesetDraft } from './rulesetDraft';

interface Named {
  id: string;
  name: string;
}

/** The item with the same id, or else with the same name. */
function counterpart(item: Named, list: readonly Named[]): Named | undefined {
  return (
    list.find(({ id }) => id === item.id) ??
    list.find(({ name }) => folded(name) === folded(item.name))
  );
}

function lackedBy(
  rules: RulesetDraft,
  { ruleset, units, board }: Scenario,
): Pick<Ruleset, 'unitTypes' | 'terrain'> {
  const lacked = <T extends Named>(own: T[], used: string[], list: Named[]): T[] =>
    own.filter((item) => used.includes(item.id) && !counterpart(item, list));
  const fielded = units.map(({ type }) => type);
  return {
    unitTypes: lacked(ruleset.unitTypes, fielded, rules.unitTypes),
    terrain: lacked(ruleset.terrain, Object.values(board.terrain), rules.terrain),
  };
}

/** The scenario as fought under other rules, less any lesson, which was scripted for its own. */
export function withRuleset(scenario: Scenario, ruleset: Ruleset): Result<Scenario> {
  const lacked = lackedBy(ruleset, scenario);
  const needs = (noun: string, items: Named[]): Problem[] => {
    const names = listed(items.map(({ name }) => quoted(name)));
    const message = `${scenario.name} needs the ${noun} ${names}, which these rules lack.`;
    return items.length > 0 ? [{ code: 'missing-rule', message }] : [];
  };
  const problems = [
    ...needs(lacked.unitTypes.length > 1 ? 'unit types' : 'unit type', lacked.unitTypes),
    ...needs('terrain', lacked.terrain),
  ];
  if (problems.length > 0) return failAll(problems);

  function idIn(list: 'unitTypes' | 'terrain', id: string): string {
    const own = scenario.ruleset[list].find((item) => item.id === id);
    return (own && counterpart(own, ruleset[list])?.id) ?? id;
  }
  const units = scenario.units.map((unit) => ({ ...unit, type: idIn('unitTypes', unit.type) }));
  const painted = Object.entries(scenario.board.terrain).map(
    ([square, id]) => [square, idIn('terrain', id)] as const,
  );
  const board = { ...scenario.board, terrain: Object.fromEntries(painted) };
  return checkScenario({ ...scenario, ruleset, units, board, lesson: null });
}

/** Copies into the draft what it lacks for a scenario, with the traits that those things name. */
export function borrowFrom(draft: RulesetDraft, scenario: Scenario): void {
  const { unitTypes, terrain } = lackedBy(draft, scenario);
  const borrowTrait = (id: string): string => {
    const trait = scenario.ruleset.traits.find((one) => one.id === id);
    const held = trait && counterpart(trait, draft.traits);
    if (trait && !held) draft.traits.push({ ...trait });
    return held?.id ?? id;
  };
  for (const one of terrain)
    draft.terrain.push({ ...one, closedTo: one.closedTo.map(borrowTrait) });
  for (const type of unitTypes) {
    const level = type.level && Math.min(type.level, draft.technology.length);
    // It fights on the author's tables, which are what is being tried out.
    draft.unitTypes.push({ ...type, level, tables: {}, traits: type.traits.map(borrowTrait) });
  }
}
