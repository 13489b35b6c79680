import { stopsAction, type MomentOdds } from '#shared/battle/foresight/moments';
import { anyEffect, mergeChances } from '#shared/combat/forecasts';
import type { Outcome } from '#shared/combat/mechanic';
import type { OddsRow } from '#shared/combat/views';
import { describeHarm } from '#shared/rules/schema/describeEffects';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { sum } from '#shared/util/lists';
import { present } from '#shared/util/words';

const MOST_ROWS = 6;

function toneOf({ target }: Outcome): OddsRow['tone'] {
  if (target.eliminated) return 'grave';
  if (target.spLoss > 0 || stopsAction(target) > 0) return 'loss';
  return target.fallBack || target.markers.length > 0 ? 'setback' : 'none';
}

const TONES: OddsRow['tone'][] = ['none', 'setback', 'loss', 'grave'];

function mildestFirst(rows: OddsRow[]): OddsRow[] {
  return rows.toSorted((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone));
}

/** The likeliest results. `nothing` says what it means for the moment to have no effect. */
export function momentRows({ forecast }: MomentOdds, rules: Ruleset, nothing: string): OddsRow[] {
  const rows = forecast.outcomes.map((outcome): OddsRow => {
    const { target, striker, probability } = outcome;
    const effects = present([
      anyEffect(target) > 0 && describeHarm(target, rules),
      anyEffect(striker) > 0 && `Enemy: ${describeHarm(striker, rules)}`,
    ]);
    return { text: effects.join('; ') || nothing, probability, tone: toneOf(outcome) };
  });
  const all = mergeChances(rows, ({ text }) => text).sort((a, b) => b.probability - a.probability);
  if (all.length <= MOST_ROWS) return mildestFirst(all);
  const probability = sum(all.slice(MOST_ROWS - 1).map((row) => row.probability));
  return [
    ...mildestFirst(all.slice(0, MOST_ROWS - 1)),
    { text: 'Anything else', probability, tone: 'none' },
  ];
}
