// Formats that are known but not read. Each is refused by name, with what to export instead.
import { fail, type Failure } from '../../util/result';

type Known = [sign: RegExp, what: string, instead: string];

const SAVE_AS = 'Save it as .xlsx or CSV.';
const COPY = 'Copy the table and paste it, or save the document as a web page (.html).';
const COPY_PAGE = 'Open the page in a browser, then copy the table and paste it.';
const RETYPE = 'Its words cannot be read: type the table, or find it as text.';
const UNPACK = 'Unpack it, and import the file that holds the table.';
const ROSTER =
  'Build a list from it in BattleScribe or New Recruit, and export that as .ros or .rosz.';
const AS_ARMY = 'Import it as an army list: in a scenario, or with the "roster" command.';

/** By how a file begins, with a character for each byte. */
const SIGNATURES: Known[] = [
  [
    /^\xd0\xcf.\xe0/,
    'an old .xls workbook or .doc document, or a file with a password',
    'Save it as .xlsx or CSV with no password, or copy the table and paste it.',
  ],
  [/^%PDF/, 'a PDF', 'Copy the table from it and paste it, or save it as .xlsx or CSV.'],
  [/^\{\\rtf/, 'a word processor document (RTF)', COPY],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:heic|avif))/s, 'a picture', RETYPE],
  [/^(?:[^ -\xff]\x8b|7z\xbc\xaf|Rar!\W)/s, 'a gzip, 7z or RAR archive', UNPACK],
  [/^SQLite format 3/, 'an SQLite database', 'Export the table as CSV.'],
  [/^bplist0/, 'a Safari web archive or another Apple property list', COPY_PAGE],
];

/** By the names in a zip archive, with a line for each, and then what its `mimetype` says. */
const ARCHIVES: Known[] = [
  [/opendocument\.spreadsheet/, 'an OpenDocument spreadsheet (.ods)', SAVE_AS],
  [/opendocument\.text/, 'an OpenDocument text document (.odt)', COPY],
  [/epub\+zip/, 'an EPUB book', 'Copy the table from it and paste it.'],
  [/^word\/document/m, 'a Word document (.docx)', COPY],
  [/^ppt\/presentation/m, 'a PowerPoint presentation', 'Copy the table from it and paste it.'],
  [/^xl\/workbook\.bin$/m, 'a binary Excel workbook (.xlsb)', SAVE_AS],
  [
    /^Index(?:\/.*\.iwa|\.zip)$/m,
    'an Apple Numbers or Pages document',
    'Export it as Excel or CSV, or copy the table and paste it.',
  ],
  [/\.ros$/im, 'a BattleScribe or New Recruit roster (.rosz)', AS_ARMY],
  [
    /\.(?:cat|gst|bsi)z?$/im,
    'BattleScribe game data (.catz, .gstz or .bsr), and not a list',
    ROSTER,
  ],
  [
    /^(?:buildFile(?:\.xml)?|savedGame)$/m,
    'a Vassal module or saved game',
    `Its charts are mostly pictures. ${RETYPE}`,
  ],
];

const root = (name: string): RegExp => new RegExp(`^\\s*(?:<[?!][^<>]*>\\s*)*<(?:${name})[\\s>/]`);
const withKey = (keys: string): RegExp => new RegExp(`"(?:${keys})"\\s*:`);

/** By the opening of a text. */
const TEXTS: Known[] = [
  [root('roster'), 'a BattleScribe or New Recruit roster (.ros)', AS_ARMY],
  [
    root('catalogue|gameSystem|dataIndex'),
    'BattleScribe game data (.cat or .gst), and not a list',
    ROSTER,
  ],
  [root('(?:ss:)?Workbook'), 'an Excel 2003 XML spreadsheet', SAVE_AS],
  [
    root('office:document'),
    'a flat OpenDocument file (.fods or .fodt)',
    'Save it as .xlsx, CSV or a web page.',
  ],
  [root('w:wordDocument|pkg:package'), 'a Word XML document', COPY],
  [root('svg'), 'a picture (SVG)', RETYPE],
  [
    /^\s*<\?xml(?![^]*<html)/i,
    'XML of a kind that is not read',
    'Export the table as .xlsx, CSV or a web page.',
  ],
  [/^(?:From: <Saved by|MIME-Version:)/, 'a single-file web archive (.mhtml)', COPY_PAGE],
  [/^\{\|/m, 'wiki markup', COPY_PAGE],
  [/^\[table[\] =]/im, 'forum markup (BBCode)', COPY_PAGE],
  [
    /^\s*\\begin\{(?:tabular|longtable)/m,
    'LaTeX',
    'Copy the table from the finished document and paste it.',
  ],
];

/** By the keys in JSON that is no roll table. */
const JSON_KINDS: Known[] = [
  [
    /"roster"\s*:\s*\{/,
    'a New Recruit roster in JSON',
    'Export it from New Recruit as .ros or .rosz.',
  ],
  [
    withKey('armyId|armyFaction|selectedUpgrades'),
    'an Army Forge list in JSON',
    'In Army Forge, share the list as text, and paste that.',
  ],
  [
    withKey('ObjectStates'),
    'a Tabletop Simulator save',
    'Export the list or table from where it was made, as CSV or .ros.',
  ],
  [
    withKey('doc_id'),
    'a shortcut to a Google document',
    'Open it, and download it as .xlsx, CSV or a web page.',
  ],
  [
    /"kind"\s*:\s*"(?:ruleset|scenario|battle|party)"/,
    'a Sandtable file',
    'Open it instead. On the command line, its name must end in .sandtable.',
  ],
  [
    withKey('prototypeToken|_stats|ownership'),
    'a Foundry VTT document, but no roll table',
    'In Foundry, use Export Data on the roll table itself.',
  ],
];

function refuse(known: readonly Known[], text: string): Failure | null {
  const [, what, instead] = known.find(([sign]) => sign.test(text)) ?? [];
  return what === undefined ? null : fail('not-a-table', `This is ${what}. ${instead}`);
}

export function refuseBytes(bytes: Uint8Array): Failure | null {
  return refuse(SIGNATURES, String.fromCharCode(...bytes.subarray(0, 20)));
}

export function refuseArchive(names: readonly string[], mimetype: string): Failure {
  return (
    refuse(ARCHIVES, [...names, mimetype].join('\n')) ??
    fail('not-a-table', `This is a zip archive, and not an Excel workbook. ${UNPACK}`)
  );
}

export function refuseText(opening: string): Failure | null {
  return refuse(TEXTS, opening);
}

export function refuseJson(text: string): Failure | null {
  return refuse(JSON_KINDS, text);
}
