import { anyEffect } from '#shared/combat/forecasts';
import type { Resolution, Strike } from '#shared/combat/mechanic';
import { isProcedure, mechanicOf, workingView, type RollBreakdown } from '#shared/combat/mechanics';
import { describeFace, isSameFace } from '#shared/combat/procedure/faces';
import { programOf, resolutionOfRun } from '#shared/combat/procedure/mechanic';
import { runStrike } from '#shared/combat/procedure/strikes';
import { seededChance } from '#shared/dice/generator';
import type { DiceRequest } from '#shared/dice/requests';
import { rollOut, type Rolling } from '#shared/dice/roll';
import { parseDice, refuseFaces } from '#shared/dice/typed';
import { inCamelCase } from '#shared/rules/formulas/inputs';
import { describeHarm } from '#shared/rules/schema/describeEffects';
import type { DieFace } from '#shared/rules/schema/values';
import { fail, failAll, ok, type Result } from '#shared/util/result';
import { counted, listed, present, quoted } from '#shared/util/words';
import { aligned, print, refuse } from '../output';
import {
  harmAsJson,
  readFight,
  refuseTooMany,
  strikeOf,
  type Fight,
  type FightOptions,
} from './fights';
import { parseWhole } from './numbers';
import { workingRows } from './working';

export interface RunOptions extends FightOptions {
  dice?: string[];
  seed?: string;
}

/** A number for each step that gives one, and for each roll the dice that it has at the end. */
type Values = Record<string, number | readonly DieFace[]>;

function* resolving(
  { rules, method }: Fight,
  strike: Strike,
): Rolling<Resolution<RollBreakdown> & { values: Values }> {
  if (!isProcedure(method)) {
    const resolution = yield* mechanicOf(method).resolve(method, strike, rules);
    const values = workingView(resolution.working).handfuls.map(({ label, dice }) => {
      return [inCamelCase(label), dice.flatMap((die) => (die.cancelled ? [] : die.face))] as const;
    });
    return { ...resolution, values: Object.fromEntries(values) };
  }
  const run = yield* runStrike(programOf(method, rules), strike);
  const values = method.steps.flatMap((step, at) => {
    if (!('name' in step) || step.name === undefined) return [];
    const value = step.do === 'roll' ? (run.handfuls[at]?.dice ?? []) : (run.slots[at] ?? 0);
    return [[step.name, value] as const];
  });
  return { ...resolutionOfRun(method, strike, rules, run), values: Object.fromEntries(values) };
}

/** Each die by its place among the faces. A symbol's name may have a space in it. */
function parseSymbols(text: string, symbols: readonly DieFace[]): Result<number[]> {
  const placeOf = (word: string): number => symbols.findIndex((one) => isSameFace(one, word)) + 1;
  const words = text
    .split(/[,;]/)
    .flatMap((part) => (placeOf(part) > 0 ? part : (part.match(/\S+/g) ?? [])));
  const stray = words.find((word) => placeOf(word) === 0);
  if (stray === undefined) return ok(words.map(placeOf));
  const faces = listed([...new Set(symbols.map(describeFace))]);
  return fail('bad-die', `That die has no ${quoted(stray)}. Its faces are ${faces}.`);
}

/** `665` is three dice where three are wanted, but in `6,12` the 12 is one die. */
function parseNumbers(text: string, { count, faces }: DiceRequest): Result<number[]> {
  const words = text.match(/[^\s,;]+/g) ?? [];
  if (words.length !== count || !words.every((word) => /^[1-9]\d*$/.test(word))) {
    return parseDice(text, faces);
  }
  return refuseFaces(words.map(Number), faces) ?? ok(words.map(Number));
}

/** `left` has the name of each card that is still in the deck. */
function parseCard(text: string, left: readonly DieFace[]): Result<number[]> {
  const place = left.findIndex((one) => isSameFace(one, text)) + 1;
  if (place > 0) return ok([place]);
  const cards = listed([...new Set(left.map((one) => quoted(String(one))))]);
  return fail('bad-die', `No card that is left is called ${quoted(text)}. They are ${cards}.`);
}

function parseRoll(text: string, request: DiceRequest): Result<number[]> {
  if (request.card) return parseCard(text, request.symbols ?? []);
  const { symbols, count } = request;
  const dice = symbols ? parseSymbols(text, symbols) : parseNumbers(text, request);
  if (!dice.ok || dice.value.length === count) return dice;
  return fail('bad-die', `It takes ${counted(count, 'die', 'dice')}, not ${dice.value.length}.`);
}

function onTypedDice<T>(rolling: Rolling<T>, rolls: readonly string[]): Result<T> {
  let used = 0;
  let next = rolling.next();
  while (!next.done) {
    const request = next.value;
    if (request.kind !== 'dice' || request.count === 0) {
      next = rolling.next(request.kind === 'dice' || request.kind === 'pick' ? [] : [1]);
      continue;
    }
    const { who, purpose, count, faces, symbols } = request;
    const text = rolls[used++];
    const place = `--dice, roll ${used} (${purpose})`;
    if (text === undefined) {
      const dice = symbols ? counted(count, 'die', 'dice') : `${count}d${faces}`;
      const advice = used === 1 ? 'Give them with --dice, or use --seed.' : 'Add another --dice.';
      const owed = request.card ? 'a card to draw' : `${dice} to roll`;
      return fail('no-dice', `The ${who.toLowerCase()} has ${owed}. ${advice}`, place);
    }
    const dice = parseRoll(text, request);
    if (!dice.ok) return failAll(dice.problems.map((problem) => ({ ...problem, place })));
    next = rolling.next(dice.value);
  }
  const spare = rolls[used];
  if (spare === undefined) return ok(next.value);
  const message = `It ends after ${counted(used, 'roll')}, so ${quoted(spare)} is not needed.`;
  return fail('bad-option', message, `--dice, roll ${used + 1}`);
}

function rolled<T>(rolling: Rolling<T>, { seed, dice = [] }: RunOptions): Result<T> {
  if (seed === undefined) return onTypedDice(rolling, dice.filter(Boolean));
  const number = parseWhole(seed, '--seed');
  return number.ok ? ok(rollOut(rolling, seededChance(number.value))) : number;
}

export async function run(idOrFile: string, options: RunOptions): Promise<void> {
  const read = await readFight(idOrFile, options);
  if (!read.ok) return refuse(read, idOrFile);
  const { rules, method, speech, settings } = read.value;
  const range = settings.find(({ values }) => values.length > 1);
  if (range) {
    const message = 'A run takes one value. For a range, use "chances".';
    return refuse(fail('bad-option', message, `--set ${range.name}`), idOrFile);
  }
  const strike = strikeOf(
    read.value,
    settings.map((setting) => [setting, setting.values[0] ?? 0]),
  );
  const result =
    refuseTooMany(read.value, strike) ?? rolled(resolving(read.value, strike), options);
  if (!result.ok) return refuse(result, idOrFile);
  const { values, striker, target, working } = result.value;
  const { word } = mechanicOf(method).strength(method);
  const results = present([
    (speech === 'fight' || anyEffect(striker) > 0) &&
      `${strike.striker.name}: ${describeHarm(striker, rules, word)}`,
    `${strike.target.name}: ${describeHarm(target, rules, word)}`,
  ]);
  print({ values, attacker: harmAsJson(striker), defender: harmAsJson(target) }, options, () =>
    [
      `${method.name}\n${aligned(workingRows(workingView(working)), () => false)}`.trimEnd(),
      results.join('\n'),
    ].join('\n\n'),
  );
}
