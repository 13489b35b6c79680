import type { EventOf, OverruleEvent } from '../../battle/state/events';
import type { Situation } from '../../battle/state/state';
import { sideName, strengthWord } from '../../battle/state/units';
import { describeFacing } from '../../grid/facing';
import type { Side } from '../../rules/schema/side';
import { nameIn } from '../../util/lists';
import { listed, present } from '../../util/words';
import { aboutBattle, sentence, unitName, type Line } from './line';

function commandName(view: Situation, side: Side, command: string | null): string {
  if (command === null) return 'no command';
  const { commands } = view.setting.sides[side];
  // A view leaves out a command that has nobody on the table.
  return commands.find(({ id }) => id === command)?.name ?? 'another command';
}

function describeChanges(view: Situation, { unit, changes }: EventOf<'amended'>): string {
  const { name, sp, startSp, command, arrives, markers, initiative, at, facing } = changes;
  const side = view.units[unit]?.side ?? 0;
  return present([
    name !== undefined && 'a new name',
    command !== undefined && `under ${commandName(view, side, command)}`,
    arrives !== undefined && `due on turn ${arrives}`,
    at && `on ${at}`,
    facing && view.ruleset.movement.facing && `facing ${describeFacing(facing)}`,
    sp !== undefined && `${sp} ${strengthWord(view, unit)}`,
    startSp !== undefined && `a starting strength of ${startSp} ${strengthWord(view, unit)}`,
    markers && (listed(markers.map((id) => nameIn(view.ruleset.markers, id))) || 'no markers'),
    initiative !== undefined && `Initiative ${initiative}`,
  ]).join(', ');
}

export function tellOverrule(view: Situation, event: OverruleEvent): Line {
  const host = (text: string): Line => sentence(null, 'The host', `${text}.`);
  switch (event.type) {
    case 'amended':
      return host(`set ${unitName(view, event.unit)}: ${describeChanges(view, event)}`);
    case 'added': {
      const { name, side, command, at } = event.recruit;
      const added = `added ${name} to ${sideName(view, side)}`;
      const under = command && `under ${commandName(view, side, command)}`;
      return host(present([added, under, at && `on ${at}`]).join(', '));
    }
    case 'removed':
      return host(`took ${unitName(view, event.unit)} out of the game`);
    case 'objectiveAwarded': {
      const holder = event.holder === null ? 'nobody' : sideName(view, event.holder);
      return host(`gave ${view.objectives[event.index]?.name ?? 'an objective'} to ${holder}`);
    }
    case 'noted':
      return sentence(null, 'Note:', event.text);
    case 'turnRestarted':
      return host('started the turn again');
    case 'resumed':
      return aboutBattle('No army is broken now, so play goes on.');
    case 'retaken':
      return host(event.how === 'picked' ? 'changed the result' : 'had the dice rolled again');
  }
}
