import { produce } from 'immer';
import { markerNameFault, readCell } from '../combat/cells';
import { inputNamed, readablesOf } from '../rules/formulas/inputs';
import { nameKey } from '../rules/formulas/parse';
import type { NamedList } from '../rules/schema/fields';
import { valueAt } from '../rules/validate/findings';
import { placeOf } from '../rules/validate/problems';
import { legendsOf } from '../rules/warnings';
import { byId } from '../util/lists';
import { fail, ok, type Result } from '../util/result';
import { quoted } from '../util/words';
import { BLANKS, symbolFor } from './blanks';
import { isNamedInEffects, mayName, onceForEachText, resultTextsIn } from './effectTexts';
import { READ_AS, formulaNamesOf, looseReferencesTo, mentionsOf } from './mentions';
import { setAt } from './paths';
import { settleEffects, type ListName, type RulesetDraft } from './rulesetDraft';

/** The lists whose items have a `name`. */
export type NamedListName = Exclude<ListName, 'modifiers'>;

function valueNameFault(
  draft: RulesetDraft,
  list: 'stats' | 'counters',
  { id, name }: NamedList[number],
): string | null {
  const isTaken = readablesOf(formulaNamesOf(draft)).some(
    (one) => nameKey(one.name) === nameKey(name) && !(one.kind === READ_AS[list] && one.id === id),
  );
  const isOfForce = inputNamed({ markers: [] }, `side.${name}`) !== null;
  if (isTaken || isOfForce) return `In a formula, ${quoted(name)} already has a meaning.`;
  if (list === 'stats') return null;
  const read = readCell([], `${name} −1`, { markers: draft.markers, counters: [{ id, name }] });
  const [effect, ...more] = read?.defender ?? [];
  const isRead = effect?.kind === 'counter' && more.length === 0;
  return isRead ? null : `A table would not read ${quoted(name)} as one name.`;
}

function dieNameFault({ dice }: RulesetDraft, { id, name }: NamedList[number]): string | null {
  if (/^d?\d+$/.test(nameKey(name))) return `In a step, ${quoted(name)} is a plain die.`;
  const isTaken = dice.some((other) => other.id !== id && nameKey(other.name) === nameKey(name));
  return isTaken ? `Another die is called ${quoted(name)}.` : null;
}

/** Why an item of these rules cannot have this name, or `null` if it can. */
export function faultInName(
  draft: RulesetDraft,
  list: NamedListName,
  item: NamedList[number],
): string | null {
  if (item.name.trim() === '') return 'It needs a name.';
  if (list === 'markers') return markerNameFault(item, draft.markers, legendsOf(draft.tables));
  if (list === 'dice') return dieNameFault(draft, item);
  return list === 'stats' || list === 'counters' ? valueNameFault(draft, list, item) : null;
}

/** Finds a cell that the new name would alter: a marker called `Disorder` takes that word from Disordered. */
function changedMeaning(before: RulesetDraft, after: RulesetDraft, list: ListName): string | null {
  if (!isNamedInEffects(list)) return null;
  const [changed] = resultTextsIn(before).flatMap(
    onceForEachText(({ value, legend, path }) => {
      const meant = mayName(list, value) && readCell(legend, value, before);
      const means = meant && readCell(legend, String(valueAt(after, path)), after);
      return meant && JSON.stringify(meant) !== JSON.stringify(means) ? value : null;
    }),
  );
  if (!changed) return null;
  const place =
    changed.path[0] === 'switches'
      ? 'penalty for a blocked fall-back'
      : placeOf(before, changed.path.slice(0, 2));
  return `That name would change what ${quoted(changed.value)} does in the ${place}.`;
}

/** The rules with the item renamed, in every formula and cell too, or why it cannot have the name. */
export function renameItem(
  draft: RulesetDraft,
  list: NamedListName,
  id: string,
  name: string,
): Result<RulesetDraft> {
  const fault = faultInName(draft, list, { id, name });
  if (fault) return fail('bad-name', fault);
  const mentions = mentionsOf(draft, list, id, { id, name: name.trim() });
  const references = looseReferencesTo(draft, list, id);
  const renamed = produce(draft, (rules) => {
    const item = byId<{ id: string; name: string; symbol?: string }>(rules[list], id);
    // A marker's symbol that nobody has chosen follows the name.
    if (item.name.startsWith(BLANKS.markers.name) && item.symbol === BLANKS.markers.symbol) {
      item.symbol = symbolFor(name.trim());
    }
    item.name = name;
    for (const { path, value } of mentions) setAt(rules, path, value);
    for (const { path } of references) setAt(rules, path, id);
    settleEffects(rules);
  });
  const change = changedMeaning(draft, renamed, list);
  return change ? fail('bad-name', change) : ok(renamed);
}
