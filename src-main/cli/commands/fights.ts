// What `chances` and `run` have in common: a procedure, and the values that it is given.
import type { Forecast, Strike } from '#shared/combat/mechanic';
import { isProcedure, mechanicOf, type Method } from '#shared/combat/mechanics';
import { programOf } from '#shared/combat/procedure/mechanic';
import { strikeWith, surelyOverLimit } from '#shared/combat/procedure/strikes';
import {
  ATTACKER_ATTACK,
  DEFENDER_DEFENCE,
  fightScope,
  inputNamed,
  spellingOf,
  type Input,
} from '#shared/rules/formulas/inputs';
import { nameKey } from '#shared/rules/formulas/parse';
import type { ChoiceOptions, Harm } from '#shared/rules/schema/effect';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { runAtMoment, speechOf, voiceIn, withRoleNames, type Speech } from '#shared/rules/speech';
import { poolLimit } from '#shared/util/limits';
import { byId } from '#shared/util/lists';
import { didYouMean } from '#shared/util/nearest';
import { fail, failAll, ok, type Failure, type Result } from '#shared/util/result';
import { folded, listed, plainForm, quoted } from '#shared/util/words';
import { warn, type OutputOptions } from '../output';
import { numbersIn } from './numbers';
import { findRules } from './sources';

export interface FightOptions extends OutputOptions {
  procedure: string;
  set?: string[];
}

/** One `--set`. `name` is as it was typed. */
export interface Setting {
  name: string;
  input: Input;
  values: number[];
}

export interface Fight {
  rules: Ruleset;
  method: Method;
  speech: Speech;
  settings: Setting[];
}

export const MOST_CASES = 10_000;
const LARGEST_VALUE = 1_000_000;

function findMethod({ procedures, tables }: Ruleset, wanted: string): Result<Method> {
  const all = [...procedures, ...tables];
  const method =
    all.find(({ id }) => id === wanted) ??
    all.find(({ id }) => nameKey(id) === nameKey(wanted)) ??
    all.find(({ name }) => nameKey(name) === nameKey(wanted));
  if (method) return ok(method);
  const ids = all.map(({ id }) => id);
  const advice = didYouMean(wanted, ids) || ` Choose ${listed(ids, 'or')}.`;
  const message = `There is no procedure or table called ${quoted(wanted)}.${advice}`;
  return fail('missing', message, '--procedure');
}

/** `4`, `-0.5`, `4+` for a roll that is needed, `yes` for a trait, or a rising range such as `-2-2`. */
function parseValues(text: string, place: string): Result<number[]> {
  const plain = folded(text)
    .replace(/^(?:yes|true)$/, '1')
    .replace(/^(?:no|false)$/, '0');
  const [, first, last] = /^([+-]?\d+) ?(?:-|\.\.) ?([+-]?\d+)$/.exec(plain) ?? [];
  const single = /^([+-]?(?:\d+\.?\d*|\.\d+))\+?$/.exec(plain)?.[1];
  const [least, most] = [Number(first ?? single), Number(last ?? single)];
  if (!(least <= most)) {
    const message = `${quoted(text)} is not a number, or a rising range such as 1-12.`;
    return fail('bad-option', message, place);
  }
  if (Math.max(-least, most) > LARGEST_VALUE) {
    return fail('limit', 'A value is at most 1,000,000, either way.', place);
  }
  return ok(numbersIn({ least, most }));
}

function parseSetting(rules: Ruleset, text: string): Result<Setting> {
  const [, name = '', value = ''] = /^([^=]+?) ?= ?(.*)$/.exec(plainForm(text)) ?? [];
  if (name === '') {
    const message = `${quoted(text)} should be a name and a value, such as attacker.attack=4.`;
    return fail('bad-option', message, '--set');
  }
  const input = inputNamed(rules, name);
  if (!input) return fail('unknown-name', fightScope(rules)(name) ?? '', '--set');
  const values = parseValues(value, `--set ${name}`);
  return values.ok ? ok({ name, input, values: values.value }) : values;
}

function parseSettings(rules: Ruleset, texts: readonly string[]): Result<Setting[]> {
  const parsed = texts.map((text) => parseSetting(rules, text));
  const problems = parsed.flatMap((one) => (one.ok ? [] : one.problems));
  if (problems.length > 0) return failAll(problems);
  const settings = parsed.flatMap((one) => (one.ok ? one.value : []));
  const twice = settings.find(
    ({ input }, at) => settings.findIndex((other) => other.input.key === input.key) < at,
  );
  return twice ? fail('bad-option', `${quoted(twice.name)} is set twice.`, '--set') : ok(settings);
}

