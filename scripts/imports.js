import { dirname, relative, resolve, sep } from 'node:path';
import { ROOT } from './paths.js';

// What the project's own ESLint rules share.

/** From the root, with forward slashes and no extension. */
export function projectPath(path) {
  return relative(ROOT, path)
    .replaceAll(sep, '/')
    .replace(/\.[^/]*$/, '');
}

/** The `projectPath` of what a file imports by a name, or `null` for a package. */
export function importedPath(filename, name) {
  if (name.startsWith('.')) return projectPath(resolve(dirname(filename), name));
  return name.startsWith('#shared/') ? projectPath(resolve(ROOT, name.replace('#', 'src-'))) : null;
}

/** Listeners that check each import or re-export of a module whose name is written out. */
export function onEachImport(check) {
  const listener = (node) => typeof node.source?.value === 'string' && check(node);
  return {
    ImportDeclaration: listener,
    ImportExpression: listener,
    ExportAllDeclaration: listener,
    ExportNamedDeclaration: listener,
  };
}
