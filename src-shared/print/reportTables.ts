import type { ArmyReport } from '../present/report/report';
import { type Roster, type RosterUnit, commandHeading } from '../present/report/rosters';
import { luckRows } from '../present/report/wording';
import { TAG_HEIGHT, numberTag } from './ink/pieces';
import { sideBand } from './ink/sides';
import { type Block, sequence, stacked } from './layout/blocks';
import { columnWidth } from './layout/flow';
import { type Cell, figures, grid, picture } from './layout/grid';
import { layer } from './layout/marks';
import type { Numbers } from './reportMap';

/** A block for each army under its own band: side by side, if that fits on a page. */
export function bothArmies<Army extends Roster>(
  armies: readonly Army[],
  blocksOf: (army: Army) => Block[],
): Block {
  const halves = armies.map((army) => {
    const band: Block = ({ width }) => [
      { height: 2, gap: 7, keepWithNext: true, marks: sideBand(army.side, width, 4) },
    ];
    return sequence([band, ...blocksOf(army)]);
  });
  return (room) => {
    const width = columnWidth(room.width, 2);
    const set = halves.map((half) => stacked(half({ ...room, width })));
    const height = Math.max(0, ...set.map((half) => half.height));
    if (height > room.height * 0.6) return sequence(halves)(room);
    const marks = set.map((half, at) => layer({ x: at * (room.width - width) }, half.marks));
    return [{ height, gap: 7, marks }];
  };
}

/** With `numbers`, it is also the key to the maps. */
export function rosterGrid(
  army: Roster,
  remark: (unit: RosterUnit) => string,
  numbers: Numbers | null,
): Block {
  const { side, name, counts, commands } = army;
  return (room) => {
    const tag = (id: string): Cell[] => {
      const marks = numberTag(room.type, side, numbers?.get(id) ?? 0);
      return numbers ? [picture(16, TAG_HEIGHT, [layer({ x: 8, y: TAG_HEIGHT / 2 }, marks)])] : [];
    };
    const rows = commands.flatMap((command): Cell[][] => {
      const title = commandHeading(army, command.name);
      return [
        ...(title ? [[...(numbers ? [''] : []), [{ bold: title }]]] : []),
        ...command.units.map((unit) => [
          ...tag(unit.id),
          unit.name,
          `${unit.sp} of ${unit.startSp}`,
          remark(unit),
        ]),
      ];
    });
    const columns = [
      ...(numbers ? [{ head: '' }] : []),
      { head: name, grows: true },
      figures(counts),
      { head: '' },
    ];
    return grid({ columns, rows, padding: 1 })(room);
  };
}

export function luckGrid(army: ArmyReport): Block {
  const columns = [
    { head: army.name, grows: true },
    ...['Actual', 'Expected', 'Luck'].map(figures),
  ];
  return grid({ columns, rows: luckRows(army) });
}
