import { circle } from '../../art/shapes';
import { activePhases, phaseNumbers, type Chart } from '../../rules/schema/chart';
import { caption, prose, together, type Block } from '../layout/blocks';
import { figures, grid, type TableCell } from '../layout/grid';
import { BLACK, SMALL } from '../layout/marks';

const ACTIVE: TableCell = {
  least: 6,
  most: 6,
  draw: (width) => [{ height: 10, marks: [circle(width / 2, 5, 2.9, { fill: BLACK })] }],
};

/** The Initiatives that read a row. */
function rowLabel(chart: Chart, row: number): string {
  const least = row === 1 ? 0 : (row - 1) * chart.step + 1;
  if (row === chart.rows.length) return `${least}+`;
  const most = row * chart.step;
  return least === most ? `${most}` : `${least}–${most}`;
}

export function chartBlock(chart: Chart): Block {
  const phases = phaseNumbers(chart.phases);
  const rows = phaseNumbers(chart.rows.length).map((row): TableCell[] => {
    const active = activePhases(chart, row * chart.step);
    return [
      [{ bold: rowLabel(chart, row) }],
      ...phases.map((phase) => (active.includes(phase) ? ACTIVE : '')),
    ];
  });
  const columns = ['Initiative', ...phases.map(String)].map((head) => ({
    ...figures(head),
    size: SMALL,
  }));
  return together([
    caption([{ bold: chart.name }, ': the phases in which a unit is active']),
    grid({ columns, rows, padding: 0.5 }),
    prose(chart.notes, { size: SMALL, gap: 2 }),
  ]);
}
