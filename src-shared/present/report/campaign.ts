import type { View } from '../../battle/view';
import type { Side } from '../../rules/schema/side';

// All that a campaign's web page and PDF say. `campaign/report.ts` writes it.

/** One side's carried units. */
export interface CampaignRoll {
  side: Side;
  name: string;
  /** A sentence about the whole side. */
  note: string;
  heads: readonly string[];
  /** `unit` is the id that a scenario places it by. There is a cell for each head. */
  rows: { unit: string; name: string; cells: string[] }[];
}

export interface CampaignResult {
  winner: Side | null;
  /** `Lowlanders won`, `A draw` or `Under way`. */
  headline: string;
  text: string;
}

export interface CampaignChapter {
  title: string;
  /** `6 turns`, or `Not fought`. */
  length: string;
  result: CampaignResult;
  /** `null` if one side had nobody to put in the field. */
  fighting: {
    summary: string;
    opening: View;
    turningPoints: readonly { turn: number; title: string; text: string }[];
    rolls: CampaignRoll[];
  } | null;
}

export interface CampaignReport {
  title: string;
  summary: string;
  result: CampaignResult;
  chapters: CampaignChapter[];
  /** The units as they are now. */
  rolls: CampaignRoll[];
  /** The camp or battle on the table, which gives the sides' colours. */
  end: View;
}
