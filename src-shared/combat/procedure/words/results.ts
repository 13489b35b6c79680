import { highEnd, lowEnd } from '../../../dice/span';
import { namesakesOf } from '../../../rules/formulas/inputs';
import type { Formula } from '../../../rules/formulas/parse';
import { isDiced, type Effect } from '../../../rules/schema/effect';
import { byId } from '../../../util/lists';
import { assertDefined } from '../../../util/result';
import { counted, present } from '../../../util/words';
import { fallingOn, readCell, type CellEffects } from '../../cells';
import { columnScale } from '../../lookup/columns';
import { lookupKey } from '../../lookup/key';
import { rowFor, type LookupTable } from '../../lookup/table';
import { inWords } from '../resolve';
import type { StepOf } from '../schema';
import { doing } from './cast';
import { effectsInWords } from './effects';
import { GRIP } from './formulas';
import type { Glossary } from './glossary';
import { bold, joined, plainText, say, type Phrase } from './phrases';
import { numberIn, operandsOf } from './shapes';

// The steps that read tables and apply effects. Each gives its sentences, without capitals or stops.

/** `for each hit`, or a choice between two such; `null` if it does not read that way. */
function forEach(times: Formula, glossary: Glossary): Phrase | null {
  const each = glossary.each(times);
  if (each) return say`for each ${each}`;
  const [test, ...ways] = operandsOf(times, 'if');
  const [then, otherwise] = ways.map((one) => glossary.each(one));
  if (!test || !then || !otherwise) return null;
  return say`for each ${then} if ${glossary.words.test(test)}, or else for each ${otherwise}`;
}

/** Whether it is a single SP, square, move or unit, so that a number of times is a number of those. */
function isOneOf(effect: Effect): boolean {
  if (effect.kind === 'extraMoves') return effect.moves === 1;
  if (effect.kind === 'retire' || effect.kind === 'retreat') return effect.squares === 1;
  return effect.kind === 'loss' ? effect.sp === 1 : effect.kind === 'arrive' && effect.units === 1;
}

/** Stands in a sentence for a formula, which is not plain text. */
const GAP = '\u{fffc}';

/** Whether a number of times is only the number that a counter is set to, since the rest happens once. */
function isSetToTimes(effects: Effect[]): boolean {
  const [first, ...more] = effects.filter(({ kind }) => kind !== 'actAgain' && kind !== 'marker');
  return first?.kind === 'setCounter' && first.to === 1 && more.length === 0;
}

/** `if the side has lost 4 units, it loses the battle`, where "it" can mean nobody else. */
export function conditional(
  test: Phrase,
  result: Phrase,
  { cast }: Pick<Glossary, 'cast'>,
): Phrase {
  const who = `${cast.names.defender} `;
  const [first, ...rest] = result;
  const asked = plainText(test);
  const isClear =
    cast.subject &&
    asked.startsWith(who) &&
    !/enemy|charger|target|attacker| (?:and|or) the /.test(asked);
  return isClear && typeof first === 'string' && first.startsWith(who)
    ? say`if ${test}, it ${first.slice(who.length)}${rest}`
    : say`if ${test}, ${result}`;
}

export function drawWords(step: StepOf<'draw'>, at: number, glossary: Glossary): Phrase[] {
  const { cast, rules, program } = glossary;
  const { by = 'attacker', to = 'defender' } = step;
  const deck = byId(rules.decks ?? [], step.deck);
  const isUsual = cast.subject !== null && to === 'defender';
  const isNumbered = program.instructions.some(({ reads }) => reads.includes(at));
  const acts = deck.cards.some(({ effect }) => effect.trim());
  return present([
    say`${doing(cast, by, 'draw')} a card from ${deckWords(deck.name)}${acts && isUsual && ', and do as it says'}`,
    isNumbered && say`call its number ${bold(inWords(step.name))}`,
    acts && !isUsual && [`${cast.names[to]} takes its effect`],
  ]);
}

/** `the Fate deck`, unless its name already says what it is. */
export function deckWords(name: string): string {
  const isSaid = /\b(?:deck|pack|cards|chits|cup|bag)$/i.test(name);
  return `the ${name.replace(/^the /i, '')}${isSaid ? '' : ' deck'}`;
}

