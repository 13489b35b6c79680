import { z } from 'zod';
import { didYouMean } from '../../util/nearest';
import { assertDefined, ok, type Result } from '../../util/result';
import { counted, listed, quoted } from '../../util/words';
import { ID_PATTERN } from '../schema/fields';
import { isObject, tryParse, valueAt, type Finding, type Findings, type Path } from './findings';
import { refusalOf } from './problems';

type RawIssue = z.core.$ZodRawIssue;

const KINDS: Record<string, string> = {
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'a set of fields in { }',
  record: 'a set of fields in { }',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  string: 'text in quotation marks',
};

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'a set of fields' : String(value);
}

function wrongKind(expected: string, input: unknown): string {
  const wanted = KINDS[expected] ?? expected;
  if (input === undefined) return `This is missing. It should be ${wanted}.`;
  const isQuoted = typeof input === 'string' && /^(?:-?[\d.]+|true|false)$/.test(input);
  const advice = isQuoted ? ' Leave out the quotation marks.' : '';
  return `This should be ${wanted}, not ${describeValue(input)}.${advice}`;
}

function wrongChoice(choices: readonly unknown[], input: unknown): string {
  const wanted = listed(choices.map(describeValue), 'or');
  if (input === undefined) return `This is missing. It should be ${wanted}.`;
  const advice = typeof input === 'string' ? didYouMean(input, choices.map(String)) : '';
  return `This should be ${wanted}, not ${describeValue(input)}.${advice}`;
}

function outOfRange(issue: RawIssue, bound: string, size: number): string {
  const { input } = issue;
  if (typeof input === 'number') return `This should be ${bound} ${size}, not ${input}.`;
  const unit = typeof input === 'string' ? 'character' : 'item';
  return `This should have ${bound} ${counted(size, unit)}.`;
}

function unknownFields(keys: string[], schema: unknown): string {
  const fields = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  const otherwise = fields.includes('notes') ? ' Free text belongs in "notes".' : '';
  return keys
    .slice(0, 10)
    .map((key) => `There is no field called ${quoted(key)}.${didYouMean(key, fields) || otherwise}`)
    .join(' ');
}

function wordIssue(issue: RawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return wrongKind(issue.expected, issue.input);
    case 'invalid_value':
      return wrongChoice(issue.values, issue.input);
    case 'invalid_union': {
      const choices = valueAt(issue, ['options']);
      if (!issue.discriminator || !Array.isArray(choices)) return 'This has no form that fits.';
      return wrongChoice(choices, valueAt(issue.input, [issue.discriminator]));
    }
    case 'too_big':
      return outOfRange(issue, issue.exact ? 'exactly' : 'at most', Number(issue.maximum));
    case 'too_small': {
      const bound = issue.inclusive === false ? 'more than' : 'at least';
      return outOfRange(issue, issue.exact ? 'exactly' : bound, Number(issue.minimum));
    }
    case 'not_multiple_of':
      return `This must be in steps of ${issue.divisor}.`;
    case 'unrecognized_keys':
      return unknownFields(issue.keys, issue.inst);
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
}

/** Editors go by these codes, to say the same thing in their own words. */
function codeOf(issue: z.core.$ZodIssue, value: unknown): string {
  if (value === undefined) return 'missing-field';
  if (issue.code === 'invalid_type' && ['number', 'int'].includes(issue.expected))
    return 'not-a-number';
  const isId = issue.code === 'invalid_format' && issue.pattern === String(ID_PATTERN);
  return isId ? 'bad-id' : 'bad-value';
}

function findingOf(issue: z.core.$ZodIssue, draft: unknown): Finding {
  const path = issue.path as Path;
  const message = /[.?]$/.test(issue.message) ? issue.message : `${issue.message}.`;
  if (issue.code === 'unrecognized_keys') {
    return { code: 'unknown-field', message, path: [...path, ...issue.keys.slice(0, 1)] };
  }
  return { code: codeOf(issue, valueAt(draft, path)), message, path };
}

/** The value with its defaults filled in, or what is wrong with its fields one by one. */
export function readShape<T>(
  schema: z.ZodType<T>,
  draft: unknown,
): { value: T | undefined; findings: Finding[] } {
  const parsed = tryParse(schema, draft, { error: wordIssue });
  if (!parsed) {
    const message = 'Far too much is wrong here to list. The contents are damaged.';
    return { value: undefined, findings: [{ code: 'damaged', message, path: [] }] };
  }
  const findings = parsed.error?.issues.map((issue) => findingOf(issue, draft)) ?? [];
  return { value: parsed.data, findings };
}

/** If the draft breaks a limit, nothing else is checked. Otherwise every problem is reported. */
export function checkWhole<T>(
  schema: z.ZodType<T>,
  draft: unknown,
  sense: Findings = [],
  limits: Findings = [],
): Result<T> {
  const overLimit = refusalOf(draft, limits);
  if (overLimit) return overLimit;
  const { value, findings } = readShape(schema, draft);
  return refusalOf(draft, findings, sense) ?? ok(assertDefined(value, 'a value of sound shape'));
}
