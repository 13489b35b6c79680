import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { ROOT } from './paths.js';

const shared = (...names) => names.map((name) => `src-shared/${name}`);
const FOR_ALL = shared('result', 'limits', 'text');
const BATTLE = shared('battle', 'combat', 'model', 'grid', 'dice');
const renderer = (...names) => names.map((name) => `src-renderer/${name}`);
const SCREEN = ['src-shared', ...renderer('session', 'board', 'ui')];

/** What each part may import, besides itself and `FOR_ALL`. */
const MAY_IMPORT = {
  'src-shared/model': shared('dice', 'grid'),
  'src-shared/combat': shared('model', 'dice'),
  'src-shared/battle': BATTLE,
  'src-shared/opponent': BATTLE,
  'src-shared/edit': shared('combat', 'model', 'grid', 'dice'),
  'src-shared/files': [...BATTLE, 'src-shared/edit', 'src-shared/host', 'resources'],
  'src-shared/art': shared('model', 'grid'),
  'src-shared/report': [...BATTLE, ...shared('art', 'print/sceneOf')],
  'src-shared/print': [...BATTLE, ...shared('art', 'report')],
  'src-main': ['src-shared', 'package', 'resources/icons'],
  'src-renderer': ['src-shared', 'src-renderer', 'resources'],
  'src-renderer/host': ['src-shared'],
  'src-renderer/board': shared('art', 'grid'),
  'src-renderer/ui': ['src-shared', 'src-renderer/board'],
  'src-renderer/player': [...SCREEN, 'src-renderer/battle/cues'],
  'src-renderer/replay': [...SCREEN, 'src-renderer/battle/cues'],
  'src-renderer/session': ['src-shared', 'src-renderer/ui'],
};

/** These parts may also import any type from `src-shared`. */
const SEES_SHARED_TYPES = ['src-shared/host', 'src-renderer/board'];

const within = (path, part) => path === part || path.startsWith(`${part}/`);

const isElectronGlue = (path) => /^src-main\/(index$|preload$|playerPreload$|desktop\/)/.test(path);

/** From the root, with forward slashes and no extension. */
function tidy(path) {
  return relative(ROOT, path)
    .replaceAll(sep, '/')
    .replace(/\.[^/]*$/, '');
}

function partOf(path) {
  const [top, second, third] = path.split('/');
  const isPart = top === 'src-shared' || (top === 'src-renderer' && third !== undefined);
  return isPart ? `${top}/${second}` : top;
}

function mayImportFile(part, target, typesOnly) {
  if (typesOnly && SEES_SHARED_TYPES.includes(part) && within(target, 'src-shared')) return true;
  if (part === 'src-shared/host') return false;
  const listed = MAY_IMPORT[part] ?? (within(part, 'src-renderer') ? SCREEN : []);
  return [part, ...FOR_ALL, ...listed].some((allowed) => within(target, allowed));
}

function mayImportPackage(file, name) {
  if (isBuiltin(name)) return within(file, 'src-main');
  if (within(name, 'electron')) return isElectronGlue(file);
  if (within(name, 'svelte') || within(name, 'pixi.js')) return within(file, 'src-renderer');
  return true;
}

/** An ESLint rule that keeps imports running one way between the parts of the app. */
export const importDirection = {
  meta: { type: 'problem', messages: { refused: '{{part}} may not import {{name}}.' } },
  create(context) {
    const file = tidy(context.filename);
    const part = partOf(file);

    function isAllowed(name, typesOnly) {
      const path = name.startsWith('.')
        ? resolve(dirname(context.filename), name)
        : name.startsWith('#shared/') && resolve(ROOT, name.replace('#', 'src-'));
      if (!path) return mayImportPackage(file, name);
      if (isElectronGlue(tidy(path))) return isElectronGlue(file);
      return mayImportFile(part, tidy(path), typesOnly);
    }

    function check({ source, importKind, exportKind }) {
      const name = source?.value;
      if (typeof name !== 'string' || isAllowed(name, (importKind ?? exportKind) === 'type'))
        return;
      context.report({ node: source, messageId: 'refused', data: { part, name } });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
