// Vitest rewrites each module so that every use of an import goes through a getter, and the engine
// runs far slower for it. So `src-shared` is compiled before a run, and Node loads it as it is.
import { readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build, normalizePath } from 'vite';
import { OUT, ROOT } from './paths.js';

const SOURCE = join(ROOT, 'src-shared');
const COMPILED = join(OUT, 'compiled-shared');

/** Vitest's global setup. It compiles each file to one of the same name. */
export async function setup() {
  const files = readdirSync(SOURCE, { recursive: true }).filter((path) => path.endsWith('.ts'));
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      outDir: COMPILED,
      emptyOutDir: true,
      target: 'node20',
      sourcemap: true,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: files.map((path) => join(SOURCE, path)),
        preserveEntrySignatures: 'strict',
        treeshake: false,
        output: {
          preserveModules: true,
          preserveModulesRoot: SOURCE,
          entryFileNames: '[name].mjs',
        },
      },
    },
  });
}

/** A Vite plugin that sends each import from `src-shared` to its compiled file. */
export const compiledShared = {
  name: 'compiled-shared',
  enforce: 'pre',
  config: () => ({ test: { server: { deps: { external: [/\/compiled-shared\/.*\.mjs$/] } } } }),
  resolveId(name, importer) {
    if (!importer || !/^(\.|#shared)/.test(name)) return undefined;
    const from = name.startsWith('#') ? ROOT : dirname(importer);
    const path = resolve(from, name.replace('#', 'src-'));
    if (!path.startsWith(SOURCE + sep)) return undefined;
    return normalizePath(join(COMPILED, `${relative(SOURCE, path).replace(/\.ts$/, '')}.mjs`));
  },
};
