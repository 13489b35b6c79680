import type { SequenceEvent } from '../../battle/state/events';
import type { Declaration } from '../../battle/state/sequence';
import type { Situation } from '../../battle/state/state';
import { describeFacing } from '../../grid/facing';
import { BARE_NUMBERS } from '../../rules/schema/order';
import { SEQUENCE_NAMES } from '../../rules/schema/sequence';
import { sum } from '../../util/lists';
import { counted, listed, present } from '../../util/words';
import { aboutBattle, aboutSide, sentence, unitName, type Line } from './line';

const ATTACKS = { melee: 'attack', shoot: 'shoot at', bombard: 'bombard' };

function describeUnitAction(view: Situation, { deed, stated, secret }: Declaration): string | null {
  if (secret) return 'plan fire in secret';
  if (!deed) return stated ? 'move or hold' : null;
  if (deed.kind === 'rally') return 'rally';
  if (deed.kind === 'leave') return 'leave the board';
  if (deed.kind === 'plan') return `plan fire on ${deed.square}`;
  const target = deed.target === BARE_NUMBERS ? 'an enemy' : unitName(view, deed.target);
  return `${ATTACKS[deed.kind]} ${target}`;
}

/** `move to C4 and attack Militia`. */
export function describeDeclaration(view: Situation, order: Declaration): string {
  const { to, facing } = order;
  const parts = present([to && `move to ${to}`, describeUnitAction(view, order)]);
  const isTurning = facing && view.ruleset.movement.facing;
  return listed(parts) || (isTurning ? `hold, facing ${describeFacing(facing)}` : 'hold');
}

export function tellSequence(view: Situation, event: SequenceEvent): Line | null {
  switch (event.type) {
    case 'sequenceChanged':
      return aboutBattle(`The turn sequence changed: ${SEQUENCE_NAMES[event.sequence.kind]}.`);
    case 'surprised':
      return aboutSide(view, event.side, 'began the turn surprised.');
    case 'unitBegan':
      return null;
    case 'initiativeThrown':
      return sentence(event.side, event.who, `rolled ${sum(event.dice)} for initiative.`);
    case 'ranked': {
      const each = event.ranking.map(({ unit, total }) => `${unitName(view, unit)} (${total})`);
      return aboutBattle(`Order of play: ${each.join(', ')}.`);
    }
    case 'deckShuffled':
      return aboutBattle(`The deck of ${event.deck.length + event.jokers} was shuffled.`);
    case 'cardDrawn': {
      const { side, units } = event.card;
      return aboutSide(view, side, `drew a card for ${counted(units, 'unit')}.`);
    }
    case 'jokerDrawn':
      return aboutBattle('The joker ended the turn.');
    case 'phasesSet':
      return aboutBattle(`${counted(event.phases, 'phase')}, on the chart ${event.chart}.`);
    case 'phaseBegan': {
      const names = event.order.map((id) => unitName(view, id));
      return sentence(null, `Phase ${event.phase}:`, `${names.join(', ')}.`);
    }
    case 'declared': {
      const text = `declared: ${describeDeclaration(view, event.order)}.`;
      return sentence(event.side, unitName(view, event.unit), text);
    }
    case 'stagesSet':
      return null;
    case 'stageBegan':
      return event.side === null ? null : aboutSide(view, event.side, `to act: ${event.name}.`);
    case 'cardPlayed': {
      const { force, name } = event.card;
      if (event.how === 'chosen' && force.side !== null)
        return aboutSide(view, force.side, `played ${name}.`);
      return sentence(force.side, 'The next card', `was ${name}.`);
    }
    case 'stageClosed':
      return aboutBattle('The orders were carried out together.');
    case 'phaseClosed':
      return aboutBattle(`The orders of phase ${event.phase} were carried out together.`);
  }
}
