import { expect, test } from 'vitest';
import { killWhileSaving } from '../support/killing';
import { temporaryFolder } from './folder';

// `npm run bench kill` does this 200 times. It needs the app to have been built.
test('a kill during a save leaves a whole file, and loses one action at most', async () => {
  const { oldFile, newFile } = await killWhileSaving(temporaryFolder(), 3);
  expect(oldFile + newFile).toBe(3);
});
