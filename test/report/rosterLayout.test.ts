import { expect, test } from 'vitest';
import { type Roster, rostersOf } from '#shared/present/rosters';
import { assertDefined } from '#shared/util/result';
import { HEADING_ROWS, layOutRosters } from '../../src-renderer/play/rosterLayout';
import { Skirmish } from '../support/skirmish';

/** What the rosters have of a 1920 × 1080 player screen. */
const [WIDTH, HEIGHT] = [1160, 1040];

function armies(...counts: [number, number]): Roster[] {
  const { state } = new Skirmish({ blue: { a: 'spearmen A8' }, red: { b: 'spearmen A1' } });
  return rostersOf(state).map((roster) => {
    const model = assertDefined(roster.commands[0]?.units[0], 'a unit');
    const units = Array.from({ length: counts[roster.side] }, (_, at) => {
      return { ...model, id: `${roster.side}-${at}`, name: `Line Infantry ${at + 1}` };
    });
    const commands = [0, 1, 2].map((part) => ({
      heading: `Brigade ${part}`,
      units: units.filter((_, at) => at % 3 === part),
    }));
    return { ...roster, commands: commands.filter(({ units }) => units.length > 0) };
  });
}

test.each<[number, number, number]>([
  [5, 5, 48],
  [14, 14, 36],
  [28, 28, 24],
  [28, 4, 26],
  [60, 60, 16],
  [250, 250, 7],
])('%i units against %i fill the screen, in type of %i px or more', (blue, red, least) => {
  const rosters = armies(blue, red);
  const { columns, size, rowHeight } = layOutRosters(rosters, WIDTH, HEIGHT);
  const rows = columns
    .flat()
    .map((parts) =>
      parts.reduce(
        (all, { heading, units }) => all + units.length + (heading ? HEADING_ROWS : 0),
        0,
      ),
    );
  expect(size).toBeGreaterThanOrEqual(least);
  expect(2 * size + Math.max(...rows) * rowHeight).toBeCloseTo(HEIGHT);
  expect(columns.flat(2).flatMap(({ units }) => units)).toEqual(
    rosters.flatMap(({ commands }) => commands.flatMap(({ units }) => units)),
  );
});
