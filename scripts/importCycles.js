import { dirname, relative, resolve } from 'node:path';
import { onEachImport } from './imports.js';
import { ROOT } from './paths.js';

/** The paths that each file linted so far imports when it runs, without their endings. */
const importsOf = new Map();

const withoutEnding = (path) => path.replace(/([\\/]index)?(\.ts)?$/, '');

/** The files on a way from `file` to `goal` by imports, or `undefined`. */
function routeTo(goal, file, visited = new Set()) {
  if (file === goal) return [file];
  if (visited.has(file)) return undefined;
  visited.add(file);
  for (const next of importsOf.get(file) ?? []) {
    const rest = routeTo(goal, next, visited);
    if (rest) return [file, ...rest];
  }
  return undefined;
}

/**
 * An ESLint rule that reports a cycle of imports at the last of its files to be linted. It reads no
 * file a second time, so it needs the whole source in one run of ESLint.
 */
export const importCycles = {
  meta: { type: 'problem', messages: { cycle: 'This import comes back here: {{route}}.' } },
  create(context) {
    const file = withoutEnding(context.filename);
    const imports = [];
    importsOf.set(file, imports);

    function check({ source, importKind, exportKind }) {
      const name = source.value;
      if (!/^[.#]/.test(name) || (importKind ?? exportKind) === 'type') return;
      const from = name.startsWith('#') ? ROOT : dirname(context.filename);
      const target = withoutEnding(resolve(from, name.replace('#', 'src-')));
      imports.push(target);
      const route = routeTo(file, target)?.map((path) => relative(ROOT, path));
      if (route)
        context.report({ node: source, messageId: 'cycle', data: { route: route.join(' → ') } });
    }

    return onEachImport(check);
  },
};
