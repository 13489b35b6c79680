import { anyEffect } from '../../combat/forecasts';
import type { Forecast, Outcome } from '../../combat/mechanic';
import { strikeOdds, strikeWith } from '../../combat/procedure/strikes';
import { describeValues } from '../../combat/procedure/words/example';
import type { Glossary } from '../../combat/procedure/words/glossary';
import { BUILT_IN_STATS, isYesOrNo, type Input } from '../../rules/formulas/inputs';
import { describeHarm } from '../../rules/schema/describeEffects';
import { NO_HARM, type Harm } from '../../rules/schema/effect';
import { commanderTrait } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { count, groupedBy, sum } from '../../util/lists';
import { figure, sentences } from '../../util/words';
import { smallPrint, together, type Content } from '../layout/blocks';
import { figures, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { percentage } from './odds';
import { typesShown, type Usage } from './usage';

// The exact odds of a test, by the rating that it is taken against.

const MOST_RESULTS = 6;
const MOST_OUTCOMES = 30;
const MOST_VALUES = 6;

function isRating({ kind, role }: Input): boolean {
  return role === 'defender' && ['stat', 'builtIn', 'pool'].includes(kind);
}

/** From the lowest that any unit has to the highest, with room for a modifier where those are close. */
function ratingsOf(usage: Usage, { kind, id, of, usual }: Input): number[] {
  const valueOf = (type: UnitType): number => {
    if (kind === 'stat') return type.stats?.[id] ?? usual;
    const stat = kind === 'builtIn' ? id : id === 'attack' ? 'melee' : 'morale';
    return type[stat as keyof typeof BUILT_IN_STATS] ?? 0;
  };
  const trait = commanderTrait(usage.ruleset);
  const types = typesShown(usage).filter(({ traits }) => !of || traits.includes(trait));
  const own = [...new Set(types.map(valueOf))].sort((a, b) => a - b);
  const [least = usual, most = least] = [own[0], own.at(-1)];
  if (most - least >= MOST_VALUES || !own.every(Number.isInteger)) return own.slice(0, MOST_VALUES);
  const spare = most - least < 3 ? 1 : 0;
  return count(most - least + 1 + 2 * spare).map((at) => least - spare + at);
}

/** Each thing that an outcome does. What is only announced is left out. */
function effectsIn({ target, striker }: Outcome, { ruleset }: Usage): string[] {
  const partsOf = ({ directions = [], ...rest }: Harm): string[] =>
    [
      ...(anyEffect(rest) > 0 ? [rest] : []),
      ...directions.flatMap((one) => (one.kind === 'say' ? [] : { ...NO_HARM, directions: [one] })),
    ].map((harm) => describeHarm(harm, ruleset));
  const parts = [...partsOf(target), ...partsOf(striker).map((part) => `Enemy: ${part}`)];
  return parts.length > 0 ? parts : ['No effect'];
}

/** Nothing where no rating bears on dice, where the state of the battle does, or where the results are too many. */
export function momentOdds(usage: Usage, glossary: Glossary): Content {
  const { program, fights } = glossary;
  const rating = program.inputs.find(isRating);
  const others = program.inputs.filter((input) => input !== rating);
  const isChanging = others.some(
    (one) => one.kind === 'card' || (one.of && !isRating(one) && !isYesOrNo(one)),
  );
  if (!rating || isChanging) return [];
  const given = others.map((input) => [input, fights.typical(input)] as const);
  const ratings = ratingsOf(usage, rating);
  const forecasts = ratings.map((value): Forecast =>
    strikeOdds(program, strikeWith([...given, [rating, value]]), 'quick'),
  );
  if (forecasts.some(({ margin, outcomes }) => margin > 0 || outcomes.length > MOST_OUTCOMES))
    return [];
  const chances = forecasts.map(({ outcomes }) =>
    outcomes.flatMap((one) =>
      effectsIn(one, usage).map((text) => [text, one.probability] as const),
    ),
  );
  const rowOf = (effect: string): string[] =>
    chances.map((all) =>
      percentage(sum(all.map(([text, share]) => (text === effect ? share : 0)))),
    );
  // Effects that always come together share a row.
  const companyOf = (effect: string): string =>
    forecasts
      .flatMap(({ outcomes }) => outcomes.map((one) => effectsIn(one, usage).includes(effect)))
      .join();
  // Outcomes tend to run from the lowest roll to the highest, so the rows follow them.
  const texts = chances.flatMap((all) => all.map(([text]) => text));
  const placeOf = (effect: string): number =>
    Math.max(...chances.map((all) => all.findLastIndex(([text]) => text === effect) / all.length));
  const results = groupedBy(
    [...new Set(texts)].sort((a, b) => placeOf(a) - placeOf(b)),
    companyOf,
  );
  const isSure = forecasts.every(({ outcomes }) => outcomes.length === 1);
  if (isSure || results.size > MOST_RESULTS) return [];
  const rows = [...results.values()].map((alike) => [alike.join(' + '), ...rowOf(alike[0])]);
  const name = rating.of ? rating.name : glossary.nameOf(rating);
  const columns = [
    { head: `Chance (%), by ${name}`, grows: true },
    ...ratings.map((value) => figures(figure(value))),
  ].map((column) => ({ ...column, size: SMALL }));
  const numbers = given.filter(([input]) => !isYesOrNo(input));
  const assumed = sentences(
    describeValues(glossary, numbers),
    numbers.length < given.length && 'No other condition applies.',
  );
  return together([
    grid({ columns, rows, padding: 0.4 }),
    assumed && smallPrint(`These odds assume: ${assumed.replace(/^Unit: /, '')}`),
  ]);
}
