import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { expect, test } from 'vitest';
import { EXTENSION } from '#shared/hostRules';
import { ROOT } from '../../scripts/paths.js';

const readJson = (name: string) => JSON.parse(readFileSync(join(ROOT, name), 'utf8'));
const [settings, manifest] = [readJson('electron-builder.json'), readJson('package.json')];
const validate = (config: object) => validateConfiguration(config, { isEnabled: false } as never);

test('the packager accepts its settings, and would not accept a misspelt one', async () => {
  await expect(validate(settings)).resolves.toBeUndefined();
  await expect(validate({ ...settings, fileAsociations: [] })).rejects.toThrow('fileAsociations');
});

test('an installer holds what the npm package does, and claims our files', () => {
  expect(settings.files).toEqual(manifest.files.map((folder: string) => `${folder}/**`));
  expect(settings.fileAssociations).toMatchObject([{ ext: EXTENSION.slice(1) }]);
  expect(manifest.desktopName).toBe(`${settings.appId}.desktop`);
});

test('the AppImage’s launcher entry is not given the packager’s default, --no-sandbox', () => {
  expect(settings.appImage.executableArgs).toEqual([]);
});

test('the icon is as large as macOS asks', () => {
  const png = readFileSync(join(ROOT, settings.icon));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1024, 1024]);
});
