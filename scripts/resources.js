// Refreshes the copy of the rules that each shipped scenario embeds. With --check, only reports.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { ROOT } from './paths.js';

const LISTS = ['tables', 'modifiers', 'terrain', 'traits', 'markers', 'unitTypes'];

function readFolder(name) {
  const folder = join(ROOT, 'resources', name);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.sandtable'))
    .map((file) => join(folder, file))
    .map((path) => ({ path, content: JSON.parse(readFileSync(path, 'utf8')) }));
}

const rulesets = new Map(
  readFolder('rulesets').map(({ content }) => {
    const fields = Object.entries(content).filter(([key]) => key !== 'kind' && key !== 'version');
    return [content.id, Object.fromEntries(fields)];
  }),
);

/** A ruleset of the scenario's own keeps its choices, and follows the standard one part by part. */
function refreshed(ruleset) {
  if (rulesets.has(ruleset.id)) return rulesets.get(ruleset.id);
  const standard = rulesets.get('standard');
  const lists = LISTS.map((list) => [
    list,
    ruleset[list].map((part) => standard[list].find(({ id }) => id === part.id) ?? part),
  ]);
  return { ...ruleset, ...Object.fromEntries(lists) };
}

for (const { path, content } of readFolder('scenarios')) {
  const ruleset = refreshed(content.ruleset);
  if (isDeepStrictEqual(ruleset, content.ruleset)) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} embeds rules that are out of date. Run "npm run resources".`);
    process.exitCode = 1;
  } else {
    const text = JSON.stringify({ ...content, ruleset });
    writeFileSync(path, await format(text, await resolveConfig(path)));
    console.log(`Refreshed ${path}`);
  }
}
