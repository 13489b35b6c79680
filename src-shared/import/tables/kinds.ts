import type { GroupsTable } from '../../combat/groups/table';
import type { LookupTable } from '../../combat/lookup/table';
import type { MechanicKind } from '../../combat/mechanics';
import { meansNothing, parseEffects } from '../../rules/effectWords';
import type { EffectNames } from '../../rules/schema/effect';
import { LIMITS } from '../../util/limits';
import { cellAt } from '../sheets/sheet';
import { columnsOf, type CellReading, type FoundTable, type SheetKind } from './cells';
import { findDice } from './dice';
import { effectWordsAt, groupsInCells } from './groups';
import {
  isLossHeading,
  isRemarkHeading,
  isResultHeading,
  isTargetHeading,
  namesDice,
} from './headings';
import { likelyLoneNumber, readKeys, statedLoneNumber, upperColumn } from './keys';
import { lookupInCells } from './lookup';

/** The kinds of table that a sheet of cells can hold in full. */
export type SheetTable = GroupsTable | LookupTable;

export const SHEET_KINDS: Record<SheetTable['mechanic'], SheetKind<SheetTable>> = {
  groups: groupsInCells,
  lookup: lookupInCells,
};

export function isSheetTable<T extends { mechanic: MechanicKind }>(
  table: T,
): table is T & Pick<SheetTable, 'mechanic'> {
  return table.mechanic in SHEET_KINDS;
}

export interface Reading extends CellReading {
  mechanic: SheetTable['mechanic'];
}

const SAMPLE_ROWS = 20;

/**
 * The likeliest reading of found cells. `wanted` settles the mechanic where the cells could be
 * either kind.
 */
export function guessReading(
  found: FoundTable,
  names: EffectNames,
  wanted?: Reading['mechanic'],
): Reading {
  const { keyColumn } = found;
  // Past its limits a table will be refused, so there is no need to study it all.
  const rows = found.rows.slice(0, LIMITS.tableRows);
  const dice = findDice(found).dice;
  const keys = readKeys({ ...found, rows }, { keyColumn, dice });
  const spans = keys.spans.filter((span) => span !== null);
  const others = columnsOf(found).filter(
    ({ column }) => column !== keyColumn && column !== upperColumn(found, keyColumn),
  );
  const effectShare = (column: number): number => {
    const cells = rows
      .slice(0, SAMPLE_ROWS)
      .map((row) => effectWordsAt(found, row, column))
      .filter((text) => !meansNothing(text));
    return cells.filter((text) => parseEffects(text, names).ok).length / Math.max(1, cells.length);
  };
  const candidates = others
    .slice(0, LIMITS.tableColumns)
    .filter(({ heading }) => !isRemarkHeading(heading));
  const headed = candidates.filter(
    ({ heading }) => isResultHeading(heading) || isLossHeading(heading),
  );
  const withEffects = candidates.filter(({ column }) => effectShare(column) >= 0.5);
  // Two columns of effects under names of their own are two tables that share their targets.
  const parts = withEffects.filter((part) => headed.includes(part) || part.heading === '');
  const results = [parts, withEffects.slice(0, 1), headed.slice(0, 1), candidates.slice(0, 1)];
  const effectColumns = (results.find((list) => list.length > 0) ?? []).map(({ column }) => column);

  const stated = statedLoneNumber(found, keyColumn);
  const likely = likelyLoneNumber(spans, dice);
  const couldGroup = dice === '' && found.settings.dice === undefined && found.legend.length === 0;
  const allEffects = effectColumns.length > 0 && effectColumns.every((c) => effectShare(c) === 1);
  // Either kind may be cumulative, but only a look-up table is headed with its dice.
  const keyHeading = cellAt(found.header, keyColumn);
  const isRolledOn = wanted === 'lookup' || 'dice' in found.settings || namesDice(keyHeading);
  const saysGroups = isTargetHeading(keyHeading) || ('cumulative' in found.settings && !isRolledOn);
  const looksGroups =
    withEffects.length === 1 && likely === 'atLeast' && rows.length <= LIMITS.groupsRows;
  const isGroups = saysGroups
    ? wanted !== 'lookup' || allEffects
    : couldGroup && (wanted === 'groups' ? withEffects.length > 0 : !wanted && looksGroups);
  return {
    mechanic: isGroups ? 'groups' : 'lookup',
    keyColumn,
    resultColumns: isGroups ? effectColumns : others.map(({ column }) => column),
    loneNumber: stated ?? (isGroups && likely !== 'upTo' ? 'atLeast' : likely),
    dice: isGroups ? '' : dice,
    cumulative: /^(?:y|yes|true|1|x)$/i.test(found.settings.cumulative ?? ''),
  };
}