/** Effects in words, with an amount where they have a 1. */
function withAmount(cell: CellEffects, amount: Formula, { setting, words }: Glossary): Phrase {
  const [before = '', after = ''] = effectsInWords(cell, { ...setting, times: GAP }).split(GAP);
  return say`${before}${words.whole(amount)}${after}`;
}

export function setWords(
  { counter, value, to = 'defender' }: StepOf<'set'>,
  at: number,
  glossary: Glossary,
): Phrase[] {
  const cell = fallingOn(to, [{ kind: 'setCounter', counter, to: 1 }]);
  return [withAmount(cell, glossary.parse(value, at), glossary)];
}

export function applyWords(step: StepOf<'apply'>, at: number, glossary: Glossary): Phrase[] {
  const { rules, words } = glossary;
  const cell = assertDefined(readCell([], step.effect, rules, step.to), 'effects that read');
  const times = glossary.parse(step.times ?? 1, at);
  const isRepeated = numberIn(times) !== 1 && !words.isTest(times);
  const effects = [...cell.attacker, ...cell.defender];
  const result = effectsInWords(cell, { ...glossary.setting, isRepeated });
  if (result === '') return [['nothing happens']];
  if (numberIn(times) === 1) return [[result]];
  if (!isRepeated) return [conditional(words.test(times), [result], glossary)];
  const [only] = effects.length === 1 ? effects : [];
  if (isSetToTimes(effects)) return [withAmount(cell, times, glossary)];
  const each = forEach(times, glossary);
  const afresh = effects.some(isDiced) && ['roll afresh each time'];
  if (each) {
    return present([
      effects.length === 1 ? say`${result} ${each}` : say`${each}, ${result}`,
      afresh,
    ]);
  }
  const amount = words.whole(times);
  if (only && isOneOf(only)) {
    const some = effectsInWords(cell, { ...glossary.setting, times: 'this many' });
    return [say`${some}: ${amount}`];
  }
  return present([say`${result}, this many times over: ${amount}`, afresh]);
}

function columnWords(step: StepOf<'read'>, at: number, glossary: Glossary): Phrase | null {
  const { words, rules } = glossary;
  const table = glossary.table(step.table) as LookupTable;
  const { columns } = table;
  if (columns.length === 1) return null;
  if (step.heading !== undefined) return say`use the ${step.heading} column`;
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
  const who = glossary.cast.names[step.columnOf];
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
  const { words, rules, cast } = glossary;
  const { row, modifier, name, by = 'attacker', to = 'defender' } = step;
  const table = glossary.table(step.table) as LookupTable;
  const added = modifier !== undefined && modifier !== 0 && glossary.parse(modifier, at);
  const total = (source: string | number): Phrase =>
    words.whole(glossary.parse(source, at), added ? GRIP.sum : GRIP.clause);
  const plus = added && say` + ${words.whole(added, GRIP.product)}`;
  const rolling = `${doing(cast, by, 'roll')} ${table.dice}`;
  const reading =
    row === undefined
      ? added && cast.subject && added.kind === 'operation'
        ? say`${rolling} on the ${table.name} table, adding ${words.whole(added)}`
        : say`${rolling}${plus} on the ${table.name} table`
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
      `${isSided ? 'unless it says otherwise, ' : ''}${cast.names[to]} takes ${rows}`,
      to === 'attacker' &&
        hasCodes &&
        'in the table’s key, swap the sides of any code that is not in a pair',
    ]),
    '; ',
  );
  // A moment's table is for its subject, which goes without saying.
  const isPlain = cast.subject !== null && to === 'defender' && !table.cumulative;
  return present([
    reading,
    columnWords(step, at, glossary),
    ...shifts,
    hasGaps(table) && [
      `a total between two rows gives ${name === undefined ? 'nothing' : '0'}${shifts[0] ? ', unless it is shifted: the first shift reaches the next row' : ''}`,
    ],
    name === undefined ? !isPlain && takes : say`call the number there ${bold(inWords(name))}`,
  ]);
}
