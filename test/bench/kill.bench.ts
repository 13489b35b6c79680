import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killWhileSaving } from '../support/killing';
import { announce, hold, show } from './targets';

const KILLS = 200;

announce(`Killing the main process ${KILLS} times while it saves`);
const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
try {
  const { oldFile, newFile, halfWritten, actionLost } = await killWhileSaving(folder, KILLS);
  show('The file was the old one, whole', String(oldFile));
  show('The file was the new one, whole', String(newFile));
  show('Recovery lost the last action', String(actionLost));
  // Kills that all fell between saves would show nothing.
  hold('A temporary file was being written', String(halfWritten), '20 or more', halfWritten >= 20);
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
