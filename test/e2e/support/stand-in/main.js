import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { controls } from './controls.js';
import { becomeReady, tell } from './electron.js';

register('./redirect.js', import.meta.url);

process.on('message', async ({ id, name, payload }) => {
  try {
    tell({ type: 'reply', id, value: await controls[name](...payload) });
  } catch (error) {
    tell({ type: 'reply', id, error: error.message });
  }
});
process.on('uncaughtException', (error) => tell({ type: 'fault', text: error.stack }));
process.on('disconnect', () => process.exit());

// As when Electron is run on a script: the script is the first argument.
process.argv.splice(1, 1);
process.defaultApp = true;
try {
  await import(pathToFileURL(process.argv[1]).href);
} catch (error) {
  console.error(error);
  process.exit(1);
}
await becomeReady();
