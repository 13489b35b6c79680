import { type RosterOptions, importRoster } from '#shared/import/roster/import';
import { describeProblem, unwrap } from '#shared/util/result';
import { standardRules } from '../support/shipped';

export const CONTEXT = { ruleset: standardRules(), squareInches: 3, level: null };

type Source = string | Uint8Array;

/** Each row with its type's values beside its own, and the warnings as sentences. */
export async function read(source: Source, options: RosterOptions = {}) {
  const { warnings, ...roster } = unwrap(await importRoster(source, CONTEXT, options));
  const units = roster.rows.map(({ type, ...row }) => ({ ...type, ...row }));
  return { ...roster, units, warnings: warnings.map(describeProblem) };
}

/** The rows in brief, as `2 Pikes (Left wing)`, with commas between. */
export async function army(source: Source, options: RosterOptions = {}) {
  const { rows } = await read(source, options);
  return rows
    .map(({ count, name, command }) => `${count} ${name}${command && ` (${command})`}`)
    .join(', ');
}

export async function refusal(source: Source, options: RosterOptions = {}) {
  const result = await importRoster(source, CONTEXT, options);
  return result.ok ? [] : result.problems.map(describeProblem);
}
