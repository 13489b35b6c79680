import type { Prospect } from '#shared/battle/foresight/prospects';
import type { CombatRules } from '#shared/combat/mechanic';
import type { OddsRow } from '#shared/combat/views';
import { describeHarm, NO_HARM, type StrengthWord } from '#shared/rules/schema/effect';
import { sum } from '#shared/util/lists';

const RARE = 0.005;

/** How a fight may leave a unit, worst first, with the rarest results as one row. */
export function oddsRows(
  prospects: readonly Prospect[],
  rules: CombatRules,
  counted: StrengthWord,
): OddsRow[] {
  const rows = new Map<string, OddsRow & { severity: number }>();
  for (const prospect of prospects) {
    const { spLoss, fallBack, destroyed } = prospect;
    const markers = prospect.markers.toSorted();
    const harm = { ...NO_HARM, ...prospect, markers };
    const text = destroyed ? 'Destroyed' : describeHarm(harm, rules, counted);
    const push = fallBack ? fallBack.squares + (fallBack.kind === 'retreat' ? 2 : 0) : 0;
    const severity =
      spLoss * 100 + (prospect.choices?.length ?? 0) * 40 + markers.length * 2 + push;
    const lesser = severity > 0 ? 'setback' : 'none';
    const tone = destroyed || spLoss > 1 ? 'grave' : spLoss > 0 ? 'loss' : lesser;
    const probability = (rows.get(text)?.probability ?? 0) + prospect.probability;
    rows.set(text, { text, probability, tone, severity });
  }
  const sorted = [...rows.values()].sort((a, b) => b.severity - a.severity);
  const rare = sorted.filter(({ probability }) => probability < RARE);
  if (rare.length < 2) return sorted;
  const probability = sum(rare.map((row) => row.probability));
  return [
    ...sorted.filter((row) => !rare.includes(row)),
    { text: 'Anything else', probability, tone: 'none' },
  ];
}
