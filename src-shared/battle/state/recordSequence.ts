import { sum } from '../../util/lists';
import { Draft, withoutFirst } from './draft';
import type { SequenceEvent } from './events';

// What the events of the turn write. As in `record.ts`, this is part of the file format.

/** A hold for a whole turn outlasts this, and so does what a unit was granted and has yet to use. */
function readyAll(draft: Draft): void {
  for (const { id, acted, held, onward } of Object.values(draft.state.units)) {
    if (!acted && !held && !onward) continue;
    const unit = draft.unit({ unit: id });
    unit.acted = false;
    if (unit.mayJoin) delete unit.mayJoin;
    if (held && (held.turn ?? -1) < draft.state.turn) delete unit.held;
    if (onward && (acted || onward.is)) delete unit.onward;
  }
}

function forgetTurn(draft: Draft): void {
  for (const { id, movedFrom, repeats, onward } of Object.values(draft.state.units)) {
    if (!(movedFrom ?? repeats ?? onward)) continue;
    const unit = draft.unit({ unit: id });
    delete unit.movedFrom;
    delete unit.repeats;
    delete unit.onward;
  }
}

/** A card in play counts each unit that has an order. */
export function recordOrdered(draft: Draft, unit: string): void {
  const { sequence } = draft.state;
  const card = sequence.kind === 'stages' && sequence.card;
  if (card && !card.ordered.includes(unit))
    draft.sequence('stages').card = { ...card, ordered: [...card.ordered, unit] };
}

/** Every unit may act again, and the sequence forgets what belonged to the last turn. */
export function recordNewTurn(draft: Draft): void {
  const { kind } = draft.state.sequence;
  draft.state.acting = null;
  readyAll(draft);
  forgetTurn(draft);
  if (kind === 'stages')
    Object.assign(draft.sequence(kind), { go: -1, card: null, declared: [], closed: false });
  if (kind === 'individual') draft.sequence(kind).current = null;
  if (kind === 'cards') draft.sequence(kind).drawn = [];
  if (kind === 'phased')
    Object.assign(draft.sequence(kind), { phase: 0, waiting: [], declared: [] });
}

export function recordSequence(draft: Draft, event: SequenceEvent): void {
  const { state } = draft;
  switch (event.type) {
    case 'sequenceChanged':
      state.sequence = event.sequence;
      break;
    case 'unitBegan':
      state.acting = event.side;
      if (state.sequence.kind === 'individual') draft.sequence('individual').current = event.unit;
      break;
    case 'initiativeThrown': {
      const memory = draft.sequence('individual');
      memory.rolls = { ...memory.rolls, [event.key]: sum(event.dice) };
      break;
    }
    case 'ranked':
      draft.sequence('individual').ranking = event.ranking;
      break;
    case 'deckShuffled':
      Object.assign(draft.sequence('cards'), { deck: event.deck, jokers: event.jokers });
      break;
    case 'cardDrawn': {
      const { card } = event;
      const cards = draft.sequence('cards');
      cards.deck = withoutFirst(
        cards.deck,
        (one) => one.side === card.side && one.units === card.units,
      );
      cards.drawn = [...cards.drawn, card];
      state.acting = card.side;
      readyAll(draft);
      break;
    }
    case 'phasesSet':
      Object.assign(draft.sequence('phased'), { phases: event.phases, schedule: event.schedule });
      break;
    case 'phaseBegan': {
      const { phase, order: waiting } = event;
      Object.assign(draft.sequence('phased'), { phase, waiting, declared: [], closed: false });
      readyAll(draft);
      break;
    }
    case 'declared': {
      const memory = draft.sequence(state.sequence.kind === 'stages' ? 'stages' : 'phased');
      if (memory.kind === 'phased')
        memory.waiting = withoutFirst(memory.waiting, (unit) => unit === event.unit);
      memory.declared = [...memory.declared, event.order];
      recordOrdered(draft, event.unit);
      break;
    }
    case 'phaseClosed':
      draft.sequence('phased').closed = true;
      break;
    case 'stagesSet':
      Object.assign(draft.sequence('stages'), { stages: event.stages, first: event.first });
      break;
    case 'stageBegan': {
      const memory = draft.sequence('stages');
      const cards = event.go === memory.go ? memory.cards : 0;
      Object.assign(memory, {
        go: event.go,
        cards,
        ...(memory.closed && { declared: [], closed: false }),
      });
      if (!event.keepsCard) memory.card = null;
      state.acting = event.side;
      readyAll(draft);
      break;
    }
    case 'cardPlayed':
      Object.assign(draft.sequence('stages'), { card: event.card }).cards++;
      state.acting = event.card.force.side;
      break;
    case 'stageClosed':
      draft.sequence('stages').closed = true;
      break;
    case 'surprised':
    case 'jokerDrawn':
      break;
  }
}
