import type { Prospect } from '#shared/battle/foresight/prospects';
import { mergeChances } from '#shared/combat/forecasts';
import type { CombatRules, Forecast, Outcome } from '#shared/combat/mechanic';
import type { OddsRow } from '#shared/combat/views';
import { describeHarm } from '#shared/rules/schema/describeEffects';
import { NO_HARM, type Harm, type StrengthWord } from '#shared/rules/schema/effect';
import { groupedBy, inChunks, sum } from '#shared/util/lists';

const RARE = 0.005;

function toneOfLoss(loss: number): OddsRow['tone'] {
  return loss > 1 ? 'grave' : loss > 0 ? 'loss' : 'none';
}

function chanceOf(prospects: readonly Prospect[]): number {
  return sum(prospects.map(({ probability }) => probability));
}

/** Just what the results say, for a combatant that has no strength to lose. */
export function plainProspects({ outcomes }: Forecast, party: keyof Outcome): Prospect[] {
  return outcomes.map(({ probability, [party]: harm }) => {
    return { ...harm, destroyed: harm.eliminated, blocked: false, probability };
  });
}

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
    const tone = destroyed || spLoss > 0 ? toneOfLoss(destroyed ? Infinity : spLoss) : lesser;
    const probability = (rows.get(text)?.probability ?? 0) + prospect.probability;
    rows.set(text, { text, probability, tone, severity: destroyed ? Number.MAX_VALUE : severity });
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

const MOST_BANDS = 6;

interface Band {
  most: number;
  /** `2`, or `2 to 4`. */
  amount: string;
  probability: number;
}

/** Greatest first. Rare amounts at either end join their neighbours, and a wide spread is cut into bands. */
function bandsOf(prospects: readonly Prospect[], amountOf: (one: Prospect) => number): Band[] {
  const byAmount = [...groupedBy(prospects, amountOf)].sort(([a], [b]) => b - a);
  const likely = byAmount.filter(([, own]) => chanceOf(own) >= RARE).map(([amount]) => amount);
  const floors = inChunks(likely, Math.ceil(likely.length / MOST_BANDS) || 1)
    .map((band) => Math.min(...band))
    .slice(0, -1);
  const bands = groupedBy(byAmount, ([amount]) => floors.findIndex((floor) => amount >= floor));
  return [...bands.values()].map((band) => {
    const [most, least] = [band[0][0], band.at(-1)?.[0] ?? 0];
    const amount = most === least ? `${most}` : `${least} to ${most}`;
    return { most, amount, probability: chanceOf(band.flatMap(([, own]) => own)) };
  });
}

function lossRows(survivals: readonly Prospect[], counted: StrengthWord): OddsRow[] {
  return bandsOf(survivals, ({ spLoss }) => spLoss).map(({ most, amount, probability }) => ({
    text: most === 0 ? `No ${counted} lost` : `${amount} ${counted}`,
    probability,
    tone: toneOfLoss(most),
  }));
}

/** A choice may stand for every hit, so how often it is owed matters as much as a loss does. */
function choiceRows(
  survivals: readonly Prospect[],
  rules: CombatRules,
  counted: StrengthWord,
): OddsRow[] {
  const owed = ({ choices = [] }: Prospect): string[] =>
    choices.map((options) => describeHarm({ ...NO_HARM, choices: [options] }, rules, counted));
  return [...new Set(survivals.flatMap(owed))].flatMap((choice) => {
    const times = (one: Prospect): number => owed(one).filter((text) => text === choice).length;
    return bandsOf(survivals.filter(times), times).map(
      ({ most, amount, probability }): OddsRow => ({
        text: most === 1 ? choice : `${amount} × (${choice})`,
        probability,
        tone: 'setback',
      }),
    );
  });
}

/** Each effect but a loss or a choice, by itself and without its amount. */
function effectsIn(prospect: Prospect, rules: CombatRules, counted: StrengthWord): string[] {
  const { markers, fallBack, markersRemoved = [], counters = {} } = prospect;
  const each: Partial<Harm>[] = [
    ...markers.map((marker) => ({ markers: [marker] })),
    ...(fallBack ? [{ fallBack: { ...fallBack, squares: 1 } }] : []),
    ...markersRemoved.map((marker) => ({ markersRemoved: [marker] })),
    ...Object.entries(counters).map(([id, by]) => ({ counters: { [id]: by } })),
    ...(prospect.advance ? [{ advance: prospect.advance }] : []),
    ...(prospect.fightAgain ? [{ fightAgain: prospect.fightAgain }] : []),
  ];
  const words = each.map((harm) => describeHarm({ ...NO_HARM, ...harm }, rules, counted));
  return [...new Set(prospect.spRegained ? [...words, `Regain ${counted}`] : words)];
}

/** For results too many to read: the `losses`, which add up to 100%, and each effect that may come with them. */
export function oddsInBrief(
  prospects: readonly Prospect[],
  rules: CombatRules,
  counted: StrengthWord,
): { losses: OddsRow[]; effects: OddsRow[] } {
  const survivals = prospects.filter(({ destroyed }) => !destroyed);
  const probability = chanceOf(prospects.filter(({ destroyed }) => destroyed));
  const destroyed: OddsRow[] =
    probability > 0 ? [{ text: 'Destroyed', probability, tone: 'grave' }] : [];
  const effects = survivals.flatMap((one) =>
    effectsIn(one, rules, counted).map((text): OddsRow => ({
      text,
      probability: one.probability,
      tone: 'setback',
    })),
  );
  return {
    losses: [...destroyed, ...lossRows(survivals, counted)],
    effects: [
      ...choiceRows(survivals, rules, counted),
      ...mergeChances(effects, ({ text }) => text).sort((a, b) => b.probability - a.probability),
    ],
  };
}
