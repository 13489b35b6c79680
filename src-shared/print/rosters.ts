import { standingOf } from '../battle/fighting/victory';
import { blankName } from '../battle/state/fog';
import type { Holder } from '../battle/state/counters';
import type { Situation } from '../battle/state/state';
import { armyOf, markersOf, sideName, typeOf, waitsForCall } from '../battle/state/units';
import type { View } from '../battle/view';
import { describeConcealment } from '../present/fog';
import { likenessOf } from '../present/scene';
import { describeExit } from '../present/winning';
import { armyPoints } from '../rules/points';
import type { Side } from '../rules/schema/side';
import type { UnitType } from '../rules/schema/unitType';
import type { Counter } from '../rules/schema/values';
import { counted, present, sentences } from '../util/words';
import { forcesOf, readerOf, shortfall, whereabouts, type Force, type Numbered } from './armies';
import { commandSection, goalTracks, reservesSection } from './commands';
import { TROOPS_SIZE, numberTag, troops } from './ink/pieces';
import {
  entry,
  paragraph,
  section,
  smallPrint,
  stacked,
  textBox,
  type Block,
  type Content,
} from './layout/blocks';
import { MOST_BOXES, boxesCell, boxesWidth, tickBoxes, turnTrack } from './layout/boxes';
import { figures, grid, picture, type TableCell } from './layout/grid';
import { flowed, masthead, type Leaflet, type Press } from './layout/leaflet';
import { SMALL, layer, type Slice } from './layout/marks';
import { membersBlock } from './members';
import { tallyOf } from './reference/counters';
import { usageOf } from './reference/inPlay';
import {
  abbreviationsKey,
  statisticsKey,
  statisticsOf,
  type Statistic,
} from './reference/statistics';
import { profileOf, remarksOn } from './reference/units';
import { usesInitiative, type Usage } from './reference/usage';

const PORTRAIT = 0.6;

function portrait({ type }: Press, view: View, { unit, number }: Numbered): TableCell {
  const [width, height] = [TROOPS_SIZE.width * PORTRAIT, TROOPS_SIZE.height * PORTRAIT];
  const figure = troops(likenessOf(view, unit), unit.side, PORTRAIT);
  return picture(width + 18, height, [
    layer({ x: 6, y: height / 2 }, numberTag(type, unit.side, number)),
    layer({ x: 17 + width / 2, y: height / 2 }, [figure]),
  ]);
}

function identity({ type }: Press, view: View, usage: Usage, { unit }: Numbered): TableCell {
  const kind = typeOf(view, unit);
  const about = present([kind.name !== unit.name && kind.name, ...remarksOn(usage, kind)]);
  const state = present([
    whereabouts(view, unit),
    describeConcealment(unit).toLowerCase(),
    shortfall(view, unit),
    ...markersOf(view, unit).map(({ name }) => name),
  ]);
  const notes = present([about.join(', '), state.join(', ')]).join('\n');
  const draw = (width: number): Slice[] => {
    const name = textBox(type, unit.name, width, { size: 10, face: 'bold' });
    return [stacked([name, textBox(type, notes, width, { size: SMALL })])];
  };
  return { least: 90, most: 170, draw };
}

/** Boxes to cross off, or the figure with a line on which to keep it. */
function counterCell(usage: Usage, view: Situation, counter: Counter, holder: Holder): TableCell {
  const { value, boxes } = tallyOf(usage, view, counter, holder);
  if (boxes === 0) return `${value}\u00a0_____`;
  const span = (most: number): number => boxesWidth(Math.min(boxes, most));
  return {
    least: span(5),
    most: span(10),
    draw: (width) => tickBoxes(boxes, boxes - value, width),
  };
}

/** The counters that units share. */
function sharedCounters(view: View, usage: Usage, { side, units }: Force): Content {
  const holder = { unit: units[0]?.unit ?? null, side };
  const rows = view.ruleset.counters
    .filter(({ of }) => of !== 'unit')
    .map((counter) => [
      [{ bold: counter.name }],
      `The ${counter.of}`,
      counterCell(usage, view, counter, holder),
    ]);
  const columns = [
    { head: 'Counter' },
    { head: 'Kept for' },
    { head: 'Count', grows: true, size: 10 },
  ];
  return rows.length > 0 && section('Counters', grid({ columns, rows, padding: 4 }));
}

