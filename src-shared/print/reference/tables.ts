import type { CombatRules } from '../../combat/mechanic';
import { mechanicOf, type Table } from '../../combat/mechanics';
import type { Cast } from '../../combat/procedure/words/cast';
import type { TableView } from '../../combat/views';
import type { Ruleset } from '../../rules/schema/ruleset';
import { groupedBy, sum } from '../../util/lists';
import { folded, type Words } from '../../util/words';
import { SHEET_GRIDS } from '../job';
import {
  abreast,
  caption,
  paragraph,
  prose,
  section,
  together,
  type Block,
  type Content,
  type Room,
} from '../layout/blocks';
import { columnWidth, type Band } from '../layout/flow';
import { comfortableWidth, fullWidth, grid, type Column, type PrintedTable } from '../layout/grid';
import { flowed, masthead, type Leaflet, type Press } from '../layout/leaflet';
import { SMALL } from '../layout/marks';
import { sampleOf } from './diagrams';
import { effectsSection } from './effects';
import { BARE_FIGHTS, usesOf } from './fights';
import { oddsSection } from './odds';
import { passageBlock } from './procedure';
import type { Usage } from './usage';

/** Wide tables with more rows than this between them go last, so as not to bury the procedure. */
const MOST_LEADING_ROWS = 24;

interface ShownTable {
  title: Words | null;
  view: TableView;
  key: Words[];
  notes: string;
}

function tableGrid({ columns, rows, dense }: TableView, asked: number): PrintedTable {
  const size = dense && asked <= 9 ? SMALL : asked;
  const styles: Record<TableView['columns'][number]['holds'], Omit<Column, 'head'>> = {
    // Tables with one column of results line up with each other.
    labels: {
      align: 'centre',
      face: 'bold',
      tinted: dense,
      fixed:
        columns.length === 2
          ? size * (rows.every(([label = '']) => label.length < 7) ? 4.8 : 6)
          : undefined,
    },
    words: { align: 'left', grows: true },
    codes: { align: 'centre', grows: true },
    figures: { align: 'centre' },
  };
  return {
    columns: columns.map(({ head, holds }) => ({ head, size, ...styles[holds] })),
    rows,
    padding: dense ? 0.3 : undefined,
    close: dense,
  };
}

function tableBlock({ title, view, key, notes }: ShownTable, size: number): Block {
  const gap = view.dense ? 2 : 3;
  const content = [
    title && caption(title, 4),
    grid(tableGrid(view, size)),
    key.map((words) => paragraph(words, { size: SMALL, gap })),
    prose(notes, { size: SMALL, gap: 2 }),
  ];
  return together(content, 420);
}

/** A table as this game uses it. A procedure may find the row itself, or want just a number. */
function shownIn(usage: Usage, table: Table): ShownTable {
  const { ruleset, reached, diced, forResults } = usage;
  const { rulebook } = mechanicOf(table);
  const view = rulebook.view(table, ruleset);
  const isTotalled = reached.has(table) && !diced.has(table);
  const columns = view.columns.map((one, at) =>
    at === 0 && isTotalled ? { ...one, head: 'Total' } : one,
  );
  const uses = usesOf(usage, table).replace(/^bombardment and planned fire$/, 'guns');
  return {
    title: [{ bold: table.name }, uses && uses !== folded(table.name) ? `, for ${uses}` : ''],
    view: { ...view, columns },
    key: reached.has(table) && !forResults.has(table) ? [] : rulebook.key(table, ruleset),
    notes: table.notes,
  };
}

/** A table that only moments read, whose key then speaks of them. It stands beside their steps. */
export function tableAlone(usage: Usage, table: Table, { names }: Cast): Block {
  const shown = shownIn(usage, table);
  const recast = (span: string): string =>
    span
      .replace(/^defender |(?<=, )defender /, `${names.defender}: `)
      .replace(/^attacker /, `${names.attacker}: `);
  const key = shown.key.map((words) =>
    [words].flat().map((span) => (typeof span === 'string' ? recast(span) : span)),
  );
  return tableBlock({ ...shown, key }, SMALL);
}

/**
 * A page's bands, with its tables fitted in: those too wide for a column get a band of their own,
 * and the rest are handed to `columns`. If `bare`, they go without their author's notes.
 */
export function tableBands(
  { type, width }: Room,
  usage: Usage,
  { bare = false }: { bare?: boolean },
  columns: (tables: Content) => Content,
): Band[] {
  const size = type.tight ? SMALL : 9;
  const tables = usage.tables.map((table) => {
    const shown = { ...shownIn(usage, table), ...(bare && { notes: '' }) };
    const content = tableGrid(shown.view, size);
    return {
      content,
      isResults: usage.reached.has(table),
      block: tableBlock(shown, size),
      needs: comfortableWidth(type, content),
      fills: fullWidth(type, content),
    };
  });
  const wide = tables.filter(({ needs }) => needs > columnWidth(width, 2));
  const narrow = tables.filter((one) => !wide.includes(one));
  const isLeading = sum(wide.map(({ content }) => content.rows.length)) <= MOST_LEADING_ROWS;
  const hasLead = isLeading && wide.length > 0;
  const large: Band = {
    columns: 1,
    blocks: section(
      isLeading ? 'Results tables' : 'Large tables',
      wide.map(({ block }) => block),
    ),
  };
  const rest = [...groupedBy(narrow, ({ isResults }) => isResults).values()].map((alike) =>
    abreast(alike.map(({ block, fills }) => ({ block, width: fills }))),
  );
  const main: Band = {
    columns: 2,
    blocks: columns(section(hasLead ? 'More tables' : 'Results tables', rest)),
  };
  return isLeading ? [large, main] : [main, large];
}

/** One table, large, with how to roll on it and what its results mean. */
export function tableSheet(
  press: Press,
  table: Table,
  rules: Pick<Ruleset, 'markers'> & CombatRules,
): Leaflet {
  const { rulebook } = mechanicOf(table);
  const view = rulebook.view(table, rules);
  const harms = rulebook.harms(table, rules);
  const marked = rules.markers.filter(({ id }) => harms.some((harm) => harm.markers.includes(id)));
  const { sections } = press.options;
  const rest = [
    sections.includes('combat') &&
      section('Combat', rulebook.procedure([table], rules, BARE_FIGHTS).map(passageBlock)),
    sections.includes('effects') &&
      effectsSection({ harms, markers: marked, grid: sampleOf(SHEET_GRIDS[press.options.grid]) }),
    sections.includes('odds') && oddsSection([table], rules, harms, () => BARE_FIGHTS),
  ];
  const shown = { title: null, view, key: rulebook.key(table, rules), notes: table.notes };
  const bands: Band[] = [
    { columns: 1, blocks: tableBlock(shown, view.rows.length > 20 ? 9.5 : 12) },
    { columns: 2, blocks: !view.onlyWords && rest },
  ];
  const title = 'Results table';
  return { title, pages: flowed(press, masthead(press, table.name, title), bands) };
}
