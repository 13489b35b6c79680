import { LIMITS } from '../../../util/limits';
import { fail, ok, type Result } from '../../../util/result';
import { decodeText, readWorkbook, type SourceOptions } from '../../sheets/read';
import { IMPORT_LIMITS, type Workbook } from '../../sheets/sheet';
import { tooManyUnits } from '../read';
import { isArmyForge, readArmyForge } from './armyForge';
import { sheetOf, type BuiltArmy } from './built';
import { tabbedStatLines } from './statLines';

/** `null` for a source that is none of these, and is left to the reader of sheets. */
type Read = Promise<Result<Workbook> | null>;

const ROSTER_XML = /^\s*<(?:[?!][^]*?<)?(?:\w+:)?roster[\s>]/;
/** The summary that BattleScribe and New Recruit share as text, which has names but no values. */
const SUMMARY =
  /^(?:\+\+ .{0,200}\d ?pts.{0,40}\+\+|\+ TOTAL ARMY POINTS|Created with (?:BattleScribe|New ?Recruit))/im;
const OPENING = 20_000;

function asWorkbook(army: BuiltArmy): Result<Workbook> {
  if (army.units.length === 0) return fail('no-units', 'It lists no units.');
  if (army.units.length > LIMITS.units) return tooManyUnits();
  return ok({ format: 'builder', name: '', sheets: [sheetOf(army)], warnings: army.warnings });
}

async function fromText(text: string, options: SourceOptions): Read {
  const opening = text.slice(0, OPENING);
  if (ROSTER_XML.test(opening)) {
    const roster = (await import('../../sheets/xml')).parseXml(text.trimStart());
    const { readBattleScribe } = await import('./battleScribe');
    return roster.ok ? asWorkbook(readBattleScribe(roster.value)) : roster;
  }
  if (opening.trimStart().startsWith('<')) return null;
  if (isArmyForge(opening)) return asWorkbook(readArmyForge(text));
  if (SUMMARY.test(opening)) {
    const advice =
      'Export it from BattleScribe or New Recruit as .ros or .rosz, or from Army Forge with Share as text.';
    return fail('not-a-table', `This is a list builder's summary, with no values. ${advice}`);
  }
  const tabbed =
    options.separator === undefined && tabbedStatLines(opening) && tabbedStatLines(text);
  if (!tabbed) return null;
  const read = await readWorkbook(tabbed, { ...options, separator: '\t' });
  if (read.ok) delete read.value.separator;
  return read;
}

async function fromEncoded(bytes: Uint8Array, options: SourceOptions): Read {
  const decoded = decodeText(bytes, options.encoding);
  if (!decoded.ok) return null;
  const { text, encoding, guessed } = decoded.value;
  const read = await fromText(text, options);
  if (!read?.ok) return read;
  const message = `The file is not Unicode, so it was read as ${encoding}.`;
  const warnings = [...(guessed ? [{ code: 'encoding', message }] : []), ...read.value.warnings];
  return ok({ ...read.value, encoding, warnings });
}

async function fromBytes(bytes: Uint8Array, options: SourceOptions): Read {
  const { isArchive, unzip } = await import('../../sheets/archive');
  if (!isArchive(bytes)) return fromEncoded(bytes, options);
  // A Mac adds a hidden twin of each file that it zips.
  const archive = unzip(bytes, (path) => /\.ros$/i.test(path) && !path.startsWith('__MACOSX'));
  if (!archive.ok) return archive;
  const [roster, another] = Object.values(archive.value.files);
  if (another) return fail('several', 'It holds several rosters. Unzip it, and import each.');
  return roster ? fromEncoded(roster, options) : null;
}

/** As `readWorkbook`, but it also reads the forms that only army lists have. */
export async function readRosterSource(
  source: Uint8Array | string,
  options: SourceOptions = {},
): Promise<Result<Workbook>> {
  if (source.length > IMPORT_LIMITS.bytes) return readWorkbook(source, options);
  const read = await (typeof source === 'string'
    ? fromText(source.toWellFormed(), options)
    : fromBytes(source, options));
  return read ?? readWorkbook(source, options);
}
