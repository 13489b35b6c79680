import { z } from 'zod';
import { makeSpan } from '../../dice/span';
import { parseJson } from '../../util/json';
import { fail, failAll, ok, type Problem, type Result } from '../../util/result';
import { present, quoted } from '../../util/words';
import { refuseJson } from './formats';
import { nameOfLink, plainText, type Links } from './foundryText';
import type { Cells } from './read';
import type { Sheet, SheetRow } from './sheet';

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
  /** For a result that is a document. */
  documentUuid: words,
  documentId: words,
});
const rollTableSchema = z.object({
  _id: words,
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

interface Reader {
  names: Links['names'];
  problems: Problem[];
  warnings: Problem[];
}

function sheetOf(
  table: z.infer<typeof rollTableSchema>,
  { names, problems, warnings }: Reader,
): Sheet {
  const linksAt = (place: string): Links => ({
    names,
    onunknown(words) {
      const message = `A link has no label, and only Foundry knows its name, so it was read as ${quoted(words)}.`;
      warnings.push({
        code: 'link',
        message,
        place: names.size > 1 ? `${quoted(table.name)}, ${place}` : place,
      });
    },
  });
  const name = plainText(table.name, linksAt('name'));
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
    const links = linksAt(`result ${index + 1}`);
    const parts = [result.name, result.description || result.text].map((part) =>
      plainText(part, links),
    );
    const address = result.documentUuid || result.documentId;
    const text =
      [...new Set(present(parts))].join(': ') || (address && nameOfLink('UUID', address, links));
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
    unnumbered('Notes:', plainText(table.description, linksAt('description'))),
    unnumbered('Roll', 'Result'),
    ...results.values(),
  ];
  return { name, rows };
}

/** One sheet for each roll table. A row's number is its result's place in the file. */
export function readFoundry(text: string): Result<Cells> {
  let json = parseJson(text);
  // A compendium's .db file has one table on each line.
  if (!json.ok && /\}\n\{/.test(text)) json = parseJson(`[${text.trim().replace(/\n+/g, ',')}]`);
  if (!json.ok) return json;
  const tables = fileSchema.safeParse(json.value.value);
  if (!tables.success) {
    return (
      refuseJson(text) ??
      fail('not-a-table', 'This JSON is not a Foundry VTT roll table: it has no list of "results".')
    );
  }
  const names = new Map(tables.data.map(({ _id, name }, at) => [_id || `table ${at}`, name]));
  const reader: Reader = { names, problems: [], warnings: [] };
  const sheets = tables.data.map((table) => sheetOf(table, reader));
  const { problems, warnings } = reader;
  return problems.length > 0 ? failAll(problems) : ok({ format: 'foundry', sheets, warnings });
}
