import { procedureOf } from '../battle/fighting/moments';
import { standingOf } from '../battle/fighting/victory';
import { throughFog } from '../battle/state/fog';
import { armyOf, markersOf, sideName, typeOf, waitsForCall } from '../battle/state/units';
import type { View } from '../battle/view';
import { gridOf } from '../grid/grid';
import { briefingOf } from '../present/briefing';
import { plotsOnMap } from '../present/position';
import { describeExit } from '../present/winning';
import { otherSide, type Side } from '../rules/schema/side';
import { strengthOf } from '../rules/strength';
import { counted, listed, listedNames, present, sentences } from '../util/words';
import {
  commandOf,
  forcesOf,
  numbered,
  readerOf,
  shortfall,
  type Force,
  type Numbered,
} from './armies';
import { concealedKey } from './blankBases';
import {
  blocksIn,
  heightOf,
  paragraph,
  prose,
  section,
  sequence,
  smallPrint,
  type Content,
} from './layout/blocks';
import { figures, grid, type TableCell } from './layout/grid';
import { flowed, masthead, type Leaflet, type Press } from './layout/leaflet';
import { mapBlock } from './map';
import { usageOf } from './reference/inPlay';
import { callsFor } from './reference/occasions';
import { hasObjectives, ownEndings, scoresByLeaving, squareColumn } from './reference/victory';
import { roster } from './rosters';

const READING = { size: 10.5, gap: 5 };

/** Each row is a turn, a square, and what is due there then. */
function timetable(view: View, head: string, rows: TableCell[][], note: string): Content {
  const columns = [figures('Turn'), squareColumn(view), { head, grows: true }];
  return rows.length > 0 && [grid({ columns, rows }), smallPrint(note)];
}

function reinforcements(view: View, side: Side): Content {
  const rows = numbered(view, side)
    .flatMap(({ unit }) => (unit.arrival ? [{ unit, ...unit.arrival }] : []))
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ unit, turn, square }) => {
      const about = present([typeOf(view, unit).name, commandOf(view, unit)]).join(', ');
      return [waitsForCall(unit) ? '?' : `${turn}`, square, [{ bold: unit.name }, `, ${about}`]];
    });
  const note = `Each comes on ${armyOf(view, side).every((unit) => !unit.arrival || waitsForCall(unit)) ? 'when it is called' : 'as its turn begins, after any planned fire has landed'}: on its ${gridOf(view.board).words[0]} or, if that is ${view.ruleset.movement.stack > 1 ? 'full' : 'taken'}, the nearest free one that it could walk to from there. The map shows the turn in a broken box.`;
  const army = armyOf(view, side);
  const calls = callsFor(view.ruleset, army).map((one) => procedureOf(one, view.ruleset).name);
  const called = sentences(
    army.some(waitsForCall) &&
      'A unit marked ? waits to be called, and until then is no part of your army’s strength.',
    calls.length > 0 &&
      `Your roster gives ${listed([...new Set(calls)])}, which can bring units on.`,
  );
  return section('Reinforcements', timetable(view, 'Unit', rows, sentences(note, called)));
}

function firePlan(view: View, side: Side): Content {
  const rows = plotsOnMap(view, side)
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ turn, square, source }) => [
      `${turn}`,
      square,
      source.kind === 'gun'
        ? (view.units[source.unit]?.name ?? '')
        : `Off-board fire, ${counted(source.dice, 'die', 'dice')}, from the ${view.setting.sides[side].edge}`,
    ]);
  const note = 'It lands as that turn begins. The map shows the turn in cross-hairs.';
  return section('Fire plan', timetable(view, 'Fire', rows, note));
}

