import { z } from 'zod';
import { parseExpression } from '../../dice/expression';
import { didYouMean } from '../../util/nearest';
import type { Problem } from '../../util/result';
import { quoted } from '../../util/words';
import { id } from '../schema/fields';

export type Path = (string | number)[];

/** A problem that knows its path, and is given its place in words once the check is over. */
export type Finding = Omit<Problem, 'place'> & { path: Path };

/** Checks are lazy, so that the caller can stop early in a file with thousands of faults. */
export type Findings = Iterable<Finding>;

/** Something that no play could have brought about, in a saved battle. */
export function impossible(message: string, ...path: Path): Finding {
  return { code: 'bad-state', message, path };
}

export interface Field<T> {
  value: T;
  path: Path;
}

export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(draft: unknown, path: Readonly<Path>): unknown {
  let value = draft;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string | number, unknown>)[key];
  }
  return value;
}

function keysOf(value: object): Iterable<string | number> {
  return Array.isArray(value) ? value.keys() : Object.keys(value);
}

/** Whatever lies at a pattern such as `units.*.type`, in a draft of any shape. */
export function fieldsAt(draft: unknown, pattern: string): Field<unknown>[] {
  const parts = pattern.split('.');
  const fields: Field<unknown>[] = [];
  const path: Path = [];
  function enter(holder: object, key: string | number): void {
    const value = Object.hasOwn(holder, key) ? (holder as Fields)[key] : undefined;
    if (value === undefined) return;
    path.push(key);
    visit(value);
    path.pop();
  }
  function visit(value: unknown): void {
    const part = parts[path.length];
    if (part === undefined) fields.push({ value, path: path.slice() });
    else if (typeof value !== 'object' || value === null) return;
    else if (part === '*') for (const key of keysOf(value)) enter(value, key);
    else enter(value, Array.isArray(value) ? Number(part) : part);
  }
  visit(draft);
  return fields;
}

/** `null` when there are so many faults, a hundred thousand or more, that zod overflows the stack. */
export function tryParse<T>(
  schema: z.ZodType<T>,
  value: unknown,
  context?: z.core.ParseContext<z.core.$ZodIssue>,
): z.ZodSafeParseResult<T> | null {
  try {
    return schema.safeParse(value, context);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/**
 * The fields at a pattern that are well formed. The check of shape reports the rest, so one slip
 * neither hides another nor is reported twice.
 */
export function validFields<T>(draft: unknown, pattern: string, schema: z.ZodType<T>): Field<T>[] {
  const fields: Field<T>[] = [];
  for (const { value, path } of fieldsAt(draft, pattern)) {
    const parsed = tryParse(schema, value);
    if (parsed?.success) fields.push({ value: parsed.data, path });
  }
  return fields;
}

export function validField<T>(draft: unknown, path: string, schema: z.ZodType<T>): T | undefined {
  return validFields(draft, path, schema)[0]?.value;
}

/** Each field whose value an earlier one has, with that earlier one. */
export function* repeats<F extends Field<unknown>>(fields: Iterable<F>): Iterable<[F, F]> {
  const firsts = new Map<unknown, F>();
  for (const field of fields) {
    const first = firsts.get(field.value);
    if (first) yield [field, first];
    else firsts.set(field.value, field);
  }
}

export function* under(prefix: Path, findings: Findings): Findings {
  for (const finding of findings) yield { ...finding, path: [...prefix, ...finding.path] };
}

/** Runs a check on whatever lies at a pattern, and gives its findings their whole paths. */
export function* checkEach(
  draft: unknown,
  pattern: string,
  check: (part: unknown) => Findings,
): Findings {
  for (const { value, path } of fieldsAt(draft, pattern)) yield* under(path, check(value));
}

/** Every dice expression at a pattern. */
export function* checkDice(draft: unknown, pattern: string): Findings {
  for (const { value, path } of validFields(draft, pattern, anyText)) {
    const dice = parseExpression(value);
    if (!dice.ok) yield* dice.problems.map(({ code, message }) => ({ code, message, path }));
  }
}

export function itemWithId(
  draft: unknown,
  list: string,
  wanted: unknown,
): Field<unknown> | undefined {
  return fieldsAt(draft, `${list}.*`).find(({ value }) => valueAt(value, ['id']) === wanted);
}

// Making a schema costs many times more than using one.
export const anyList = z.array(z.unknown());
export const anyText = z.string();

/** A list of things with ids, and the fields that name one of them. */
export interface Referent {
  list: string;
  noun: string;
  usedAt: string[];
  /** Another list, whose ids will do as well at some of those places. */
  shared?: Pick<Referent, 'list' | 'noun' | 'usedAt'>;
  /** A file need not have the list. */
  isOptional?: true;
}

export function* checkUniqueIds(
  draft: unknown,
  { list, noun }: Omit<Referent, 'usedAt'>,
): Findings {
  for (const [{ value, path }] of repeats(validFields(draft, `${list}.*.id`, id))) {
    const message = `Another ${noun} already has the id ${quoted(value)}. Each needs its own.`;
    yield { code: 'duplicate-id', message, path };
  }
}

function idsIn(draft: unknown, list: string): string[] {
  return fieldsAt(draft, `${list}.*.id`)
    .map(({ value }) => value)
    .filter((one) => typeof one === 'string');
}

export function* checkReferences(
  draft: unknown,
  { list, noun, usedAt, shared, isOptional }: Referent,
): Findings {
  // A list that is missing altogether is one problem, not one for each use.
  if (!isOptional && typeof valueAt(draft, list.split('.')) !== 'object') return;
  const own = new Set(idsIn(draft, list));
  for (const pattern of usedAt) {
    const others = shared?.usedAt.includes(pattern) ? idsIn(draft, shared.list) : [];
    for (const { value, path } of validFields(draft, pattern, id)) {
      const [isOwn, isOther] = [own.has(value), others.includes(value)];
      if (isOwn && isOther) {
        const message = `A ${noun} and a ${shared?.noun} both have the id ${quoted(value)}. Each needs its own.`;
        yield { code: 'duplicate-id', message, path };
      } else if (!isOwn && !isOther) {
        const nouns = others.length > 0 ? `${noun} or ${shared?.noun}` : noun;
        const message = `There is no ${nouns} with the id ${quoted(value)}.`;
        yield {
          code: 'unknown-id',
          message: message + didYouMean(value, [...own, ...others]),
          path,
        };
      }
    }
  }
}
