import { standingOf } from '../battle/fighting/victory';
import { sideName, typeOf } from '../battle/state/units';
import type { View } from '../battle/view';
import { plotsOnMap } from '../present/position';
import { type Side, otherSide } from '../rules/schema/side';
import { strengthOf } from '../rules/strength';
import { counted, listed, present, sentences } from '../util/words';
import { type Force, commandOf, forcesOf, numbered, readerOf } from './armies';
import {
  type Content,
  blocksIn,
  heightOf,
  paragraph,
  prose,
  section,
  sequence,
  smallPrint,
} from './layout/blocks';
import { type TableCell, figures, grid } from './layout/grid';
import { type Leaflet, type Press, flowed, masthead } from './layout/leaflet';
import { mapBlock } from './map';
import { roster } from './rosters';

const READING = { size: 10.5, gap: 5 };

/** Each row is a turn, a square, and what is due there then. */
function timetable(head: string, rows: TableCell[][], note: string): Content {
  const columns = [figures('Turn'), figures('Square'), { head, grows: true }];
  return rows.length > 0 && [grid({ columns, rows }), smallPrint(note)];
}

function reinforcements(view: View, side: Side): Content {
  const rows = numbered(view, side)
    .flatMap(({ unit }) => (unit.arrival ? [{ unit, ...unit.arrival }] : []))
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ unit, turn, square }) => {
      const about = present([typeOf(view, unit).name, commandOf(view, unit)]).join(', ');
      return [`${turn}`, square, [{ bold: unit.name }, `, ${about}`]];
    });
  const note =
    'Each comes on as its turn begins, after any planned fire has landed: on its square or, if that is taken, the nearest free one that it could walk to from there. The map shows the turn in a broken box.';
  return section('Reinforcements', timetable('Unit', rows, note));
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
  return section('Fire plan', timetable('Fire', rows, note));
}

function howToWin(view: View, side: Side): Content {
  const { edge, surprised, zone } = view.setting.sides[side];
  const text = sentences(
    `You come from the ${edge}, and have ${counted(view.setting.turnLimit, 'turn')}.`,
    zone.length > 0 &&
      `You may set up anywhere within the ${side === 0 ? 'solid' : 'broken'} line on the map.`,
    surprised && 'You are taken by surprise.',
    `Break ${sideName(view, otherSide(side))} before you lose ${standingOf(view, side).breakPoint} ${strengthOf(view.ruleset).word},`,
    view.objectives.length > 0
      ? 'or hold more objective points at the end.'
      : 'or end with the smaller share of losses.',
  );
  const prizes = view.objectives.map(
    ({ name, square, points }) => `${name} (${square}, ${counted(points, 'point')})`,
  );
  const objectives =
    prizes.length > 0 && paragraph([{ bold: 'Objectives: ' }, `${listed(prizes)}.`], { size: 9.5 });
  return section('How to win', paragraph(text, { size: 9.5 }), objectives);
}

function briefing(press: Press, view: View, { side, command }: Force): Leaflet {
  const { setting } = view;
  const army = setting.sides[side];
  const name = present([army.name, command?.name]).join(': ');
  const head = masthead(press, name, 'Briefing\nKeep it from the enemy', side);
  const secrets = blocksIn([reinforcements(view, side), firePlan(view, side)]);
  const text = [
    prose(setting.summary, { size: 9.5 }),
    section(command ? 'The army’s orders' : 'Your orders', prose(army.briefing, READING)),
    section('Your command', prose(command?.briefing ?? '', READING)),
    howToWin(view, side),
    secrets,
  ];
  const spare = press.height - head.height - heightOf(sequence(text)(press)) - 16;
  const fitted = mapBlock(press, view, side, spare);
  const fits = heightOf(fitted(press)) <= spare + 8;
  // A map that does not fit gets a page of its own only if it has secrets that the shared map lacks.
  const map = fits ? fitted : secrets.length > 0 && mapBlock(press, view, side, press.height);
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
