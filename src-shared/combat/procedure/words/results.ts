import { highEnd, lowEnd } from '../../../dice/span';
import { FIGHT_ROLES, namesakesOf } from '../../../rules/formulas/inputs';
import type { Formula } from '../../../rules/formulas/parse';
import { describeEffects, describeOptions } from '../../../rules/schema/describeEffects';
import { isDiced, type Effect } from '../../../rules/schema/effect';
import { nameIn } from '../../../util/lists';
import { assertDefined } from '../../../util/result';
import { counted, listed, present } from '../../../util/words';
import { readCell } from '../../cells';
import { columnScale } from '../../lookup/columns';
import { lookupKey } from '../../lookup/key';
import { rowFor, type LookupTable } from '../../lookup/table';
import { inWords } from '../resolve';
import type { StepOf } from '../schema';
import { GRIP, numberIn, operandsOf } from './formulas';
import type { Glossary } from './glossary';
import { bold, joined, say, type Phrase } from './phrases';
import { ROLE_WORDS } from './terms';

// The steps that read tables and apply effects. Each gives its sentences, without capitals or stops.

/** What a unit does: `loses 1 SP`. A fall-back that `isRepeated` always gives its squares. */
function suffering(
  effect: Effect,
  { rules: names, fights }: Glossary,
  isRepeated: boolean,
): string {
  const text = describeEffects([effect], names);
  switch (effect.kind) {
    case 'loss':
      return `loses ${text}`;
    case 'regain':
      return `regains ${effect.sp} SP`;
    case 'marker':
    case 'eliminate':
      return `is ${text}`;
    case 'unmark':
      return `is no longer ${nameIn(names.markers, effect.marker)}`;
    case 'retire':
    case 'retreat': {
      const far =
        isRepeated || effect.squares > 1
          ? ` ${counted(effect.squares, ...fights.squareWords)}`
          : '';
      return `must ${effect.kind === 'retire' ? 'Retire' : 'Retreat'}${far}`;
    }
    case 'counter':
      return `${effect.by < 0 ? 'loses' : 'gains'} ${Math.abs(effect.by)} ${nameIn(names.counters ?? [], effect.counter)}`;
    case 'choice':
      return `chooses ${listed(describeOptions(effect.options, names), 'or')}`;
    case 'rolled':
      return `${effect.effect.kind === 'loss' ? 'loses' : 'takes'} ${text}`;
    case 'exchange':
      return 'takes an Exchange';
    case 'advance':
    case 'fightAgain':
    case 'rollOn':
      return `must ${text}`;
    default:
      return `takes the result ${text}`;
  }
}

/** `for each hit`, or a choice between two such; `null` if it does not read that way. */
function forEach(times: Formula, glossary: Glossary): Phrase | null {
  const each = glossary.each(times);
  if (each) return say`for each ${each}`;
  const [test, ...ways] = operandsOf(times, 'if');
  const [then, otherwise] = ways.map((one) => glossary.each(one));
  if (!test || !then || !otherwise) return null;
  return say`for each ${then} if ${glossary.words.test(test)}, or else for each ${otherwise}`;
}

export function applyWords(step: StepOf<'apply'>, at: number, glossary: Glossary): Phrase[] {
  const { rules, words } = glossary;
  const cell = assertDefined(readCell([], step.effect, rules, step.to), 'effects that read');
  const times = glossary.parse(step.times ?? 1, at);
  const isRepeated = numberIn(times) !== 1 && !words.isTest(times);
  const effects = [...cell.attacker, ...cell.defender];
  const sides = FIGHT_ROLES.filter((role) => cell[role].length > 0).map((role) => {
    const suffered = cell[role].map((effect) => suffering(effect, glossary, isRepeated));
    return `${ROLE_WORDS[role]} ${listed(suffered)}`;
  });
  const result = sides.join(', and ');
  if (result === '') return [['nothing happens']];
  if (!isRepeated)
    return [numberIn(times) === 1 ? [result] : say`if ${words.test(times)}, ${result}`];
  const each = forEach(times, glossary);
  const afresh = effects.some(isDiced) && ['roll afresh each time'];
  if (each) {
    return present([
      effects.length === 1 ? say`${result} ${each}` : say`${each}, ${result}`,
      afresh,
    ]);
  }
  const amount = words.whole(times);
  if (effects.length === 1 && result.endsWith(' loses 1 SP')) {
    return [say`${result.replace(/1 SP$/, '')}this many SP: ${amount}`];
  }
  return present([say`${result}, this many times over: ${amount}`, afresh]);
}

