import { describeProblem, type Failure, type Problem } from '#shared/result';

export interface OutputOptions {
  json?: boolean;
}

function worded(problem: Problem, file: string | undefined): string {
  return file === undefined ? describeProblem(problem) : `${file}: ${describeProblem(problem)}`;
}

/** Prints one JSON value and nothing else, or the same thing for people. */
export function print<T>(value: T, options: OutputOptions, toText: (value: T) => string): void {
  console.log(options.json ? JSON.stringify(value, null, 2) : toText(value));
}

/** Names the file, the place and the cause on standard error, and makes the exit code 1. */
export function refuse(failure: Failure, file?: string): void {
  for (const problem of failure.problems) console.error(`error: ${worded(problem, file)}`);
  process.exitCode = 1;
}

export function warn(problem: Problem, file?: string): void {
  console.error(`warning: ${worded(problem, file)}`);
}

/** A reader such as `head` may stop listening, which is no fault of ours. */
export function exitQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
      process.exit();
    });
  }
}
