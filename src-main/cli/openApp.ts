import { existsSync } from 'node:fs';
import { nearest } from '#shared/util/nearest';
import { type Failure, fail } from '#shared/util/result';
import { RENDERER_FOLDER } from '../buildFolder';
import { pathInArgument } from '../fileArgument';
import { startSite } from '../site/server';
import { readUserFile } from '../storage/userFiles';
import { findRuntime, runDesktop } from './desktop';
import { refuse, warn } from './output';

/** Fixed, because a browser keeps autosaves and recent files by address. */
const USUAL_PORT = 7263;

/** Runs `open` on the file that a word names, if there is a word, unless it cannot be read. */
async function withFile(
  word: string | undefined,
  open: (file: string | undefined) => Promise<void>,
): Promise<void> {
  const file = word && pathInArgument(word);
  const readable = file === undefined ? undefined : await readUserFile(file);
  return readable?.ok === false ? refuse(readable, word) : open(file);
}

export function serve(port: number | undefined, word: string | undefined): Promise<void> {
  return withFile(word, (file) => serveSite(port, file));
}

async function serveSite(port: number | undefined, file: string | undefined): Promise<void> {
  let site = await startSite({ folder: RENDERER_FOLDER, port: port ?? USUAL_PORT, file });
  if (!site.ok && port === undefined) {
    warn({
      code: 'port-in-use',
      message: `Port ${USUAL_PORT} is in use, so another was chosen. Autosaves made at the usual address will not show.`,
    });
    site = await startSite({ folder: RENDERER_FOLDER, port: 0, file });
  }
  if (site.ok) console.log(`Open ${site.value.address} in your browser. Ctrl+C stops Sandtable.`);
  else refuse(site);
}

const SEE_HELP = 'Run "sandtable --help" for usage.';

function findMistake(words: string[], commands: string[]): Failure | undefined {
  const [first] = words;
  if (first !== undefined && /^\w[\w-]*$/.test(first) && !existsSync(first)) {
    const meant = nearest(first, commands);
    const hint = meant === null ? SEE_HELP : `Did you mean "${meant}"?`;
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
  return mistake ? refuse(mistake) : withFile(words[0], launch);
}

async function launch(file: string | undefined): Promise<void> {
  const runtime = await findRuntime();
  const run = runtime.ok ? await runDesktop(runtime.value, file) : runtime;
  if (run.ok) {
    process.exitCode = run.value;
    return;
  }
  // The first line is the cause, and any others say what to do about it.
  const [cause = '', ...remedy] = run.problems.flatMap(({ message }) => message.split('\n'));
  console.error([`${cause} Serving the browser version instead.`, ...remedy].join('\n'));
  await serveSite(undefined, file);
}
