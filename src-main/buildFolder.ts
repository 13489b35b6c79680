import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Every chunk of the main build lies directly in `main`, beside `preload` and `renderer`. */
const MAIN_FOLDER = join(fileURLToPath(import.meta.url), '..');

export const RENDERER_FOLDER = join(MAIN_FOLDER, '..', 'renderer');
export const PRELOAD_FILE = join(MAIN_FOLDER, '..', 'preload', 'index.cjs');
export const PLAYER_PRELOAD_FILE = join(MAIN_FOLDER, '..', 'preload', 'player.cjs');
export const MAIN_FILE = join(MAIN_FOLDER, 'index.js');
export const PLAYTEST_WORKER_FILE = join(MAIN_FOLDER, 'playtestWorker.js');
