import {
  inputOf,
  readablesOf,
  spellingOf,
  type FormulaNames,
  type Readable,
} from '#shared/rules/formulas/inputs';

/** Tells an author how to write a stat or a counter in a formula. */
export function howToRead(names: FormulaNames, kind: Readable['kind'], id: string): string {
  const readable = readablesOf(names).find((one) => one.kind === kind && one.id === id);
  return readable ? `In a formula: ${spellingOf(names, inputOf('attacker', readable))}` : '';
}
