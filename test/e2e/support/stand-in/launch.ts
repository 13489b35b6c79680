import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { OUT, ROOT } from '../../../../scripts/paths.js';

/** Ways in which Electron behaves on some machines and not on others. */
export interface Quirks {
  /** Events that never fire. */
  withheld?: string[];
  /** Names for which `app.getPath` throws. */
  missingPaths?: string[];
  ozonePlatform?: 'wayland' | 'x11';
}

export interface Launch {
  /** Stands for the user's home and documents. */
  home: string;
  dataFolder?: string;
  /** The command line. */
  words?: string[];
  quirks?: Quirks;
  /** Starts it as the launcher does, and pipes its output. */
  watched?: boolean;
}

/** Starts the built main process under the stand-in. */
export function forkMain({ home, dataFolder, words = [], quirks, watched }: Launch): ChildProcess {
  const standIn = join(ROOT, 'test/e2e/support/stand-in/main.js');
  return fork(standIn, [join(OUT, 'main/index.js'), ...words], {
    env: {
      ...process.env,
      SANDTABLE_DATA: dataFolder,
      SANDTABLE_LAUNCHED: watched ? '1' : undefined,
      STAND_IN_HOME: home,
      STAND_IN_QUIRKS: JSON.stringify(quirks),
    },
    execArgv: [],
    serialization: 'advanced',
    silent: watched,
  });
}