/** A value that changes nothing is most likely a slip, such as `melee` for `attack`. */
function warnOfUnread({ rules, method, speech, settings }: Fight, file: string): void {
  const mechanic = mechanicOf(method);
  const pools = isProcedure(method) ? [] : [ATTACKER_ATTACK, DEFENDER_DEFENCE];
  const read = [...pools, ...mechanic.reads(method, rules)];
  const unread = settings.filter(({ input }) => !read.some(({ key }) => key === input.key));
  if (unread.length === 0) return;
  const names = listed(
    unread.map(({ name }) => name),
    'or',
  );
  const known =
    listed([...new Set(read.map((input) => spellingOf(rules, input, voiceIn(speech))))]) ||
    'no value';
  const message = `${quoted(method.name)} does not read ${names}. It reads ${known}.`;
  warn({ code: 'unread', message, place: '--set' }, file);
}

/** A procedure that spends ammunition does nothing without any, which would look like a fault. */
function warnOfEmptyCounters({ rules, method, speech, settings }: Fight, file: string): void {
  for (const input of mechanicOf(method).reads(method, rules)) {
    const start = input.kind === 'counter' ? byId(rules.counters, input.id).start : 0;
    if (start === 0 || settings.some((one) => one.input.key === input.key)) continue;
    const message = `${spellingOf(rules, input, voiceIn(speech))} is not set, and so is 0. In a battle it starts at ${start}.`;
    warn({ code: 'unset', message, place: '--set' }, file);
  }
}

export async function readFight(idOrFile: string, options: FightOptions): Promise<Result<Fight>> {
  const rules = await findRules(idOrFile);
  if (!rules.ok) return rules;
  const method = findMethod(rules.value, options.procedure);
  if (!method.ok) return method;
  const settings = parseSettings(rules.value, options.set ?? []);
  if (!settings.ok) return settings;
  const speech = speechOf(rules.value, method.value.id);
  const run = (speech !== 'fight' && runAtMoment(method.value)) || method.value;
  const fight = { rules: rules.value, method: run, speech, settings: settings.value };
  warnOfUnread(fight, idOrFile);
  warnOfEmptyCounters(fight, idOrFile);
  return ok(fight);
}

/** The target is no unit, so it has more strength than any blow can take. */
export function strikeOf(
  { speech }: Fight,
  values: readonly (readonly [Setting, number])[],
): Strike {
  const strike = strikeWith(values.map(([{ input }, value]) => [input, value]));
  return withRoleNames({ ...strike, target: { ...strike.target, sp: LARGEST_VALUE } }, speech);
}

/** Play holds a handful to its limit. Here the values were typed, so asking for more is refused. */
export function refuseTooMany({ rules, method }: Fight, strike: Strike): Failure | null {
  const pool = Math.floor(Math.max(strike.striker.pool.base, strike.target.pool.base));
  const most = poolLimit(rules.die);
  if (mechanicOf(method).valuesAreDice && pool > most) {
    return fail(
      'limit',
      `That is ${pool} dice. The limit for a d${rules.die} is ${most}.`,
      '--set',
    );
  }
  const over = isProcedure(method) && surelyOverLimit(programOf(method, rules), strike);
  if (!over) return null;
  const message = `That is ${over.wanted} dice. The limit for this handful is ${over.most}.`;
  return fail('limit', message, placeOfStep(method, over.step));
}

function placeOfStep({ name }: Method, step: number): string {
  return `procedure ${quoted(name)}, step ${step + 1}`;
}

/** For a roll that only some throws of the earlier dice take past the limit. */
export function warnOfLimit(method: Method, over: Forecast['overLimit'], file: string): void {
  if (!over) return;
  const message = `It may call for ${over.wanted} dice, and is then held to the limit of ${over.most}.`;
  warn({ code: 'limit', message, place: placeOfStep(method, over.step) }, file);
}

export type HarmAsJson = Harm & { choices: ChoiceOptions[] };

export function harmAsJson(harm: Harm): HarmAsJson {
  return { ...harm, choices: harm.choices ?? [] };
}
