// Refreshes what shipped files copy from each other: the standard unit types in the variant
// rulesets, then the rules that each scenario and campaign embeds. With --check, only reports.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ROOT } from './paths.js';
import { runOrStop, toolPath } from './setUp.js';

const LISTS = ['charts', 'tables', 'modifiers', 'terrain', 'traits', 'markers', 'unitTypes'];

/** The rulesets that field the standard unit types, each with what it changes in a type. */
const VARIANTS = {
  // Its rough ground costs 2 to enter.
  'odds-ratio': ({ move }) => ({ move: Math.max(2, move) }),
  'phased-six': () => ({}),
  'phased-ten': ({ initiative }) => ({ initiative: 10 * initiative }),
};

function readFolder(name) {
  const folder = join(ROOT, 'resources', name);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.sandtable'))
    .map((file) => join(folder, file))
    .map((path) => ({ path, content: JSON.parse(readFileSync(path, 'utf8')) }));
}

function update({ path, content }, changes) {
  const wanted = { ...content, ...changes };
  if (isDeepStrictEqual(wanted, content)) return;
  if (process.argv.includes('--check')) {
    console.error(`${path} holds a copy that is out of date. Run "npm run resources".`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, JSON.stringify(wanted));
    runOrStop(toolPath('oxfmt'), path);
    console.log(`Refreshed ${path}`);
  }
}

const files = readFolder('rulesets');
const standard = files.find(({ content }) => content.id === 'standard').content;
const rulesets = new Map();

for (const file of files) {
  const change = VARIANTS[file.content.id];
  const changed = (type) => ({ ...type, ...change(type) });
  const changes = change ? { unitTypes: standard.unitTypes.map(changed) } : {};
  update(file, changes);
  const fields = Object.entries({ ...file.content, ...changes });
  const rules = fields.filter(([key]) => key !== 'kind' && key !== 'version');
  rulesets.set(file.content.id, Object.fromEntries(rules));
}

/** A terrain keeps its own name and drawing, so that a village can be ruins. */
function followed(list, part) {
  const dress = list === 'terrain' ? { name: part.name, look: part.look } : {};
  return { ...(standard[list].find(({ id }) => id === part.id) ?? part), ...dress };
}

/** A ruleset of the scenario's own keeps its choices, and follows the standard one part by part. */
function refreshed(ruleset) {
  if (rulesets.has(ruleset.id)) return rulesets.get(ruleset.id);
  const lists = LISTS.map((list) => [list, ruleset[list].map((part) => followed(list, part))]);
  return { ...ruleset, ...Object.fromEntries(lists) };
}

for (const file of ['scenarios', 'campaigns'].flatMap(readFolder)) {
  update(file, { ruleset: refreshed(file.content.ruleset) });
}
