import type { Draft } from 'immer';
import { sum } from '../../dice/roll';
import type { BattleState } from '../state';
import type { SequenceEvent } from './events';
import { memoryOf } from './memory';

/** Every unit may act again, and the sequence forgets what belonged to the last turn. */
export function recordNewTurn(draft: Draft<BattleState>): void {
  const { sequence } = draft;
  refresh(draft);
  if (sequence.kind === 'individual') sequence.current = null;
  if (sequence.kind === 'cards') sequence.drawn = [];
  if (sequence.kind === 'phased') Object.assign(sequence, { phase: 0, waiting: [], declared: [] });
}

function refresh(draft: Draft<BattleState>): void {
  for (const unit of Object.values(draft.units)) unit.acted = false;
}

export function recordSequence(draft: Draft<BattleState>, event: SequenceEvent): void {
  switch (event.type) {
    case 'sequenceChanged':
      draft.sequence = event.sequence;
      break;
    case 'unitBegan':
      draft.acting = event.side;
      if (draft.sequence.kind === 'individual') draft.sequence.current = event.unit;
      break;
    case 'initiativeThrown':
      memoryOf(draft, 'individual').rolls[event.key] = sum(event.dice);
      break;
    case 'ranked':
      memoryOf(draft, 'individual').ranking = event.ranking;
      break;
    case 'deckShuffled':
      Object.assign(memoryOf(draft, 'cards'), { deck: event.deck, jokers: event.jokers });
      break;
    case 'cardDrawn': {
      const { card } = event;
      const cards = memoryOf(draft, 'cards');
      const at = cards.deck.findIndex((one) => one.side === card.side && one.units === card.units);
      cards.deck.splice(at, 1);
      cards.drawn.push(card);
      draft.acting = card.side;
      refresh(draft);
      break;
    }
    case 'phasesSet':
      Object.assign(memoryOf(draft, 'phased'), { phases: event.phases, schedule: event.schedule });
      break;
    case 'phaseBegan': {
      const { phase, order: waiting } = event;
      Object.assign(memoryOf(draft, 'phased'), { phase, waiting, declared: [], closed: false });
      refresh(draft);
      break;
    }
    case 'declared': {
      const phased = memoryOf(draft, 'phased');
      phased.waiting = phased.waiting.filter((unit) => unit !== event.unit);
      phased.declared.push(event.order);
      break;
    }
    case 'phaseClosed':
      memoryOf(draft, 'phased').closed = true;
      break;
    case 'surprised':
    case 'jokerDrawn':
      break;
  }
}
