import type { Battle } from '../battle/history/history';
import { type View, viewFor } from '../battle/view';
import type { Chapter } from '../present/report/account';
import { LUCK_HEADS, LUCK_NOTE, type Report, luckRows, reportOf } from '../present/report/report';
import type { Trace } from '../present/report/traces';
import { type Roster, hasUnits } from '../present/rosters';
import { sentences } from '../util/words';
import { bothArmies, numberCell } from './armies';
import {
  type Block,
  centred,
  heading,
  paragraph,
  prose,
  section,
  sequence,
  smallPrint,
  stacked,
  together,
} from './layout/blocks';
import { type TableCell, figures, grid } from './layout/grid';
import { type Leaflet, type Press, flowed, masthead } from './layout/leaflet';
import { layer } from './layout/marks';
import { terrainKey } from './map';
import { objectivesGrid } from './reference/victory';
import { type Numbers, numbersOf, traceKey, turnMaps } from './reportMap';

const READING = { size: 9.5, gap: 5 };
const GUTTER = 10;
/** The narrowest column in which a turn's account is set beside its map. */
const NARROWEST = 160;

/** With `numbers`, it is also the key to the maps. */
function rosterGrid({ type }: Press, army: Roster, numbers?: Numbers): Block {
  const { side, name, counts, commands } = army;
  const tag = (id: string): TableCell => numberCell(type, side, numbers?.get(id) ?? 0);
  const columns = [{ head: '' }, { head: name, grows: true }, figures(counts), { head: '' }];
  const rows = commands.flatMap(({ heading, units }): TableCell[][] => [
    ...(heading ? [['', [{ bold: heading }]]] : []),
    ...units.map((unit) => [
      tag(unit.id),
      unit.name,
      `${unit.sp} of ${unit.startSp}`,
      unit.condition,
    ]),
  ]);
  const first = numbers ? 0 : 1;
  return grid({
    columns: columns.slice(first),
    rows: rows.map((row) => row.slice(first)),
    padding: 1,
  });
}

/** The map with the account beside it, two turns to a page; or under the account, if it is large. */
function besideMap(
  press: Press,
  turn: { view: View; traces: Trace[] },
  numbers: Numbers,
  account: Block,
): Block {
  const fit = { width: press.width - NARROWEST - GUTTER, height: press.height / 2 - 50 };
  const maps = turnMaps(press, turn, numbers, fit);
  const [map] = maps;
  if (map && maps.length === 1 && map.width <= fit.width) {
    const x = map.width + GUTTER;
    const text = stacked(account({ ...press, width: press.width - x }));
    const height = Math.max(map.height, text.height + GUTTER);
    const marks = [...map.marks, layer({ x, y: GUTTER }, text.marks)];
    if (height < press.height * 0.8) return () => [{ height, gap: 3, marks }];
  }
  return together([account, centred(maps)], press.height * 0.8);
}

function chapterBlock(press: Press, chapter: Chapter, numbers: Numbers): Block {
  const { title, cost, paragraphs, position, traces } = chapter;
  const account = sequence(
    [[{ bold: cost }], ...paragraphs].map((text) => paragraph(text, READING)),
  );
  if (position?.kind === 'map') {
    return sequence(heading(title), besideMap(press, { ...position, traces }, numbers, account));
  }
  const rosters = position && bothArmies(position.rosters, (army) => rosterGrid(press, army));
  return sequence(heading(title), together([account, rosters], press.height / 2));
}

function deployment(press: Press, view: View, { chapters }: Report, numbers: Numbers): Block[] {
  const fit = { width: press.width, height: 340 };
  const traces = chapters.flatMap((chapter) => chapter.traces);
  return [
    heading('The armies as they deployed'),
    centred(turnMaps(press, { view, traces: [] }, numbers, fit)),
    terrainKey(press, view),
    traceKey(press, traces),
  ];
}

/** The story of a battle. Until it is over, this holds nothing that either side may not read. */
export function battleReport(press: Press, battle: Battle): Leaflet {
  const report = reportOf(battle);
  const { summary, headline, outcome, score, opening, end, armies, turningPoints } = report;
  const numbers = numbersOf(viewFor('host', battle.opening), end);
  const map = opening.kind === 'map' ? opening.view : undefined;
  const briefings = armies
    .filter(({ briefing }) => briefing !== '')
    .map(({ name, briefing }) => paragraph([{ bold: `${name}: ` }, briefing], READING));
  const points = turningPoints.map(({ turn, title, text }) =>
    paragraph([{ bold: `Turn ${turn}: ${title}. ` }, text], READING),
  );
  const mustered = armies.some(hasUnits);
  const losses = bothArmies(armies, (army) => [
    rosterGrid(press, army, map && numbers),
    paragraph(army.losses),
  ]);
  const luck = bothArmies(armies, (army) => {
    const columns = [{ head: army.name, grows: true }, ...LUCK_HEADS.map(figures)];
    return grid({ columns, rows: luckRows(army) });
  });
  const blocks = [
    paragraph([{ bold: `${headline}. ` }, sentences(outcome, score)], { size: 12 }),
    prose(summary, READING),
    map && deployment(press, map, report, numbers),
    end.objectives.length > 0 && section('Objectives', objectivesGrid(end)),
    mustered && section('Losses', losses),
    section('Briefings', briefings),
    section('Turning points', points),
    mustered && section('Luck', paragraph(report.fortune, READING), luck, smallPrint(LUCK_NOTE)),
    report.chapters.map((chapter) => chapterBlock(press, chapter, numbers)),
  ];
  const head = masthead(press, report.title, 'Battle report');
  return { title: 'Battle report', pages: flowed(press, head, [{ columns: 1, blocks }]) };
}
