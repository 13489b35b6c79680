import { listed } from '../../text/words';
import { type Line, markerName, sentence, unitName } from '../line';
import type { BattleView } from '../state';
import { sideName, strengthWord } from '../units';
import type { Amendment, OverruleEvent } from './events';

function describeChanges(view: BattleView, unit: string, changes: Amendment): string {
  const { name, sp, markers, initiative, at, facing } = changes;
  const parts = [
    name !== undefined && 'a new name',
    at && `on ${at}`,
    facing && `facing ${facing}`,
    sp !== undefined && `${sp} ${strengthWord(view, unit)}`,
    markers && (listed(markers.map((id) => markerName(view, id))) || 'no markers'),
    initiative !== undefined && `Initiative ${initiative}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function tellOverrule(view: BattleView, event: OverruleEvent): Line {
  const host = (text: string): Line => sentence(null, 'The host', `${text}.`);
  switch (event.type) {
    case 'amended':
      return host(
        `set ${unitName(view, event.unit)}: ${describeChanges(view, event.unit, event.changes)}`,
      );
    case 'added': {
      const { name, side, at } = event.recruit;
      return host(`added ${name} to ${sideName(view, side)}${at ? `, on ${at}` : ''}`);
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
      return sentence(null, '', 'No army is broken now, so play goes on.');
    case 'retaken':
      return host(event.how === 'picked' ? 'changed the result' : 'had the dice rolled again');
  }
}
