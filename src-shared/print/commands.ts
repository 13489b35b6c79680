import { goalsOf } from '../battle/fighting/goals';
import { concerns } from '../battle/fighting/moments';
import { isCommander } from '../battle/state/forces';
import { armyOf, hasComeOn } from '../battle/state/units';
import type { View } from '../battle/view';
import type { Side } from '../rules/schema/side';
import { sum } from '../util/lists';
import { counted, listedNames, sentences } from '../util/words';
import type { Force } from './armies';
import { paragraph, section, smallPrint, type Content } from './layout/blocks';
import { boxesCell } from './layout/boxes';
import { grid } from './layout/grid';
import { describeArriving } from './reference/directions';
import { momentBlocks } from './reference/moments';
import { callsFor } from './reference/occasions';
import type { Usage } from './reference/usage';

// What a roster says of its command as a whole, of its reserves, and of its side's own goals.

/** Its strength and leader, and the rules that it lives by. Nothing where no rule treats it as one. */
export function commandSection(view: View, usage: Usage, { units: numbered }: Force): Content {
  const all = numbered.map(({ unit }) => unit);
  const moments = usage.moments.filter(
    (moment) => moment.for === 'command' && all.some((unit) => concerns(moment, unit)),
  );
  const isOne = moments.length > 0 || usage.inputs.some(({ of }) => of === 'command');
  const units = all.filter(hasComeOn);
  const leaders = all.filter((unit) => isCommander(view, unit));
  const text = sentences(
    units.length > 0 &&
      `It has fielded ${counted(units.length, 'unit')} and ${sum(units.map(({ startSp }) => startSp))} ${usage.strength}.`,
    units.length < all.length && 'A reserve counts once it comes on.',
    leaders.length > 0 && `It is led by ${listedNames(leaders)}.`,
  );
  return isOne && section('The command', paragraph(text), momentBlocks(usage, moments));
}

/** The rules that call up a side's reserves, which no shared page may give away. */
export function reservesSection(view: View, usage: Usage, side: Side): Content {
  const calls = callsFor(view.ruleset, armyOf(view, side));
  const blocks = [momentBlocks(usage, calls), smallPrint(describeArriving(usage))];
  return calls.length > 0 && section('Calling up reserves', blocks);
}

/** Boxes to cross off on the way to each of a side's own victories and defeats. */
export function goalTracks(view: View, side: Side): Content {
  const rows = goalsOf(view, side)
    .filter(({ moment }) => moment.for === 'side')
    .flatMap(({ name, wins, parts }) =>
      parts
        .filter(({ input, rises, target }) => input?.of && rises && target > 0)
        .map(({ input, label, value, target }) => [
          [{ bold: name }],
          `${wins ? 'Wins' : 'Loses'}${parts.length > 1 ? ', as its rule says' : ''}`,
          `${label}${input?.role === 'attacker' ? ' (the enemy’s)' : ''}`,
          boxesCell(target, Math.min(value, target)),
        ]),
    );
  const columns = [
    { head: 'Rule' },
    { head: 'Your side' },
    { head: 'By' },
    { head: 'Cross off', grows: true },
  ];
  return rows.length > 0 && section('Victory and defeat', grid({ columns, rows, padding: 3 }));
}
