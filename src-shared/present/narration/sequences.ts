import type { SequenceEvent } from '../../battle/state/events';
import type { Declaration } from '../../battle/state/sequence';
import type { Situation } from '../../battle/state/state';
import { hasBoard, sideName } from '../../battle/state/units';
import type { Bout } from '../../rules/schema/bout';
import { SEQUENCE_NAMES } from '../../rules/schema/sequence';
import { sum } from '../../util/lists';
import { counted, listed } from '../../util/words';
import { type Line, sentence, unitName } from './line';

const ATTACKS = { melee: 'attack', shoot: 'shoot at', bombard: 'bombard' };

function describeBout(view: Situation, bout: Bout): string {
  if (bout.kind === 'plan') return `plan fire on ${bout.place}`;
  if (!('enemy' in bout)) return bout.kind === 'rally' ? 'rally' : 'move or hold';
  const { unit } = bout.enemy;
  return `${ATTACKS[bout.kind]} ${unit === null ? 'an enemy' : unitName(view, unit)}`;
}

function describeUnitAction(view: Situation, { deed, bout, secret }: Declaration): string | null {
  if (bout) return describeBout(view, bout);
  if (!deed) return secret ? 'plan fire in secret' : null;
  if (deed.kind === 'rally') return 'rally';
  if (deed.kind === 'plan') return `plan fire on ${deed.square}`;
  return `${ATTACKS[deed.kind]} ${unitName(view, deed.target)}`;
}

/** `move to C4 and attack Militia`. */
export function describeDeclaration(view: Situation, order: Declaration): string {
  const { to, facing } = order;
  const parts = [to && `move to ${to}`, describeUnitAction(view, order)].flatMap(
    (part) => part ?? [],
  );
  return listed(parts) || (facing ? `hold, facing ${facing}` : 'hold');
}

export function tellSequence(view: Situation, event: SequenceEvent): Line | null {
  const plain = (text: string): Line => sentence(null, '', text);
  const names = (ids: string[]): string => ids.map((id) => unitName(view, id)).join(', ');

  switch (event.type) {
    case 'sequenceChanged':
      return plain(`The turn sequence changed: ${SEQUENCE_NAMES[event.sequence.kind]}.`);
    case 'surprised':
      return sentence(event.side, sideName(view, event.side), 'began the turn surprised.');
    case 'unitBegan':
      return null;
    case 'initiativeThrown':
      return sentence(event.side, event.who, `rolled ${sum(event.dice)} for initiative.`);
    case 'ranked': {
      const each = event.ranking.map(({ unit, total }) => `${unitName(view, unit)} (${total})`);
      return plain(`Order of play: ${each.join(', ')}.`);
    }
    case 'deckShuffled':
      return plain(`The deck of ${event.deck.length + event.jokers} was shuffled.`);
    case 'cardDrawn': {
      const { side, units } = event.card;
      return sentence(side, sideName(view, side), `drew a card for ${counted(units, 'unit')}.`);
    }
    case 'jokerDrawn':
      return plain('The joker ended the turn.');
    case 'phasesSet':
      return plain(`${counted(event.phases, 'phase')}, on the chart ${event.chart}.`);
    case 'phaseBegan':
      return sentence(null, `Phase ${event.phase}:`, `${names(event.order)}.`);
    case 'declared': {
      // On a real table, only what has to be resolved is news.
      if (!hasBoard(view) && !event.order.bout && !event.order.secret) return null;
      const text = `declared: ${describeDeclaration(view, event.order)}.`;
      return sentence(event.side, unitName(view, event.unit), text);
    }
    case 'phaseClosed':
      return hasBoard(view)
        ? plain(`The orders of phase ${event.phase} were carried out together.`)
        : null;
  }
}
