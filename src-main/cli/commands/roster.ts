import { type Command, InvalidArgumentError } from 'commander';
import type { RosterRow } from '#shared/edit/scenario/roster';
import { type ColumnRole, ROLES, columnHeading, rolesOf } from '#shared/import/roster/columns';
import { listed, quoted } from '#shared/util/words';
import { type OutputOptions, print, refuse } from '../output';

interface RosterOptions extends OutputOptions {
  name?: string;
  encoding?: string;
  columns?: (ColumnRole | null)[];
  saves?: Record<string, number>;
}

/** The option that answers each of these problems. */
const REMEDIES = {
  'which-list': 'Use --name for one.',
  'which-columns': 'Use --columns.',
  'unread-column': 'Use --columns to change that.',
  encoding: 'Use --encoding.',
};

function parseColumns(text: string): (ColumnRole | null)[] {
  const words = text.split(',').map((word) => word.trim());
  const roles = rolesOf(words, []);
  const stray = words.find((word, at) => !roles[at] && word !== '' && word !== '-');
  if (stray === undefined) return roles;
  const headings = listed(ROLES.map(columnHeading), 'or');
  throw new InvalidArgumentError(`${quoted(stray)} is unknown or repeated. Use -, ${headings}.`);
}

function parseSaves(text: string): Record<string, number> {
  const pairs = text.split(',').map((pair): [string, number] => {
    const [, save, morale] = /^(\d+\+|none)=(\d{1,3})$/.exec(pair.replaceAll(' ', '')) ?? [];
    if (save === undefined) throw new InvalidArgumentError('Write it like 4+=5,none=0.');
    return [save, Number(morale)];
  });
  return Object.fromEntries(pairs);
}

function unitOf({ name, count, type }: RosterRow): Record<string, string | number> {
  const { sp, move, melee, shooting, morale } = type;
  return { name, count, sp, move, melee, shooting, morale };
}

function asText(units: ReturnType<typeof unitOf>[]): string {
  const figures = ['count', 'sp', 'move', 'melee', 'shooting', 'morale'] as const;
  const line = (cell: (role: ColumnRole) => string): string =>
    [
      ...figures.map((role) => cell(role).padStart(Math.max(3, columnHeading(role).length))),
      cell('name'),
    ].join('  ');
  return [line(columnHeading), ...units.map((unit) => line((role) => String(unit[role])))].join(
    '\n',
  );
}

async function roster(file: string, options: RosterOptions): Promise<void> {
  const { standardRuleset } = await import('#shared/files/shippedRules');
  const { importRoster } = await import('#shared/import/roster/read');
  const { readSource } = await import('./sources');
  const { name, encoding, columns, saves } = options;
  const context = { ruleset: standardRuleset(), squareInches: 3, level: 1 };
  const corrections = { ...(columns && { roles: columns }), ...(saves && { saves }) };
  const how = { fileName: file, name, encoding, corrections };
  const read = await readSource(file, (bytes) => importRoster(bytes, context, how), REMEDIES);
  if (!read.ok) return refuse(read, file);
  print({ units: read.value.rows.map(unitOf) }, options, ({ units }) => asText(units));
}

export function addRosterCommand(program: Command): void {
  program
    .command('roster')
    .description('read an army list')
    .argument('<file>', 'a CSV, TSV, xlsx or Markdown file')
    .option('--name <name>', 'which list, where the file has several')
    .option('--columns <list>', 'what each column holds, such as qty,unit,-,sp,save', parseColumns)
    .option(
      '--saves <list>',
      'Morale for each save, such as 4+=5,none=0 (default: 8 - n)',
      parseSaves,
    )
    .option('--encoding <name>', "the file's text encoding, such as windows-1250")
    .option('--json', 'print one JSON value')
    .action(roster);
}
