import { parseExpression } from '#shared/dice/expression';
import { parseDice, refuseRoll } from '#shared/dice/typed';
import { parseDocument } from '#shared/files/document';
import { importTable } from '#shared/import/tables/import';
import { describeProblem, type Result } from '#shared/util/result';
import { strToU8, zipSync } from 'fflate';
import { edited, frozenText } from '../support/documents';
import { announce, hold } from './targets';

const MEGABYTE = 2 ** 20;
const TARGET_MILLISECONDS = 500;

const scenario = JSON.parse(frozenText('scenario'));
const scenarioWith = (edits: Record<string, unknown>) => JSON.stringify(edited(scenario, edits));
const asTable = (source: string | Uint8Array) => importTable(source, { names: { markers: [] } });
const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at + 1)).join('\n');

async function refuse<T>(
  label: string,
  input: T,
  read: (input: T) => Result<unknown> | Promise<Result<unknown>>,
): Promise<void> {
  const began = performance.now();
  const result = await read(input);
  const time = performance.now() - began;
  const named = !result.ok && /limit/.test(result.problems.map(describeProblem).join(' '));
  const target = `refused by its limit in ${TARGET_MILLISECONDS} ms`;
  hold(label, `${time.toFixed(0)} ms`, target, named && time < TARGET_MILLISECONDS);
}

announce('Input past each limit');
await refuse('A file of 101 MB', new Uint8Array(101 * MEGABYTE), parseDocument);
await refuse('Nesting a million deep', `{"a":${'['.repeat(1_000_000)}`, parseDocument);
await refuse('A board 10,000 squares wide', scenarioWith({ 'board.columns': 1e4 }), parseDocument);
const units = Array(10_000).fill(scenario.units[0]);
await refuse('10,000 units', scenarioWith({ units }), parseDocument);
const pool = scenarioWith({ 'ruleset.unitTypes.0.melee': 1e6 });
await refuse('A pool of a million dice', pool, parseDocument);
await refuse('An import of 21 MB', new Uint8Array(21 * MEGABYTE), asTable);
const bomb = zipSync({ 'a.xml': new Uint8Array(500 * MEGABYTE) }, { level: 1 });
await refuse('A workbook that unpacks to 500 MB', bomb, asTable);
const files = Array.from({ length: 50_000 }, (_, at) => [`${at}.xml`, new Uint8Array()] as const);
await refuse('An archive of 50,000 files', zipSync(Object.fromEntries(files)), asTable);
const deep = strToU8('<a>'.repeat(1_000_000));
const nested = zipSync({ 'xl/workbook.xml': deep, 'xl/_rels/workbook.xml.rels': deep });
await refuse('XML nested a million deep', nested, asTable);
await refuse('HTML nested a million deep', `<html>${'<div>'.repeat(1_000_000)}`, asTable);
await refuse('A page of a million cells', `<table>${'<tr><td>1<td>a'.repeat(500_000)}`, asTable);
await refuse('A table of 1,001 rows', `Roll,Result\n${lines(1001, (at) => `${at},a`)}`, asTable);
await refuse(
  'A table of a million rows',
  lines(1_000_000, (at) => `${at},a`),
  asTable,
);
const heads = lines(101, (at) => `,c${at}`).replaceAll('\n', '');
const wide = `Roll${heads}\n${lines(6, (at) => at + ',a'.repeat(101))}`;
await refuse('A table of 101 columns', wide, asTable);
const groups = `Target,Result\n${lines(13, (at) => `${at * 6},Retire`)}`;
await refuse('A groups table of 13 rows', groups, asTable);
await refuse('A d101', 'd101', parseExpression);
await refuse('A million dice, typed', '6'.repeat(1_000_000), (text) => {
  const dice = parseDice(text, 6);
  return dice.ok ? (refuseRoll(dice.value, 6, 6) ?? dice) : dice;
});
