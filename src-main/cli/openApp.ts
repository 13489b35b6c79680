import { existsSync } from 'node:fs';
import { closest, distance } from 'fastest-levenshtein';
import { type Failure, fail } from '#shared/util/result';
import { pathInArgument } from '../fileArgument';
import { readUserFile } from '../storage/read';
import { runDesktop } from './desktop';
import { refuse } from './output';
import { findRuntime } from './runtime';
import { serve } from './serve';

const SEE_HELP = 'Run "sandtable --help" for usage.';

function findMistake(words: string[], commands: string[]): Failure | undefined {
  const [first] = words;
  if (first !== undefined && /^\w[\w-]*$/.test(first) && !existsSync(first)) {
    const nearest = closest(first, commands);
    const hint = distance(first, nearest) <= 2 ? `Did you mean "${nearest}"?` : SEE_HELP;
    return fail('unknown-command', `Unknown command "${first}", and no such file. ${hint}`);
  }
  const option = words.find((word) => word.startsWith('-'));
  if (option !== undefined) return fail('unknown-option', `Unknown option ${option}. ${SEE_HELP}`);
  if (words.length > 1) return fail('many-files', `Name one file at most. ${SEE_HELP}`);
  return undefined;
}

/** `sandtable [FILE]`: the desktop app where it can run, and otherwise the browser version. */
export async function openApp(words: string[], commands: string[]): Promise<void> {
  const mistake = findMistake(words, commands);
  if (mistake) {
    refuse(mistake);
    return;
  }
  const [word] = words;
  const file = word && pathInArgument(word);
  const readable = file === undefined ? undefined : await readUserFile(file);
  if (readable?.ok === false) {
    refuse(readable, word);
    return;
  }
  const runtime = await findRuntime();
  const run = runtime.ok ? await runDesktop(runtime.value, file) : runtime;
  if (run.ok) {
    process.exitCode = run.value;
    return;
  }
  // The first line is the cause, and any others say what to do about it.
  const [cause = '', ...remedy] = run.problems.flatMap(({ message }) => message.split('\n'));
  console.error([`${cause} Serving the browser version instead.`, ...remedy].join('\n'));
  await serve(undefined, file);
}
