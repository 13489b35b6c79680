import { isBuiltin } from 'node:module';
import { importedPath, onEachImport, projectPath } from './imports.js';

const shared = (...names) => names.map((name) => `src-shared/${name}`);
const FOR_ALL = shared('util');
const RULES = shared('rules', 'grid', 'dice');
/**
 * The small parts of a ruleset, which a mechanic's tables are made of. `combat` may import these,
 * and the rest of `rules` may import `combat`, since a ruleset holds tables of every mechanic.
 */
const BELOW_COMBAT = [
  ...[
    'deck',
    'describeEffects',
    'direction',
    'effect',
    'fields',
    'loose',
    'party',
    'side',
    'values',
  ].map((name) => `schema/${name}`),
  ...['evaluate', 'inputs', 'parse'].map((name) => `formulas/${name}`),
  'directionWords',
  'effectWords',
  'validate/findings',
].map((name) => `src-shared/rules/${name}`);
const BATTLE = [...RULES, ...shared('combat', 'battle')];
const renderer = (...names) => names.map((name) => `src-renderer/${name}`);
const CONTROLS = ['src-shared', ...renderer('ui')];
const SCREEN = [
  ...CONTROLS,
  ...renderer('board', 'charts', 'spreadsheet', 'import', 'pictures', 'play', 'session'),
];

/** What each part may import, besides itself and `FOR_ALL`. */
const MAY_IMPORT = {
  'src-shared/rules': [...RULES, ...shared('combat')],
  'src-shared/combat': [...BELOW_COMBAT, ...shared('dice')],
  'src-shared/battle': BATTLE,
  'src-shared/art': shared('rules', 'grid', 'pictures'),
  'src-shared/present': [...BATTLE, ...shared('art')],
  'src-shared/opponent': BATTLE,
  'src-shared/generate': [...BATTLE, ...shared('opponent')],
  'src-shared/playtest': [...BATTLE, ...shared('opponent', 'generate')],
  'src-shared/balance': [...RULES, ...shared('edit', 'playtest')],
  'src-shared/print': [...BATTLE, ...shared('art', 'present', 'pictures')],
  'src-shared/edit': [...RULES, ...shared('combat')],
  'src-shared/import': [...RULES, ...shared('combat', 'edit')],
  'src-shared/campaign': [...BATTLE, ...shared('edit', 'opponent', 'present')],
  'src-shared/files': [...BATTLE, ...shared('campaign', 'edit', 'host', 'pictures'), 'resources'],
  'src-main': ['src-shared', 'package', 'resources/icons'],
  'src-renderer': ['src-shared', 'src-renderer', 'resources'],
  'src-renderer/host': ['src-shared'],
  'src-renderer/board': shared('art', 'grid', 'pictures'),
  'src-renderer/ui': CONTROLS,
  'src-renderer/charts': CONTROLS,
  'src-renderer/spreadsheet': CONTROLS,
  'src-renderer/import': CONTROLS,
  'src-renderer/pictures': CONTROLS,
  'src-renderer/play': [...CONTROLS, ...renderer('board')],
  'src-renderer/session': [...CONTROLS, ...renderer('play')],
};

/** The folders of `battle`, from the bottom up. Each may import itself and those before it. */
const BATTLE_LAYERS = [
  'state',
  'fighting',
  'sequences',
  'movement',
  'orders',
  'battlefield',
  'engine',
  'foresight',
  'history',
  'view',
  'news',
].map((name) => `src-shared/battle/${name}`);

/** These parts may also import any type from `src-shared`. */
const SEES_SHARED_TYPES = ['src-shared/host', 'src-renderer/board'];

const within = (path, part) => path === part || path.startsWith(`${part}/`);

const isElectronGlue = (path) => /^src-main\/(index$|preload$|playerPreload$|desktop\/)/.test(path);

function partOf(path) {
  const [top, second, third] = path.split('/');
  const isPart = top === 'src-shared' || (top === 'src-renderer' && third !== undefined);
  return isPart ? `${top}/${second}` : top;
}

/** The place of a file's folder in `BATTLE_LAYERS`, or -1. */
const layerOf = (path) => BATTLE_LAYERS.findIndex((layer) => within(path, layer));

function mayImportFile(file, target, typesOnly) {
  const part = partOf(file);
  if (part === 'src-shared/battle' && within(target, part)) {
    return layerOf(target) >= 0 && layerOf(target) <= layerOf(file);
  }
  if (BELOW_COMBAT.includes(file) && within(target, 'src-shared/combat')) return false;
  if (within(file, 'src-shared/rules/schema') && within(target, part)) {
    return within(target, 'src-shared/rules/schema');
  }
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
  meta: { type: 'problem', messages: { refused: '{{file}} may not import {{name}}.' } },
  create(context) {
    const file = projectPath(context.filename);

    function isAllowed(name, typesOnly) {
      const path = importedPath(context.filename, name);
      if (!path) return mayImportPackage(file, name);
      if (isElectronGlue(path)) return isElectronGlue(file);
      return mayImportFile(file, path, typesOnly);
    }

    function check({ source, importKind, exportKind }) {
      const name = source.value;
      if (isAllowed(name, (importKind ?? exportKind) === 'type')) return;
      context.report({ node: source, messageId: 'refused', data: { file, name } });
    }

    return onEachImport(check);
  },
};
