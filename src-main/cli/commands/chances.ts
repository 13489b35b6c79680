import { anyEffect } from '#shared/combat/forecasts';
import type { Forecast } from '#shared/combat/mechanic';
import { mechanicOf } from '#shared/combat/mechanics';
import { describeHarm } from '#shared/rules/schema/describeEffects';
import { NO_HARM, type Harm } from '#shared/rules/schema/effect';
import { roleWords } from '#shared/rules/speech';
import { sum } from '#shared/util/lists';
import { fail } from '#shared/util/result';
import { capitalised, figure } from '#shared/util/words';
import { aligned, describeChance, print, refuse } from '../output';
import {
  MOST_CASES,
  harmAsJson,
  readFight,
  refuseTooMany,
  strikeOf,
  warnOfLimit,
  type Fight,
  type FightOptions,
  type HarmAsJson,
  type Setting,
} from './fights';

interface Case {
  set: Record<string, number>;
  exact: boolean;
  margin: number;
  outcomes: { probability: number; attacker: HarmAsJson; defender: HarmAsJson }[];
}

type Chosen = [Setting, number][];

/** Every way to take one value of each setting. The last setting changes fastest. */
function combinations(settings: readonly Setting[]): Chosen[] {
  return settings.reduce<Chosen[]>(
    (all, setting) =>
      all.flatMap((chosen) => setting.values.map((value): Chosen => [...chosen, [setting, value]])),
    [[]],
  );
}

/** The odds merge all the ways of being eliminated, so the lesser effects of one must not show. */
function shown(harm: Harm): HarmAsJson {
  const { eliminated, exchange, counters, directions } = harm;
  return harmAsJson(
    eliminated
      ? {
          ...NO_HARM,
          eliminated,
          exchange,
          ...(counters && { counters }),
          ...(directions && { directions }),
        }
      : harm,
  );
}

function caseOf(chosen: Chosen, { outcomes, margin }: Forecast): Case {
  return {
    set: Object.fromEntries(chosen.map(([{ name }, value]) => [name, value])),
    exact: margin === 0,
    margin,
    outcomes: outcomes
      .map(({ probability, striker, target }) => ({
        probability,
        attacker: shown(striker),
        defender: shown(target),
      }))
      .sort((a, b) => b.probability - a.probability),
  };
}

function describeCase(
  { rules, method, speech }: Fight,
  { set, exact, margin, outcomes }: Case,
): string {
  const { word } = mechanicOf(method).strength(method);
  const values = Object.entries(set).map(([name, value]) => `${name} ${figure(value)}`);
  const how = exact ? 'exact' : `simulated, to within ${describeChance(margin)}`;
  const harmsAttacker = outcomes.some(({ attacker }) => anyEffect(attacker));
  const roles = harmsAttacker ? (['attacker', 'defender'] as const) : (['defender'] as const);
  const summary = (role: 'attacker' | 'defender'): string => {
    const mean = (measure: (harm: Harm) => number): number =>
      sum(outcomes.map((one) => one.probability * measure(one[role])));
    const eliminated = mean((harm) => Number(harm.eliminated));
    const loss = mean((harm) => harm.spLoss).toFixed(2);
    return `${loss} ${word}${eliminated > 0 ? `, and ${describeChance(eliminated)} eliminated` : ''}`;
  };
  const costsSp = outcomes.some((one) =>
    roles.some((role) => one[role].spLoss > 0 || one[role].eliminated),
  );
  const rows = [
    ['Chance', ...roles.map((role) => capitalised(roleWords(speech)[role]))],
    ...outcomes.map((one) => [
      describeChance(one.probability),
      ...roles.map((role) => describeHarm(one[role], rules, word)),
    ]),
    ...(speech === 'fight' || costsSp ? [['Mean', ...roles.map(summary)]] : []),
  ];
  const title = `${method.name}${values.length > 0 ? `: ${values.join(', ')}` : ''} (${how})`;
  return `${title}\n${aligned(rows, (column) => column === 0)}`;
}

export async function chances(idOrFile: string, options: FightOptions): Promise<void> {
  const read = await readFight(idOrFile, options);
  if (!read.ok) return refuse(read, idOrFile);
  const fight = read.value;
  const { rules, method, settings } = fight;
  const count = settings.reduce((product, { values }) => product * values.length, 1);
  if (count > MOST_CASES) {
    const message = `Those ranges make ${count} cases. The limit is ${MOST_CASES}.`;
    return refuse(fail('limit', message, '--set'), idOrFile);
  }
  const asked = combinations(settings).map((chosen) => ({
    chosen,
    strike: strikeOf(fight, chosen),
  }));
  // The largest go first, because what is counted for them serves all the smaller ones.
  asked.reverse();
  for (const { strike } of asked) {
    const refusal = refuseTooMany(fight, strike);
    if (refusal) return refuse(refusal, idOrFile);
  }
  // Each case needs its own simulation, so a long range gets quick ones.
  const simulation = count > 4 ? 'quick' : 'full';
  let overLimit: Forecast['overLimit'];
  const cases = asked.map(({ chosen, strike }) => {
    const forecast = mechanicOf(method).forecast(method, strike, rules, 'full', simulation);
    overLimit ??= forecast.overLimit;
    return caseOf(chosen, forecast);
  });
  warnOfLimit(method, overLimit, idOrFile);
  print({ cases: cases.reverse() }, options, () =>
    cases.map((one) => describeCase(fight, one)).join('\n\n'),
  );
}
