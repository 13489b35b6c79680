// The forms that only army lists have.
import { LIMITS } from '../../../util/limits';
import { fail, ok, type Problem, type Result } from '../../../util/result';
import { readWorkbook, type Cells, type SourceOptions } from '../../sheets/read';
import { filledRows, type Workbook } from '../../sheets/sheet';
import { MOST_COLUMNS } from '../find';
import { tooManyUnits } from '../read';
import { isArmyForge, readArmyForge } from './armyForge';
import { tabbedStatLines } from './statLines';

/** An army from a list builder. Each unit is its cells, by their headings. */
export interface BuiltArmy {
  name: string;
  units: Map<string, string>[];
  /** What was left out or worked out on the way to the cells. */
  warnings: Problem[];
}

const ROSTER_XML = /^\s*<(?:[?!][^]*?<)?(?:\w+:)?roster[\s>]/;
/** A Mac adds a hidden twin of each file that it zips. */
const ZIPPED_ROSTER = /^(?!__MACOSX).*\.ros$/i;
/** The summary that BattleScribe and New Recruit share as text, which has names but no values. */
const SUMMARY =
  /^(?:\+\+ .{0,200}\d ?pts.{0,40}\+\+|\+ TOTAL ARMY POINTS|Created with (?:BattleScribe|New ?Recruit))/im;
const OPENING = 20_000;

/** As the sheet that its owner might have typed, so that it is read and corrected like any other. */
function cellsOf({ name, units, warnings }: BuiltArmy): Result<Cells> {
  if (units.length === 0) return fail('no-units', 'It lists no units.');
  if (units.length > LIMITS.units) return tooManyUnits();
  const headings = [...new Set(units.flatMap((unit) => [...unit.keys()]))]
    .slice(0, MOST_COLUMNS)
    .filter((heading) => units.some((unit) => unit.get(heading)));
  const lines = units.map((unit) => headings.map((heading) => unit.get(heading) ?? ''));
  const rows = filledRows([headings, ...lines]);
  return ok({ format: 'builder', sheets: [{ name, rows }], warnings });
}

async function read(text: string, separator = '\t'): Promise<Result<Cells> | string> {
  const opening = text.slice(0, OPENING);
  if (ROSTER_XML.test(opening)) {
    const roster = (await import('../../sheets/xml')).parseXml(text.trimStart());
    const { readBattleScribe } = await import('./battleScribe');
    return roster.ok ? cellsOf(readBattleScribe(roster.value)) : roster;
  }
  if (opening.trimStart().startsWith('<')) return text;
  if (isArmyForge(opening)) return cellsOf(readArmyForge(text));
  if (SUMMARY.test(opening)) {
    const advice =
      'Export it from BattleScribe or New Recruit as .ros or .rosz, or from Army Forge with Share as text.';
    return fail('not-a-table', `This is a list builder's summary, with no values. ${advice}`);
  }
  return (separator === '\t' && tabbedStatLines(opening) && tabbedStatLines(text)) || text;
}

export function readRosterSource(
  source: Uint8Array | string,
  options: SourceOptions = {},
): Promise<Result<Workbook>> {
  return readWorkbook(source, { ...options, own: { zipped: ZIPPED_ROSTER, read } });
}
