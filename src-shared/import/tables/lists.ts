// Much that has a column of numbers is no table to roll on.
import { filledColumns } from '../blocks';
import { cellAt, filledCells } from '../sheets/sheet';
import { SIGNED, type TableBlock } from './blocks';
import type { Layout } from './cells';
import {
  isColumnsHeading,
  isKeyHeading,
  isNeededHeading,
  isResultHeading,
  isRollHeading,
  isTargetHeading,
  isUnitHeading,
  isUpperHeading,
  namesDice,
} from './headings';
import { labelsIn, signsOf, signsOnceSorted, type LabelSigns } from './rolls';

/** What numbers across the top score if they rise, but leave gaps and have no heading. */
const FAINT = 0.35;
const SAMPLE = 20;

const namesComeFirst = ({ rows, start }: TableBlock): boolean =>
  rows.every((row) => row.cells.slice(0, start.keyColumn).some((cell) => /\p{L}/u.test(cell)));

const areModifiers = ({ rows, start }: TableBlock): boolean =>
  labelsIn(rows, start.keyColumn).every((label) => SIGNED.test(label));

/** Modifiers, or details such as `Version, 2`. Beside a real table, they are its notes. */
export function isAside(block: TableBlock, best: Layout): boolean {
  if (best.id !== 'down') return best.id === 'across' && best.score < FAINT;
  if (isKeyHeading(cellAt(block.header, block.start.keyColumn))) return false;
  return namesComeFirst(block) || areModifiers(block);
}

/** A block's rows, with the heading over their numbers and what those numbers look like. */
interface Listing {
  block: TableBlock;
  headings: string[];
  heading: string;
  signs: LabelSigns;
  /** Each row begins with a name, under a heading that does not call it a result. */
  isNamed: boolean;
  /** Its numbers share out a range among the rows, as only a table's do. */
  isSpread: boolean;
}

/** Each of several `4+` would hide the next, unless they are thresholds that rise to results. */
function givesScores({ block, headings, heading, signs, isNamed, isSpread }: Listing): boolean {
  const others = headings.filter((one) => one !== heading);
  const mayBeThings = !others.some(isResultHeading) && !isTargetHeading(heading);
  const isJumbled = mayBeThings && !signs.isOrderly;
  if (signs.areThresholds && (isNamed || isJumbled)) return true;
  // A table's rolls share out the dice, in whatever order they are written.
  const labels = labelsIn(block.rows, block.start.keyColumn);
  const isMuddled = !signs.isOrderly && !signsOnceSorted(labels).isUnbroken;
  const names = new Set(
    block.rows.map(({ cells }) => cells.slice(0, block.start.keyColumn).join()),
  );
  if (
    isNamed &&
    names.size === block.rows.length &&
    isMuddled &&
    (isRollHeading(heading) || isTargetHeading(heading))
  )
    return true;
  if (!isNeededHeading(heading) || isSpread || signs.fitsDice) return false;
  return isNamed || isJumbled || (mayBeThings && signs.areThresholds && others.length === 1);
}

function givesValues({ block, headings, heading, signs, isNamed, isSpread }: Listing): boolean {
  const isHeadedAsRoll = isTargetHeading(heading) || /\b(?:roll|die|throw)\b/i.test(heading);
  if (namesDice(heading) || (isHeadedAsRoll && signs.isOrderly)) return false;
  if (isNamed && /^(?:cost|price|points|pts|qty|quantity)\b/i.test(heading)) return true;
  if (isUpperHeading(cellAt(block.header, block.start.keyColumn + 1))) return false;
  const sample = block.rows.slice(0, SAMPLE);
  const numeric = filledColumns(sample)
    .slice(0, SAMPLE)
    .filter((column) => signsOf(labelsIn(sample, column)).share >= 0.5).length;
  if (isNamed && numeric > 2) return true;
  if (isSpread) return false;
  if (headings.some(isUnitHeading) && (isNamed || numeric > 2)) return true;
  return isNamed && !signs.fitsDice && (numeric > 1 || !signs.isOrderly);
}

/** Why a block is probably a list with a row for each thing, or `null` if nothing suggests it. */
export function listDoubt(block: TableBlock): string | null {
  const { header, rows, start } = block;
  const labels = labelsIn(rows, start.keyColumn);
  const signed = labels.filter((label) => SIGNED.test(label));
  if (!header || signed.length * 2 > labels.length) return null;
  const signs = signsOf(labels);
  const heading = cellAt(header, start.keyColumn);
  const listing: Listing = {
    block,
    headings: filledCells(header),
    heading,
    signs,
    isNamed: namesComeFirst(block) && !isResultHeading(cellAt(header, filledColumns(rows)[0] ?? 0)),
    isSpread: signs.isUnbroken && signs.spans.some(({ from, to }) => from !== to),
  };
  const needs = 'A table of results has one roll, and a row for each total.';
  if (signs.areOdds && isColumnsHeading(heading)) {
    return `Its rows are odds, and no line across the top holds the rolls. ${needs}`;
  }
  if (givesScores(listing)) {
    return `Each row seems to be a roll of its own, with the score that it needs. ${needs}`;
  }
  return givesValues(listing)
    ? `It seems to be a list of units or other things, with their values. ${needs}`
    : null;
}
