import {
  inputOf,
  readablesOf,
  spellingOf,
  type FormulaNames,
  type Readable,
} from '#shared/rules/formulas/inputs';
import type { MomentSubject } from '#shared/rules/schema/moment';

/** Tells an author how to write a stat, or a counter that is kept for an `owner`, in a formula. */
export function howToRead(
  names: FormulaNames,
  kind: Readable['kind'],
  id: string,
  owner: MomentSubject = 'unit',
): string {
  const readable = readablesOf(names).find((one) => one.kind === kind && one.id === id);
  if (!readable) return '';
  const input =
    owner === 'unit'
      ? inputOf('attacker', readable)
      : inputOf(owner === 'game' ? null : 'defender', { ...readable, of: owner });
  return `In a formula: ${spellingOf(names, input, owner === 'unit' ? 'fight' : 'moment')}`;
}
