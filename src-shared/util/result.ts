/** Something wrong with a user's input, worded for that user. Only bugs throw. */
export interface Problem {
  /** Stable and machine-readable, such as `newer-version`. */
  code: string;
  /** The cause and, where there is one, the remedy. */
  message: string;
  /** Where, as the user would look for it: `line 4, column 2`. */
  place?: string;
  /** Where in a ruleset, scenario or battle, for an editor to mark the field. */
  path?: (string | number)[];
}

export interface Failure {
  ok: false;
  problems: Problem[];
}

export type Result<T> = { ok: true; value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: string, message: string, place?: string): Failure {
  return failAll([place === undefined ? { code, message } : { code, message, place }]);
}

export function failAll(problems: Problem[]): Failure {
  return { ok: false, problems };
}

export function describeProblem({ place, message }: Problem): string {
  return place ? `${place}: ${message}` : message;
}

/** For a result that can fail only through a bug, such as reading a shipped file. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(result.problems.map(describeProblem).join('\n'));
}

/** For a value that validation or an earlier step has already guaranteed. */
export function assertDefined<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}
