import { blankNumber } from '../battle/state/fog';
import type { Situation, Unit } from '../battle/state/state';
import { armyOf, isBareBase, isStanding } from '../battle/state/units';
import { describeConcealment, veilOf } from '../present/fog';
import type { Side } from '../rules/schema/side';
import { present } from '../util/words';
import { commandOf, whereabouts } from './armies';
import { veilTag } from './ink/pieces';
import { section, type Content } from './layout/blocks';
import { grid, picture, type TableCell } from './layout/grid';
import { layer } from './layout/marks';
import type { Typesetter } from './layout/typesetter';

// The lists of concealed units that go with a map.

/** Blank bases in the order of their numbers, and then hidden units. */
export function concealedOf(view: Situation, side: Side): Unit[] {
  const rank = (unit: Unit): number =>
    unit.concealed === 'blank' ? blankNumber(unit) : Number.MAX_SAFE_INTEGER;
  return armyOf(view, side)
    .filter((unit) => unit.concealed && isStanding(unit))
    .toSorted((a, b) => rank(a) - rank(b));
}

function veilCell(type: Typesetter, unit: Unit): TableCell {
  const veil = veilOf(unit);
  return veil ? picture(16, 15, [layer({ x: 8, y: 7.5 }, veilTag(type, veil))]) : '';
}

/** For the key to the shared map: the bases with nothing known under them. */
export function blankRows(type: Typesetter, view: Situation, side: Side): TableCell[][] {
  return concealedOf(view, side)
    .filter(isBareBase)
    .map((unit) => [veilCell(type, unit), unit.name, whereabouts(view, unit)]);
}

/** What each of a side's signs on a map stands for. For that side and the host alone. */
export function concealedKey(
  type: Typesetter,
  view: Situation,
  side: Side,
  title: string,
): Content {
  const rows = concealedOf(view, side).map((unit) => [
    veilCell(type, unit),
    describeConcealment(unit) || `Blank base ${blankNumber(unit)}`,
    [
      { bold: unit.dummy ? 'A dummy' : unit.name },
      ...present([commandOf(view, unit)]).map((name) => `, ${name}`),
    ],
    whereabouts(view, unit),
  ]);
  const columns = [
    { head: '' },
    { head: 'On the table' },
    { head: 'Really', grows: true },
    { head: 'Place' },
  ];
  return rows.length > 0 && section(title, grid({ columns, rows, padding: 1.5 }));
}
