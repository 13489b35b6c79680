import type { Pattern } from '../combat/procedure/patterns';
import { inputNamed, inputOf, readablesOf, spellingOf } from '../rules/formulas/inputs';
import { nameKey } from '../rules/formulas/parse';
import type { Stat } from '../rules/schema/values';
import { formulasInSteps, respelled } from './formulaTexts';
import { distinct, stamped, type Item, type Named } from './items';
import { formulaNamesOf } from './mentions';
import { setAt } from './paths';
import type { RulesetDraft, StepDraft } from './rulesetDraft';

/** A stat of the same name is shared, so that two procedures can read one Save. */
function placeStat(draft: RulesetDraft, stat: Stat, chance: number): Named {
  const namesake = draft.stats.find(({ name }) => nameKey(name) === nameKey(stat.name));
  if (namesake) return namesake;
  // A formula reads a thing by its id too, so the new stat takes neither from any other.
  const taken = readablesOf(formulaNamesOf(draft)).flatMap(({ id, name }) => [
    { id, name },
    { id, name: id.replaceAll('-', ' ') },
  ]);
  const added = distinct(stamped(stat, chance), taken);
  draft.stats.push(added);
  return added;
}

/** Changes the draft in place, adding the procedure last. `chance` is random, from 0 to 1. */
export function addPattern(draft: RulesetDraft, pattern: Pattern, chance: number): void {
  const {
    procedure,
    stats = [],
    dice = [],
    tables = [],
  } = JSON.parse(JSON.stringify(pattern)) as Pattern;
  const methods = (): Item[] => [...draft.tables, ...draft.procedures];
  const ids = new Map<unknown, string>();
  function place<T extends Item>(item: T, list: T[], rivals: readonly Item[]): void {
    const added = distinct(stamped(item, chance), rivals);
    list.push(added);
    ids.set(item.id, added.id);
  }
  for (const die of dice) place(die, draft.dice, draft.dice);
  for (const table of tables) place(table, draft.tables, methods());
  const placed = new Map(stats.map((stat) => [stat.id, placeStat(draft, stat, chance)]));

  const steps: StepDraft[] = procedure.steps;
  const [own, names] = [{ markers: [], stats }, formulaNamesOf(draft)];
  const formulas = respelled(formulasInSteps(steps, { dice }), own, (text) => {
    const input = inputNamed(own, text);
    const stat = input?.kind === 'stat' && placed.get(input.id);
    return stat ? spellingOf(names, inputOf(input.role, { ...input, ...stat })) : null;
  });
  for (const { path, value } of formulas) setAt(steps, path, value);
  for (const step of steps) {
    if ('table' in step) step.table = ids.get(step.table) ?? step.table;
    const die =
      step.do === 'roll' && (ids.get(step.die) ?? (!pattern.anyDie && draft.die !== 6 && 6));
    if (die) step.die = die;
  }
  place({ ...procedure, steps, notes: '' }, draft.procedures, methods());
}
