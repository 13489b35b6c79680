import { z } from 'zod';
import { makeSpan } from '../../dice/span';
import { parseJson } from '../../util/json';
import { type Problem, type Result, fail, failAll, ok } from '../../util/result';
import { textOfHtml } from './markdown';
import { type Sheet, type SheetRow, tidyCell } from './sheet';

const words = z.union([z.string(), z.number().transform(String)]).catch('');
const whole = z.union([
  z.int(),
  z
    .string()
    .regex(/^-?\d+$/)
    .transform(Number),
]);

/** A result's words are in `text` up to Foundry 12, and in `name` and `description` after it. */
const resultSchema = z.object({
  text: words,
  name: words,
  description: words,
  weight: whole.default(1).nullable().catch(null),
  range: z.unknown().optional(),
});
const rollTableSchema = z.object({
  name: words,
  description: words,
  formula: words,
  results: z.array(resultSchema),
});
const fileSchema = z.union([
  rollTableSchema.transform((table) => [table]),
  z.array(rollTableSchema),
  z.object({ tables: z.array(rollTableSchema) }).transform(({ tables }) => tables),
]);
const rangeSchema = z.tuple([whole, whole]);

/** Foundry writes a link as `@UUID[address]{label}` and an inline roll as `[[/r 1d6]]`. */
function plain(source: string): string {
  const unlinked = source
    .replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, '$1')
    .replace(/\[\[(?:\/\w+ )?([^\]]*)\]\]/g, '$1');
  return tidyCell(textOfHtml(tidyCell(unlinked)));
}

function sheetOf(table: z.infer<typeof rollTableSchema>, problems: Problem[]): Sheet {
  const name = plain(table.name);
  const results = new Map<string, SheetRow>();
  let [least, most] = [Infinity, 0];
  table.results.forEach((result, index) => {
    const { weight } = result;
    const unranged = !result.range || (Array.isArray(result.range) && result.range.length === 0);
    const byWeight = weight !== null && weight > 0 ? [most + 1, most + weight] : null;
    const range = rangeSchema.safeParse(unranged ? byWeight : result.range);
    if (!range.success) {
      const message = 'It needs a range of two whole numbers, or a weight of 1 or more.';
      problems.push({ code: 'bad-range', message, place: `result ${index + 1}` });
      return;
    }
    const [from, to] = range.data;
    [least, most] = [Math.min(least, from), Math.max(most, to)];
    const label = makeSpan({ from, to });
    const parts = new Set([result.name, result.description || result.text].map(plain));
    const text = [...parts].filter((part) => part !== '').join(': ');
    // Foundry draws together all the results that share a range.
    const twin = results.get(label);
    if (twin) twin.cells[1] = `${twin.cells[1]}; ${text}`;
    else results.set(label, { number: index + 1, cells: [label, text], afterGap: false });
  });
  const unnumbered = (...cells: string[]): SheetRow => ({ number: 0, cells, afterGap: true });
  const rows = [
    unnumbered('Name:', name),
    unnumbered('Dice:', table.formula.trim() || (least === 1 ? `1d${most}` : 'none')),
    unnumbered('Lone numbers:', 'exactly'),
    unnumbered('Notes:', plain(table.description)),
    unnumbered('Roll', 'Result'),
    ...results.values(),
  ];
  return { name, rows };
}

/** One sheet for each roll table. A row's number is its result's place in the file. */
export function readFoundry(text: string): Result<Sheet[]> {
  let json = parseJson(text);
  // A compendium's .db file has one table on each line.
  if (!json.ok && /\}\n\{/.test(text)) json = parseJson(`[${text.trim().replace(/\n+/g, ',')}]`);
  if (!json.ok) return json;
  const tables = fileSchema.safeParse(json.value.value);
  if (!tables.success) {
    return fail(
      'not-a-table',
      'This JSON is not a Foundry VTT roll table: it has no list of "results".',
    );
  }
  const problems: Problem[] = [];
  const sheets = tables.data.map((table) => sheetOf(table, problems));
  return problems.length > 0 ? failAll(problems) : ok(sheets);
}
