import { type RosterOptions, importRoster } from '#shared/import/roster/read';
import { describeProblem, unwrap } from '#shared/util/result';
import { standardRules } from '../support/shipped';

export const CONTEXT = { ruleset: standardRules(), squareInches: 3, level: 1 };

/** Each row with its type's values beside its own, and the warnings as sentences. */
export async function read(source: string | Uint8Array, options: RosterOptions = {}) {
  const { rows, saves, warnings } = unwrap(await importRoster(source, CONTEXT, options));
  const units = rows.map(({ type, ...row }) => ({ ...type, ...row }));
  return { rows, units, saves, warnings: warnings.map(describeProblem) };
}

export async function refusal(source: string) {
  const result = await importRoster(source, CONTEXT);
  return result.ok ? [] : result.problems.map(describeProblem);
}
