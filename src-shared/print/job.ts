import type { Battle } from '../battle/history/history';
import type { Table } from '../combat/mechanics';
import type { Procedure } from '../combat/procedure/schema';
import type { CampaignReport } from '../present/report/campaign';
import type { Ruleset } from '../rules/schema/ruleset';
import type { Scenario } from '../rules/schema/scenario';
import { rulesInForce } from '../rules/specialRules';

// What to print and how. It imports nothing that draws, so any screen or command can name a job for nothing.

export type PrintSubject =
  | { kind: 'scenario'; scenario: Scenario }
  | { kind: 'battle'; battle: Battle }
  | { kind: 'campaign'; report: CampaignReport }
  | { kind: 'ruleset'; ruleset: Ruleset }
  | { kind: 'procedure'; procedure: Procedure; ruleset: Ruleset }
  | { kind: 'table'; table: Table; rules: Pick<Ruleset, 'die' | 'markers'> };

export const PRINT_KINDS = [
  'reference',
  'card',
  'rosters',
  'labels',
  'decks',
  'map',
  'board',
  'pack',
  'report',
  'campaign',
] as const;
export type PrintKind = (typeof PRINT_KINDS)[number];

interface KindFacts {
  title: string;
  summary: string;
  from: readonly PrintSubject['kind'][];
}

const ARMIES = ['scenario', 'battle'] as const;

export const KIND_FACTS: Record<PrintKind, KindFacts> = {
  pack: { title: 'Pack', summary: 'A game’s papers, with briefings', from: ARMIES },
  reference: {
    title: 'Quick reference',
    summary: 'The rules and tables in use',
    from: [...ARMIES, 'ruleset', 'procedure', 'table'],
  },
  card: {
    title: 'Player’s card',
    summary: 'How to fight, in large type',
    from: [...ARMIES, 'ruleset'],
  },
  rosters: { title: 'Rosters', summary: 'Each army, with SP boxes to tick', from: ARMIES },
  labels: { title: 'Labels', summary: 'Bases, labels, markers and cards', from: ARMIES },
  decks: { title: 'Decks', summary: 'Every card, at poker size', from: [...ARMIES, 'ruleset'] },
  map: { title: 'Map', summary: 'The set-up, with coordinates', from: ARMIES },
  board: { title: 'Board', summary: 'The terrain at true scale, in tiles', from: ARMIES },
  report: { title: 'Battle report', summary: 'Its story, turn by turn', from: ['battle'] },
  campaign: { title: 'Campaign report', summary: 'Its battles and its units', from: ['campaign'] },
};

/** In the order in which they are printed. */
export const PRINT_SECTIONS = {
  combat: 'Combat procedure',
  tables: 'Results tables',
  modifiers: 'Modifiers',
  units: 'Unit types',
  effects: 'Effects',
  sequence: 'Turn sequence',
  moments: 'Tests and events',
  decks: 'Cards',
  movement: 'Movement and terrain',
  attacks: 'Attacks and rallies',
  victory: 'Victory',
  notes: 'Notes',
  odds: 'Odds table',
} as const;
export type PrintSection = keyof typeof PRINT_SECTIONS;
export const ALL_SECTIONS = Object.keys(PRINT_SECTIONS) as PrintSection[];
/** Those that can go with a table on its own. */
const TABLE_SECTIONS: readonly PrintSection[] = ['combat', 'effects', 'odds'];

/** Those that can go with a procedure on its own. */
export const PROCEDURE_SECTIONS: readonly PrintSection[] = [
  'combat',
  'tables',
  'modifiers',
  'effects',
  'odds',
];

export const PIECES = {
  bases: 'Stand-in bases',
  labels: 'Base labels',
  markers: 'Markers',
  cards: 'Activation cards',
} as const;
export type Piece = keyof typeof PIECES;
export const ALL_PIECES = Object.keys(PIECES) as Piece[];

/** In points. */
export const PAPERS = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: 'US Letter', width: 612, height: 792 },
} as const;
export type Paper = keyof typeof PAPERS;

/** What a ruleset on its own can be worded and drawn for. */
export const SHEET_GRIDS = {
  squares: { name: 'Squares', grid: 'squares' },
  diagonals: { name: 'Squares with diagonals', grid: 'diagonals' },
  alternating: { name: 'Diagonals that count 1, 2, 1, 2', grid: 'diagonals', alternating: true },
  hexColumns: { name: 'Hexes in columns, with flat tops', grid: 'hexColumns' },
  hexRows: { name: 'Hexes in rows, with pointed tops', grid: 'hexRows' },
} as const;
export type SheetGrid = keyof typeof SHEET_GRIDS;

export interface PrintOptions {
  paper: Paper;
  /** A scenario or a battle has its own. */
  grid: SheetGrid;
  sections: readonly PrintSection[];
  pieces: readonly Piece[];
  /** Terrain as on screen, on maps and the board, and each side in its colour. */
  colour: boolean;
  /** Adds blank pages, so that a secret page, or one to be cut up, has nothing on its back. */
  twoSided: boolean;
}

export const DEFAULT_OPTIONS: PrintOptions = {
  paper: 'a4',
  grid: 'squares',
  sections: ALL_SECTIONS.filter((section) => section !== 'odds'),
  pieces: ALL_PIECES,
  colour: false,
  twoSided: false,
};

export interface PrintJob {
  kind: PrintKind;
  subject: PrintSubject;
  options: PrintOptions;
}

/** Whether it has no board, so that the grid is the user's to choose. */
export function takesAnyGrid({ kind }: PrintSubject): boolean {
  return kind !== 'scenario' && kind !== 'battle' && kind !== 'campaign';
}

/** The sections that a reference can have. */
export function sectionsFor(subject: PrintSubject): readonly PrintSection[] {
  if (subject.kind === 'table') return TABLE_SECTIONS;
  if (subject.kind === 'procedure') return PROCEDURE_SECTIONS;
  const rules = rulesPlayed(subject);
  return ALL_SECTIONS.filter(
    (one) => (one !== 'moments' && one !== 'decks') || rules[one].length > 0,
  );
}

export function hasDecks(subject: PrintSubject): boolean {
  return subject.kind !== 'table' && rulesPlayed(subject).decks.length > 0;
}

export function subjectName(subject: PrintSubject): string {
  switch (subject.kind) {
    case 'scenario':
      return subject.scenario.name;
    case 'battle':
      return subject.battle.state.setting.name;
    case 'campaign':
      return subject.report.title;
    case 'ruleset':
      return subject.ruleset.name;
    case 'procedure':
      return subject.procedure.name;
    case 'table':
      return subject.table.name;
  }
}

/** `river-crossing-pack`, for a host to add an extension to. */
export function fileStem({ kind, subject }: PrintJob): string {
  const words =
    subjectName(subject)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]{1,20}/gu) ?? [];
  return [...words.slice(0, 5), kind].join('-');
}

export function rulesetOf(subject: Exclude<PrintSubject, { kind: 'table' }>): Ruleset {
  if ('ruleset' in subject) return subject.ruleset;
  if (subject.kind === 'campaign') return subject.report.end.ruleset;
  return (subject.kind === 'scenario' ? subject.scenario : subject.battle.state).ruleset;
}

/** With a scenario's own rules joined to its ruleset's. */
export function rulesPlayed(subject: Exclude<PrintSubject, { kind: 'table' }>): Ruleset {
  return subject.kind === 'scenario' ? rulesInForce(subject.scenario) : rulesetOf(subject);
}
