import { circle } from '../../art/shapes';
import { type Chart, activePhases, phaseNumbers } from '../../rules/schema/chart';
import { counted, listed, present, sentences } from '../../util/words';
import { type Block, caption, entry, prose, together } from '../layout/blocks';
import { type TableCell, figures, grid } from '../layout/grid';
import { BLACK, SMALL } from '../layout/marks';
import { type Usage } from './usage';

const ACTIVE: TableCell = {
  least: 6,
  most: 6,
  draw: (width) => [{ height: 10, marks: [circle(width / 2, 5, 2.9, { fill: BLACK })] }],
};

/** Who is surprised and for how long, to start a sentence; `null` if nobody is. */
function surprisedSides({ ruleset, view }: Usage): string | null {
  const { turns } = ruleset.surprise;
  const names = view?.setting.sides.filter(({ surprised }) => surprised).map(({ name }) => name);
  if (turns === 0 || names?.length === 0) return null;
  const when = turns === 1 ? 'on turn 1' : `on turns 1 to ${turns}`;
  return names ? `${listed(names)}, surprised, ${when}` : `A surprised side, ${when}`;
}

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
    ...prose(chart.notes, { size: SMALL, gap: 2 }),
  ]);
}

export function shiftsEntry(usage: Usage): Block[] {
  const moved = (shift: number): string =>
    `${counted(Math.abs(shift), 'phase')} ${shift > 0 ? 'later' : 'earlier'}`;
  const surprised = surprisedSides(usage);
  const { shift } = usage.ruleset.surprise;
  const shifts = present([
    surprised && shift !== 0 && `${surprised}: ${moved(shift)}.`,
    ...usage.traits.map((trait) => (trait.shift ? `${trait.name}: ${moved(trait.shift)}.` : '')),
  ]);
  const rule =
    'Shifts add up. An action that falls after the last phase is lost; one that falls before the first, or on a phase already used, takes the next free one.';
  return shifts.length > 0 ? [entry('Shifts', sentences(...shifts, rule))] : [];
}
