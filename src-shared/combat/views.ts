import type { Effect } from '../rules/schema/effect';
import type { Words } from '../util/words';

// What a mechanic hands to screens and paper: plain data, which they draw without knowing its source.

export interface ShownDie {
  /** Its number, or the symbol on it. */
  face: number | string;
  /** Struck out. */
  cancelled: boolean;
  /** Picked out, as a die that counted. */
  scoring: boolean;
}

/** Dice that were rolled together. */
export interface Handful {
  label: string;
  faces: number;
  dice: ShownDie[];
  /** Given where two sides roll against each other, whose dice then differ in colour. */
  look?: 'attack' | 'defence' | undefined;
}

/** Highest first. Each of `cancelled` strikes out one die, and dice of `needs` or more score. */
export function handful(
  label: string,
  rolled: readonly number[],
  faces: number,
  marks: { cancelled?: readonly number[]; needs?: number; look?: Handful['look'] } = {},
): Handful {
  const { cancelled = [], needs = Infinity, look } = marks;
  const dice = rolled
    .toSorted((a, b) => b - a)
    .map((face, at, sorted) => ({
      face,
      cancelled: at - sorted.indexOf(face) < cancelled.filter((one) => one === face).length,
      scoring: face >= needs,
    }));
  return { label, faces, dice, look };
}

export interface SumLine {
  label: string;
  /** What the amount is made of, or why there is none. */
  detail: string;
  amount: string;
}

/** A value with all that adds up to it. An `idle` line adds nothing. */
export interface ShownSum {
  lines: (SumLine & { idle: boolean })[];
  total: SumLine;
}

/** A table's rows, each beside the groups of dice that earned it. */
export interface EarnedRows {
  label: string;
  faces: number;
  rows: { label: string; text: string; groups: number[][] }[];
  /** What the dice came to, if they earned no row. */
  missed: string | null;
}

/** One step on the way from dice to a result. */
export type WorkingStep =
  /** `after` says what the dice come to: `+1 = 8`. */
  | { kind: 'dice'; handful: Handful; after?: Words | undefined }
  | ({ kind: 'sum' } & ShownSum)
  | ({ kind: 'rows' } & EarnedRows)
  /** What each face of one die is worth, in `unit`, and the face that was rolled. */
  | { kind: 'faces'; label: string; values: number[]; unit: string; rolled: number }
  /** Items with no name are asides. */
  | { kind: 'list'; label: string; items: { name?: string; text: string; grave?: boolean }[] }
  /** What was read or counted, and the result that it gives. */
  | { kind: 'reading'; label: string; text: string }
  | { kind: 'note'; text: string };

export interface WorkingView {
  /** Whether to lead with the two units' values and modifiers. */
  showsPools: boolean;
  steps: WorkingStep[];
  /** The dice alone, for a screen that a whole room reads. */
  handfuls: Handful[];
}

/** What a result asks for. `words` are for the players to read, since the rules cannot act on them. */
export type ResultNature = 'nothing' | 'markers' | 'more' | 'words';

export function natureOfEffects(effects: readonly Effect[]): ResultNature {
  if (effects.length === 0) return 'nothing';
  return effects.every(({ kind }) => kind === 'marker') ? 'markers' : 'more';
}

export interface TextChance {
  text: string;
  probability: number;
}

/** One bar of a blow's odds. */
export interface OddsRow extends TextChance {
  tone: 'grave' | 'loss' | 'setback' | 'none';
}

/** A table as a player reads it. */
export interface TableView {
  columns: { head: string; holds: 'labels' | 'words' | 'codes' | 'figures' }[];
  rows: string[][];
  /** Each row's label is a number to meet or beat, which the umpire's card marks with a plus. */
  atLeast: boolean;
  /** A long run of figures, which is set small on paper and left off the screen. */
  dense: boolean;
  /** It holds only words for the players, as a table of weather does, and is no way of fighting. */
  onlyWords: boolean;
}

export interface ExampleLine {
  lead: string;
  handful?: Handful;
  words: Words;
  small?: boolean;
}

/** One part of a rule in words. */
export type Passage =
  | { kind: 'steps'; steps: Words[] }
  | { kind: 'rule'; lead: string; text: string }
  /** Things and what each is worth, under two headings. */
  | { kind: 'amounts'; heads: [string, string]; rows: [string, string][] }
  /** Small print, which says how to read the steps. */
  | { kind: 'note'; text: string }
  | { kind: 'example'; title: string; lines: ExampleLine[] };
