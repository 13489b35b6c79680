import type { Battle } from '../battle/history/history';
import { hasBoard } from '../battle/state/units';
import { type Report, type TurnReport, reportOf } from '../present/report/report';
import { hasUnits, rostersOf } from '../present/report/rosters';
import { LUCK_NOTE, describeFate, describeLosses, describeState } from '../present/report/wording';
import { sentences } from '../util/words';
import {
  type Block,
  type Slice,
  heading,
  paragraph,
  prose,
  section,
  sequence,
  stacked,
  together,
} from './layout/blocks';
import { type Leaflet, type Press, flowed, masthead } from './layout/leaflet';
import { SMALL, layer } from './layout/marks';
import { terrainKey } from './mapKey';
import { objectivesGrid } from './reference/victory';
import { type Numbers, numbersOf, traceKey, turnMaps } from './reportMap';
import { bothArmies, luckGrid, rosterGrid } from './reportTables';

const READING = { size: 9.5, gap: 5 };
const GUTTER = 10;
/** The narrowest column in which a turn's account is set beside its map. */
const NARROWEST = 160;

function centred(maps: (Slice & { width: number })[]): Block {
  return ({ width }) =>
    maps.map((map) => ({
      height: map.height,
      gap: 5,
      marks: [layer({ x: (width - map.width) / 2 }, map.marks)],
    }));
}

/** The map with the account beside it, two turns to a page; or under the account, if it is large. */
function mappedTurn(press: Press, turn: TurnReport, numbers: Numbers, account: Block): Block {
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

function turnBlock(press: Press, turn: TurnReport, numbers: Numbers | null): Block {
  const account = sequence([
    paragraph([{ bold: turn.cost }], READING),
    ...turn.paragraphs.map((text) => paragraph(text, READING)),
  ]);
  const rosters = bothArmies(rostersOf(turn.view).filter(hasUnits), (army) => [
    rosterGrid(army, describeState, null),
  ]);
  return sequence([
    heading(`Turn ${turn.turn}`),
    numbers
      ? mappedTurn(press, turn, numbers, account)
      : together([account, rosters], press.height / 2),
  ]);
}

function deployment(press: Press, { opening, turns }: Report, numbers: Numbers): Block[] {
  const fit = { width: press.width, height: 340 };
  const traces = turns.flatMap((turn) => turn.traces);
  return [
    heading('The armies as they deployed'),
    centred(turnMaps(press, { view: opening, traces: [] }, numbers, fit)),
    terrainKey(press, opening),
    traceKey(press, traces),
  ];
}

function blocksOf(press: Press, report: Report, numbers: Numbers | null): Block[] {
  const { summary, headline, outcome, score, end, armies, turningPoints, turns } = report;
  const briefings = armies
    .filter(({ briefing }) => briefing !== '')
    .map(({ name, briefing }) => paragraph([{ bold: `${name}: ` }, briefing], READING));
  const points = turningPoints.map(({ turn, title, text }) =>
    paragraph([{ bold: `Turn ${turn}: ${title}. ` }, text], READING),
  );
  const mustered = armies.some(hasUnits);
  const losses = bothArmies(armies, (army) => [
    rosterGrid(army, (unit) => describeFate(unit, army), numbers),
    paragraph(describeLosses(army, report)),
  ]);
  const luck = [
    paragraph(report.fortune, READING),
    bothArmies(armies, (army) => [luckGrid(army)]),
    paragraph(LUCK_NOTE, { size: SMALL }),
  ];
  return [
    paragraph([{ bold: `${headline}. ` }, sentences(outcome, score)], { size: 12 }),
    ...prose(summary, READING),
    ...(numbers ? deployment(press, report, numbers) : []),
    ...section('Objectives', end.objectives.length > 0 ? [objectivesGrid(end)] : []),
    ...section('Losses', mustered ? [losses] : []),
    ...section('Briefings', briefings),
    ...section('Turning points', points),
    ...section('Luck', mustered ? luck : []),
    ...turns.map((turn) => turnBlock(press, turn, numbers)),
  ];
}

/** The story of a battle. Until it is over, this holds nothing that either side may not read. */
export function battleReport(press: Press, battle: Battle): Leaflet {
  const report = reportOf(battle);
  const head = masthead(press, report.title, 'Battle report');
  const numbers = hasBoard(report.end) ? numbersOf(battle.opening, report.end) : null;
  const blocks = blocksOf(press, report, numbers);
  return { title: 'Battle report', pages: flowed(press, head, [{ columns: 1, blocks }]) };
}
