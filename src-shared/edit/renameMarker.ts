import { produce } from 'immer';
import { markerNameFault, readCell } from '../combat/cells';
import { valueAt } from '../rules/validate/findings';
import { placeOf } from '../rules/validate/problems';
import { legendsOf } from '../rules/warnings';
import { assertDefined, fail, ok, type Result } from '../util/result';
import { quoted } from '../util/words';
import { BLANKS, symbolFor } from './blanks';
import { onceForEachText, resultTextsIn, reworded } from './markerWords';
import { setAt } from './paths';
import { settleEffects, type RulesetDraft } from './rulesetDraft';

/** Why a marker of these rules cannot have this name, or `null` if it can. */
export function faultInName(draft: RulesetDraft, id: string, name: string): string | null {
  return markerNameFault({ id, name }, draft.markers, legendsOf(draft.tables));
}

/** Finds a cell that the new name would alter: a marker called `Disorder` takes that word from Disordered. */
function changedMeaning(before: RulesetDraft, after: RulesetDraft): string | null {
  const [changed] = resultTextsIn(before).flatMap(
    onceForEachText(({ value, legend, path }) => {
      const meant = readCell(legend, value, before);
      const means = readCell(legend, String(valueAt(after, path)), after);
      return meant && JSON.stringify(meant) !== JSON.stringify(means) ? value : null;
    }),
  );
  if (!changed) return null;
  const table = placeOf(before, changed.path.slice(0, 2));
  return `That name would change what ${quoted(changed.value)} does in the ${table}.`;
}

/** The rules with the marker renamed, in every cell too, or why it cannot have the name. */
export function renameMarker(draft: RulesetDraft, id: string, name: string): Result<RulesetDraft> {
  const fault = faultInName(draft, id, name);
  if (fault) return fail('bad-name', fault);
  const cells = reworded(draft, id, { id, name: name.trim() });
  const renamed = produce(draft, (rules) => {
    const marker = assertDefined(
      rules.markers.find((one) => one.id === id),
      id,
    );
    // A symbol that nobody has chosen follows the name.
    if (marker.name.startsWith(BLANKS.markers.name) && marker.symbol === BLANKS.markers.symbol) {
      marker.symbol = symbolFor(name.trim());
    }
    marker.name = name;
    for (const { path, value } of cells) setAt(rules, path, value);
    settleEffects(rules);
  });
  const change = changedMeaning(draft, renamed);
  return change ? fail('bad-name', change) : ok(renamed);
}
