import { nameIn } from '../../util/lists';
import { present, signed } from '../../util/words';
import { describeDirection, OTHERS } from './direction';
import {
  harmPassedOn,
  isDiced,
  multiplyHarm,
  sumEffects,
  type ChoiceOptions,
  type DicedEffect,
  type Effect,
  type EffectNames,
  type Harm,
  type PlainEffect,
  type StrengthWord,
} from './effect';

// Effects in the words of a results table. `effectWords.ts` reads them back.

/** Each option in words, such as `1 SP` and `Retire with Disordered`. */
export function describeOptions(options: ChoiceOptions, names: EffectNames): string[] {
  const describe = (effect: PlainEffect): string => describeEffects([effect], names);
  return options.map((effects) => effects.map(describe).join(' with ') || NO_EFFECT);
}

/** Equal choices are told once: `2 × (1 SP or Retire)`. */
function describeChoices(choices: readonly ChoiceOptions[], names: EffectNames): string[] {
  const all = choices.map((options) => describeOptions(options, names).join(' or '));
  return [...new Set(all)].map((words) => {
    const times = all.filter((other) => other === words).length;
    return times > 1 ? `${times} × (${words})` : words;
  });
}

const NO_EFFECT = 'No effect';

/** What is passed on comes last, since its heading governs all that follows. */
function describeDirections(
  { directions = [] }: Harm,
  names: EffectNames,
  counted: StrengthWord,
): string[] {
  return [
    ...directions.flatMap((one) => (one.kind === 'passedOn' ? [] : describeDirection(one, names))),
    ...directions.flatMap((one) =>
      one.kind === 'passedOn'
        ? `${OTHERS[one.to]}: ${describeHarm(harmPassedOn(one), names, counted)}`
        : [],
    ),
  ];
}

function partsOf(harm: Harm, names: EffectNames, counted: StrengthWord): string[] {
  const { spLoss, markers, fallBack, spRegained, markersRemoved = [], counters = {} } = harm;
  const counts = Object.entries(counters).map(
    ([id, by]) => `${nameIn(names.counters ?? [], id)} ${signed(by)}`,
  );
  const directions = describeDirections(harm, names, counted);
  if (harm.eliminated) return [harm.exchange ? 'Exchange' : 'Eliminated', ...counts, ...directions];
  const verb = fallBack?.kind === 'retire' ? 'Retire' : 'Retreat';
  return present([
    spLoss > 0 && `${spLoss} ${counted}`,
    ...markers.map((id) => nameIn(names.markers, id)),
    fallBack && (fallBack.squares === 1 ? verb : `${verb} ${fallBack.squares}`),
    ...describeChoices(harm.choices ?? [], names),
    spRegained !== undefined && `Regain ${spRegained} ${counted}`,
    ...markersRemoved.map((id) => `Remove ${nameIn(names.markers, id)}`),
    ...counts,
    harm.advance && 'Advance',
    harm.fightAgain && 'Fight again',
    ...directions,
  ]);
}

/** In the words of a results table: `1 SP + Retire`. */
export function describeHarm(harm: Harm, names: EffectNames, counted: StrengthWord = 'SP'): string {
  const parts = partsOf(harm, names, counted);
  // Among other effects, brackets show where a choice begins and ends.
  const choices = parts.length > 1 ? describeChoices(harm.choices ?? [], names) : [];
  const told = parts.map((part) =>
    choices.includes(part) && !part.endsWith(')') ? `(${part})` : part,
  );
  return told.join(' + ') || NO_EFFECT;
}

export function describeDiced(effect: DicedEffect, names: EffectNames): string {
  if (effect.kind === 'rollOn') {
    return `Roll on ${nameIn([...(names.tables ?? []), ...(names.procedures ?? [])], effect.on)}`;
  }
  // The dice take the place of the amount, which is the last number. Twice over, it reads as several.
  const twice = describeHarm(multiplyHarm(sumEffects([effect.effect]), 2), names);
  // A unit type's name may have a number of its own, which comes after the amount.
  if (twice.endsWith(' arrive')) return twice.replace(/\d+/, effect.dice);
  return /\d/.test(twice) ? twice.replace(/\d+(?=\D*$)/, effect.dice) : `${twice} ${effect.dice}`;
}

export function describeEffects(effects: readonly Effect[], names: EffectNames): string {
  const diced = effects.filter(isDiced).map((effect) => describeDiced(effect, names));
  return [...partsOf(sumEffects(effects), names, 'SP'), ...diced].join(' + ') || NO_EFFECT;
}