function columnWords(step: StepOf<'read'>, at: number, glossary: Glossary): Phrase | null {
  const { words, rules } = glossary;
  const table = glossary.table(step.table) as LookupTable;
  const { columns } = table;
  if (columns.length === 1) return null;
  if (step.ratio) {
    const [ours = [], theirs = []] = step.ratio.map((one) =>
      words.exact(glossary.parse(one, at), GRIP.product),
    );
    return columnScale(table).by === 'ratio'
      ? say`take the odds of ${ours} to ${theirs}, and round down to a column`
      : say`use the highest column that ${ours} − ${theirs} reaches`;
  }
  if (step.column !== undefined) {
    const value = words.whole(glossary.parse(step.column, at), GRIP.phrase);
    return say`use the highest column that ${value} reaches`;
  }
  if (!step.columnOf) return say`use the ${columns[0] ?? ''} column`;
  const last = columns.at(-1) ?? '';
  const named = columns.slice(0, -1).filter((heading) => namesakesOf(rules, heading).length > 0);
  const [first, second] = named;
  const who = ROLE_WORDS[step.columnOf];
  if (first === undefined) return say`use the ${last} column`;
  return second === undefined
    ? say`use the ${first} column if ${who} is ${first}, or else ${last}`
    : say`use the first column that names ${who}’s type or one of its traits, or else ${last}`;
}

const SHIFTS = {
  rowShift: ['row', 'towards the higher totals', 'towards the lower totals'],
  columnShift: ['column', 'to the right', 'to the left'],
} as const;

function shiftWords(
  field: keyof typeof SHIFTS,
  shift: Formula,
  { words }: Glossary,
): Phrase | null {
  const [unit, forward, back] = SHIFTS[field];
  const fixed = numberIn(shift);
  if (fixed !== null && Number.isInteger(fixed)) {
    return fixed === 0
      ? null
      : [`shift ${counted(Math.abs(fixed), unit)} ${fixed > 0 ? forward : back}`];
  }
  if (words.isTest(shift)) return say`if ${words.test(shift)}, shift 1 ${unit} ${forward}`;
  const each = words.isWhole(shift) && words.each(shift);
  if (each)
    return say`shift 1 ${unit} ${forward} for each ${each}, or the other way if that is below 0`;
  return say`shift this many ${unit}s ${forward}, or the other way if it is below 0: ${words.whole(shift)}`;
}

function hasGaps(table: LookupTable): boolean {
  const edges = table.rows.flatMap((row) => [lowEnd(row) - 1, highEnd(row) + 1]);
  return edges.filter(Number.isFinite).some((total) => rowFor(table, total) < 0);
}

export function readWords(step: StepOf<'read'>, at: number, glossary: Glossary): Phrase[] {
  const { words, rules } = glossary;
  const { row, modifier, name, by = 'attacker', to = 'defender' } = step;
  const table = glossary.table(step.table) as LookupTable;
  const added = modifier !== undefined && modifier !== 0 && glossary.parse(modifier, at);
  const total = (source: string | number): Phrase =>
    words.whole(glossary.parse(source, at), added ? GRIP.sum : GRIP.clause);
  const plus = added && say` + ${words.whole(added, GRIP.product)}`;
  const reading =
    row === undefined
      ? say`${ROLE_WORDS[by]} rolls ${table.dice}${plus} on the ${table.name} table`
      : say`on the ${table.name} table, find the row for ${total(row)}${plus}`;
  const shifts = (['rowShift', 'columnShift'] as const).map(
    (field) =>
      step[field] !== undefined && shiftWords(field, glossary.parse(step[field], at), glossary),
  );
  const texts = table.rows.flatMap(({ cells }) => cells);
  const cells = texts.map((text) => readCell(table.legend, text, rules));
  const isSided =
    cells.some((cell) => cell?.attacker.length) ||
    texts.some((text) => /defender|target/i.test(text));
  const hasCodes = lookupKey(table, rules).length > 0;
  const rows = table.cumulative ? 'that row’s result, and those of all lower totals' : 'the result';
  const takes = joined(
    present([
      `${isSided ? 'unless it says otherwise, ' : ''}${ROLE_WORDS[to]} takes ${rows}`,
      to === 'attacker' &&
        hasCodes &&
        'in the table’s key, swap the sides of any code that is not in a pair',
    ]),
    '; ',
  );
  return present([
    reading,
    columnWords(step, at, glossary),
    ...shifts,
    hasGaps(table) && [
      `a total between two rows gives ${name === undefined ? 'nothing' : '0'}${shifts[0] ? ', unless it is shifted: the first shift reaches the next row' : ''}`,
    ],
    name === undefined ? takes : say`call the number there ${bold(inWords(name))}`,
  ]);
}
