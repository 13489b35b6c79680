import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeCamp } from '#shared/campaign/camp';
import { playStage } from '#shared/campaign/play';
import { parseDocument } from '#shared/files/document';
import { BEST_PLAYER } from '#shared/opponent/players';
import { count } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { ROOT } from '../../scripts/paths.js';
import { test } from '../e2e/support';
import { saveBattle } from '../support/documents';
import { shoot } from './shoot';

test.use({ cardMaps: true });

test('campaign', async ({ app }) => {
  const file = readFileSync(join(ROOT, 'resources/campaigns/the-high-dales.sandtable'));
  const { campaign } = unwrap(parseDocument(file, ['campaign'])).document;
  const thirdCamp = count(4).reduce(
    (stage) => playStage(stage, [BEST_PLAYER, BEST_PLAYER], 2),
    makeCamp(campaign, [], 2),
  );
  const path = join(app.folder, 'Winter league.sandtable');
  writeFileSync(path, saveBattle(thirdCamp));
  await app.openFile(path);
  await app.page.getByRole('button', { name: /^1st Foot/ }).click();
  await shoot(app.page, 'campaign');
});
