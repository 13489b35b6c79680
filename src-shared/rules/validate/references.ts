import { didYouMean } from '../../util/nearest';
import { quoted } from '../../util/words';
import { id } from '../schema/fields';
import { type Findings, fieldsAt, repeats, validFields, valueAt } from './findings';

/** A list of things with ids, and the fields that name one of them. */
export interface Referent {
  list: string;
  noun: string;
  usedAt: string[];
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

export function* checkReferences(draft: unknown, { list, noun, usedAt }: Referent): Findings {
  // A list that is missing altogether is one problem, not one for each use.
  if (typeof valueAt(draft, list.split('.')) !== 'object') return;
  const ids = new Set(
    fieldsAt(draft, `${list}.*.id`)
      .map(({ value }) => value)
      .filter((one) => typeof one === 'string'),
  );
  for (const { value, path } of usedAt.flatMap((pattern) => validFields(draft, pattern, id))) {
    if (ids.has(value)) continue;
    const message = `There is no ${noun} with the id ${quoted(value)}.`;
    yield { code: 'unknown-id', message: message + didYouMean(value, [...ids]), path };
  }
}
