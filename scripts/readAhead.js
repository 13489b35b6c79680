import { deepStrictEqual } from 'node:assert';
import { runnerImport } from 'vite';
import { ROOT } from './paths.js';

function readerOf([id, read]) {
  const value = read();
  const text = JSON.stringify(value);
  deepStrictEqual(JSON.parse(text), value, `"${id}" holds a value that JSON cannot`);
  return `[${JSON.stringify(id)}, () => JSON.parse(${JSON.stringify(text)})]`;
}

/**
 * A Vite plugin for a module whose default export is the `Readers` of a shipped folder. It reads
 * each file during the build, and leaves only the results. A command can then use a shipped table
 * without loading every schema and mechanic, which would take longer than most commands do.
 * Home opens sooner for it too.
 */
export function readAhead(file) {
  let imported;
  return {
    name: 'read-ahead',
    load: {
      filter: { id: new RegExp(`/${file}$`) },
      async handler(id) {
        imported ??= runnerImport(id, { root: ROOT, logLevel: 'warn' });
        const { module } = await imported;
        return `export default new Map([${[...module.default].map(readerOf).join(',\n')}]);`;
      },
    },
  };
}