/** By breaking the enemy and by leading at the end, where the rules have not switched those off. */
function usualWays(view: View, side: Side): string {
  const { breakPercent, objectives = true, losses = true } = view.ruleset.victory;
  const enemy = sideName(view, otherSide(side));
  const limit = armyOf(view, side).some(waitsForCall)
    ? `${breakPercent}% of your`
    : standingOf(view, side).breakPoint;
  const breaking =
    breakPercent < 100
      ? `Break ${enemy} before you lose ${limit} ${strengthOf(view.ruleset).word}`
      : `Destroy every unit of ${enemy}`;
  const [atEnd] = present([
    objectives && scoresByLeaving(view) && 'have more points at the end',
    objectives && view.objectives.length > 0 && 'hold more objective points at the end',
    losses && 'end with the smaller share of losses',
  ]);
  return atEnd ? `${breaking}, or ${atEnd}.` : `${breaking}. If time runs out, it is a draw.`;
}

function howToWin(view: View, side: Side): Content {
  const { edge, surprised, zone } = view.setting.sides[side];
  const [exit, theirExit] = [side, otherSide(side)].map((one) => describeExit(view, one));
  const usage = usageOf(view.ruleset, view);
  const text = sentences(
    `You come from the ${edge}, and have ${counted(view.setting.turnLimit, 'turn')}.`,
    zone.length > 0 &&
      `You may set up anywhere within the ${side === 0 ? 'solid' : 'broken'} line on the map.`,
    surprised && 'You are taken by surprise.',
    exit && `Your units ${exit}`,
    theirExit && `The enemy ${theirExit}`,
    usualWays(view, side),
  );
  const prizes = view.objectives.map(
    ({ name, square, points }) => `${name} (${square}, ${counted(points, 'point')})`,
  );
  const objectives =
    hasObjectives(usage) &&
    paragraph([{ bold: 'Objectives: ' }, `${listed(prizes)}.`], { size: 9.5 });
  return section('How to win', paragraph(text, { size: 9.5 }), ownEndings(usage), objectives);
}

/** The units that begin under strength, or with markers. */
function handicaps(view: View, units: readonly Numbered[]): Content {
  const lines = units.flatMap(({ unit }) => {
    const markers = listedNames(markersOf(view, unit));
    const state = listed(present([shortfall(view, unit), markers && `is ${markers}`]));
    return state ? `${unit.name} ${state}.` : [];
  });
  const text = view.turn === 0 && sentences(...lines);
  return section('As the battle opens', text && paragraph(text, { size: 9.5 }));
}

function briefing(press: Press, view: View, { side, command, units }: Force): Leaflet {
  const { setting } = view;
  const army = setting.sides[side];
  const name = present([army.name, command?.name]).join(': ');
  const head = masthead(press, name, 'Briefing\nKeep it from the enemy', side);
  const secrets = blocksIn([
    concealedKey(press.type, view, side, 'Concealed units'),
    reinforcements(view, side),
    firePlan(view, side),
  ]);
  const seen = throughFog(view, side);
  const text = [
    prose(setting.summary, { size: 9.5 }),
    section(command ? 'The army’s orders' : 'Your orders', prose(briefingOf(army), READING)),
    section('Your command', command && prose(briefingOf(command, army), READING)),
    howToWin(view, side),
    handicaps(view, units),
    secrets,
  ];
  const spare = press.height - head.height - heightOf(sequence(text)(press)) - 16;
  const fitted = mapBlock(press, seen, side, spare);
  const fits = heightOf(fitted(press)) <= spare + 8;
  // A map that does not fit gets a page of its own only if it has secrets that the shared map lacks.
  const map = fits ? fitted : secrets.length > 0 && mapBlock(press, seen, side, press.height);
  const pages = flowed(press, head, [{ columns: 1, blocks: [text, map] }]);
  return { title: 'Briefing', reader: readerOf(view, side), pages };
}

/** All that only this side may know: for each player, a briefing and then the roster. */
export function playersPages(press: Press, view: View, side: Side): Leaflet[] {
  const forces = forcesOf(view, side);
  return forces.flatMap((force) => {
    // Units under no command have no player of their own, unless they are the whole side.
    const isBriefed = force.command !== null || forces.length === 1;
    return [...(isBriefed ? [briefing(press, view, force)] : []), roster(press, view, force)];
  });
}
