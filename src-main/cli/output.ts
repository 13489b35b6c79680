import { describeProblem, fail, type Failure, type Problem } from '#shared/util/result';
import { roundPercent } from '#shared/util/words';
import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf, errorCode } from '../storage/causes';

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

/** Rows as columns, of which those that hold figures are set to the right. A lone cell is a line. */
export function aligned(
  rows: readonly string[][],
  holdsFigures = (column: number): boolean => column > 0,
): string {
  const widths: number[] = [];
  for (const row of rows.filter(({ length }) => length > 1)) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  const pad = (cell: string, column: number): string =>
    holdsFigures(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('   ').trimEnd()).join('\n');
}

export function describeChance(probability: number): string {
  return probability < 0.00005 ? '<0.01%' : roundPercent(probability, 2);
}

/** Names the file, the place and the cause on standard error, and makes the exit code 1. */
export function refuse(failure: Failure, file?: string): void {
  for (const problem of failure.problems) console.error(`error: ${worded(problem, file)}`);
  process.exitCode = 1;
}

export function warn(problem: Problem, file?: string): void {
  console.error(`warning: ${worded(problem, file)}`);
}

/** Node hands a file each piece of output in one write, and does not notice if that is cut short. */
function writeWhole(chunk: Buffer, _encoding: unknown, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
    done();
  } catch (error) {
    done(error as Error);
  }
}

/** Makes output that is lost an error, unless a reader such as `head` has just stopped listening. */
export function guardOutput(): void {
  if (fstatSync(process.stdout.fd).isFile()) process.stdout._write = writeWhole;
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (errorCode(error) !== 'EPIPE') {
        refuse(fail('not-written', `The output is incomplete: ${causeOf(error)}.`));
      }
      process.exit();
    });
  }
}