function unitsGrid(press: Press, view: View, usage: Usage, units: Numbered[]): Content {
  const types = units.map(({ unit }) => profileOf(view, unit));
  const statistics = statisticsOf(usage, types);
  const crowded = statistics.length > 5;
  const cellOf = ({ of, counter }: Statistic, { unit }: Numbered): TableCell =>
    counter
      ? counterCell(usage, view, counter, { unit, side: unit.side })
      : of(profileOf(view, unit)) || '–';
  // With many columns, the heads are short and the key explains them.
  const headOf = ({ head, short, counter }: Statistic): string =>
    crowded && !counter && head.length > (statistics.length > 7 ? 4 : 6) ? short : head;
  const columns = [
    { head: '' },
    { head: 'Unit', grows: true },
    ...statistics.map((one) => ({
      ...figures(headOf(one)),
      size: 10,
      ...(one.counter && { align: 'left' as const }),
    })),
    { head: usage.strength === 'HP' ? 'Hit points' : 'Strength points' },
  ];
  const rows = units.map((one) => [
    portrait(press, view, one),
    identity(press, view, usage, one),
    ...statistics.map((statistic) => cellOf(statistic, one)),
    one.unit.party
      ? `${one.unit.sp}: see its members`
      : boxesCell(one.unit.startSp, one.unit.startSp - one.unit.sp),
  ]);
  const shortened = statistics.filter((one) => headOf(one) !== one.head);
  const key = sentences(abbreviationsKey(shortened), statisticsKey(statistics, types));
  return [grid({ columns, rows, padding: 4 }), key && smallPrint(key)];
}

function notesOn(usage: Usage, all: readonly UnitType[]): Content {
  const types = [...new Set(all)];
  const traits = usage.traits.filter(({ id }) => types.some((type) => type.traits.includes(id)));
  return [...traits, ...types]
    .filter(({ notes }) => notes.trim())
    .map(({ name, notes }) => entry(name, notes));
}

function breakTrack(view: View, side: Side, strength: string): Content {
  const { startSp, lostSp, breakPoint } = standingOf(view, side);
  const breaks = sentences(
    `The whole army has ${startSp} ${strength}, and breaks when it has lost ${breakPoint}.`,
    breakPoint > MOST_BOXES ? `Lost so far: ${lostSp}.` : 'Cross off each loss here too.',
  );
  const boxes = breakPoint > MOST_BOXES ? 0 : breakPoint;
  const losses: Block = ({ width }) =>
    tickBoxes(boxes, lostSp, width).map((row) => ({ ...row, gap: 3 }));
  const { breakPercent } = view.ruleset.victory;
  if (breakPercent < 100 && armyOf(view, side).some(waitsForCall)) {
    const rule = `The army breaks when it has lost ${breakPercent}% of its ${strength}, rounded up. It has ${startSp}, and each unit that is called adds its own. Lost so far: ${lostSp > 0 ? lostSp : '_____'}`;
    return section('Break point', paragraph(rule));
  }
  // If the army breaks only when wiped out, the units' own boxes are track enough.
  return breakPoint < startSp && section('Break point', paragraph(breaks), losses);
}

/** Those of its command, and any that have none. */
function dummiesSection(view: View, { side, units }: Force): Content {
  const command = units[0]?.unit.command;
  const dummies = armyOf(view, side)
    .filter((unit) => unit.dummy && (unit.command === null || unit.command === command))
    .map((unit) => `${blankName(unit)} (${whereabouts(view, unit)}).`);
  return dummies.length > 0 && section('Dummies', paragraph(sentences(...dummies)));
}

export function roster(press: Press, view: View, force: Force): Leaflet {
  const { side, command, units } = force;
  const usage = usageOf(view.ruleset, view);
  const name = present([sideName(view, side), command?.name]).join(': ');
  const types = units.map(({ unit }) => typeOf(view, unit));
  const points = armyPoints(view.ruleset, types);
  const size = `${counted(units.length, 'unit')}, ${counted(points, 'point')}`;
  const members = units.flatMap(({ unit: { name, party }, number }) =>
    party ? membersBlock(`${number}. ${name}`, party, usesInitiative(usage)) : [],
  );
  const exit = describeExit(view, side);
  const blocks = [
    units.length > 0 && unitsGrid(press, view, usage, units),
    sharedCounters(view, usage, force),
    commandSection(view, usage, force),
    reservesSection(view, usage, side),
    dummiesSection(view, force),
    section('Members', members),
    section('Special rules', notesOn(usage, types)),
    exit && section('Leaving the board', paragraph(`Your units ${exit}`)),
    goalTracks(view, side),
    breakTrack(view, side, usage.strength),
  ];
  const head = masthead(press, name, `Roster\n${size}`, side);
  const turns: Block = ({ type, width }) =>
    turnTrack(type, view.setting.turnLimit, view.turn - 1, width);
  const bare = flowed(press, head, [{ columns: 1, blocks }]);
  const full = flowed(press, head, [{ columns: 1, blocks: [blocks, section('Turns', turns)] }]);
  // The turn track is not worth a sheet of its own.
  const pages = full.length > bare.length ? bare : full;
  return { title: 'Roster', reader: readerOf(view, side), pages };
}

/** One for each of a side's commands. */
export function rosters(press: Press, view: View, side: Side): Leaflet[] {
  return forcesOf(view, side).map((force) => roster(press, view, force));
}
