import { anyEffect } from '../../combat/forecasts';
import type { Question } from '../../dice/requests';
import type { Rolling } from '../../dice/roll';
import { describeHarm, describeOptions } from '../../rules/schema/describeEffects';
import { sumEffects, withChosen, type Harm } from '../../rules/schema/effect';
import type { Ruleset } from '../../rules/schema/ruleset';
import { strengthOf } from '../../rules/strength';
import { groupedBy } from '../../util/lists';
import { listed } from '../../util/words';
import type { Cause } from '../state/command';
import type { BattleEvent } from '../state/events';
import type { BattleState, Hit, Situation } from '../state/state';
import { Transaction } from '../state/transaction';
import { strengthWord } from '../state/units';
import { scaledStrength } from './blowOdds';
import { isFallingBack, joinHits } from './hits';

// A result such as `1 SP or Retire` is settled by the unit's owner, once all the dice are seen.

/** One decision that is owed. */
export interface OpenChoice {
  /** Tells it from the others of its fights. */
  id: string;
  /** From 1, among `count` for this unit. */
  number: number;
  count: number;
  /** All that befalls the unit so far. */
  soFar: Hit;
  options: { label: string; hit: Hit }[];
  /** What it came from, if that was no fight. */
  cause?: Cause;
}

export function owesChoice({ choices }: Hit): boolean {
  return choices !== undefined;
}

function withoutChoices({ choices: _made, ...hit }: Hit): Hit {
  return hit;
}

function withOption(hit: Hit, option: Harm): Hit {
  const joined = { ...hit, ...withChosen(hit, option) };
  return option.eliminated ? { ...joined, spLoss: hit.unit.sp } : joined;
}

/** The hit that a unit would fall back from, which therefore takes what it chooses. */
function mainHit(taken: readonly [Hit, ...Hit[]]): Hit {
  const pushes = taken.filter(isFallingBack).sort((a, b) => b.score - a.score);
  return pushes[0] ?? taken.find(owesChoice) ?? taken[0];
}

/** `Retire twice and 1 SP`. */
function tallied(labels: readonly string[]): string {
  const each = [...groupedBy(labels, String)].map(([label, { length }]) =>
    length === 1 ? label : `${label} ${length === 2 ? 'twice' : `${length} times`}`,
  );
  return listed(each);
}

interface Chosen {
  hits: Hit[];
  events: BattleEvent[];
}

/** Yields each choice in turn, and is given the place of an option, from 1. A doomed unit has none. */
function* choicesIn(ruleset: Ruleset, hits: readonly Hit[]): Generator<OpenChoice, Chosen, number> {
  const { perSp } = strengthOf(ruleset);
  const chosen: Chosen = { hits: [], events: [] };
  for (const [unit, taken] of groupedBy(hits, (hit) => hit.unit.id)) {
    const main = mainHit(taken);
    const others = taken.filter((hit) => hit !== main).map(withoutChoices);
    const withOthers = (own: Hit): Hit => [...others, own].reduce(joinHits);
    const all = taken.flatMap(({ choices = [] }) => choices);
    const labels: string[] = [];
    let hit = withoutChoices(main);
    for (const [at, effects] of all.entries()) {
      const [before, soFar] = [hit, withOthers(hit)];
      if (soFar.spLoss >= main.unit.sp) break;
      const results = effects.map((one) =>
        withOption(before, scaledStrength(sumEffects(one), perSp)),
      );
      const options = describeOptions(effects, ruleset).map((label, place) => ({
        label,
        hit: withOthers(results[place] ?? before),
      }));
      const place = yield {
        id: `choice ${unit} ${at}`,
        number: at + 1,
        count: all.length,
        soFar,
        options,
      };
      hit = results[place - 1] ?? before;
      labels.push(options[place - 1]?.label ?? '');
    }
    if (hit.fallBack) hit = { ...hit, score: hit.score + labels.length };
    chosen.hits.push(...others, hit);
    const lost = (own: Hit): number => Math.min(main.unit.sp, withOthers(own).spLoss);
    const sp = lost(hit) - lost(main);
    if (labels.length > 0) chosen.events.push({ type: 'chose', unit, text: tallied(labels), sp });
  }
  return chosen;
}

function questionFor(view: Situation, { id, number, count, soFar, options }: OpenChoice): Question {
  const { name, side, id: unit } = soFar.unit;
  const which = count > 1 ? ` (${number} of ${count})` : '';
  const already = anyEffect(soFar)
    ? ` So far: ${describeHarm(soFar, view.ruleset, strengthWord(view, unit))}.`
    : '';
  const choices = options.map(({ label }) => label);
  return {
    kind: 'question',
    id,
    text: `What is the choice for ${name}${which}?${already}`,
    choices,
    side,
  };
}

/** Asks for every choice, and gives the hits with what was chosen in them. */
export function* makeChoices(run: Transaction, hits: readonly Hit[]): Rolling<Hit[]> {
  const choosing = choicesIn(run.state.ruleset, hits);
  let next = choosing.next();
  while (!next.done) {
    const [place = 1] = yield questionFor(run.state, next.value);
    next = choosing.next(place);
  }
  run.emit(...next.value.events);
  return next.value.hits;
}

/** The choice that play is waiting for, if it is waiting for one. */
export function openChoice({ ruleset, agenda: [task], rolled }: BattleState): OpenChoice | null {
  if (task?.do !== 'choose') return null;
  const choosing = choicesIn(ruleset, task.hits);
  for (let next = choosing.next(); !next.done;) {
    const { value: choice } = next;
    const [place] = rolled.find(({ id }) => id === choice.id)?.dice ?? [];
    if (place === undefined) return task.cause ? { ...choice, cause: task.cause } : choice;
    next = choosing.next(place);
  }
  return null;
}
