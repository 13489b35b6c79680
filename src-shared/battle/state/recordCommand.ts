import { assertDefined } from '../../util/result';
import { handKey } from './cards';
import { type CommandEvent } from './command';
import { Draft } from './draft';
import { isIn } from './forces';
import { isStanding } from './units';

// What the events of command write. As in `record.ts`, this is part of the file format.

export function recordCommand(draft: Draft, event: CommandEvent): void {
  const { state } = draft;
  switch (event.type) {
    case 'forceMarked':
      for (const unit of Object.values(state.units).filter(isStanding)) {
        const { id, markers } = unit;
        if (!isIn(event.force, unit) || markers.includes(event.marker) === event.on) continue;
        draft.unit({ unit: id }).markers = event.on
          ? [...markers, event.marker]
          : markers.filter((one) => one !== event.marker);
      }
      break;
    case 'countersReset': {
      const isReset = (key: string): boolean =>
        event.counters.some((id) => key.startsWith(`${id} `));
      state.counters = Object.fromEntries(
        Object.entries(state.counters ?? {}).filter(([key]) => !isReset(key)),
      );
      break;
    }
    case 'held':
      for (const unit of event.units) draft.unit({ unit }).held = event.hold;
      break;
    case 'granted':
      if (event.onward) draft.unit(event).onward = event.onward;
      else delete draft.unit(event).onward;
      break;
    case 'readied': {
      const unit = draft.unit(event);
      Object.assign(unit, { onward: event.onward, acted: false, repeats: (unit.repeats ?? 0) + 1 });
      delete unit.mayJoin;
      if (event.onward.is === 'again') delete unit.movedFrom;
      break;
    }
    case 'calledUp': {
      const unit = draft.unit(event);
      unit.arrival = { ...assertDefined(unit.arrival, 'a unit yet to come on'), turn: state.turn };
      break;
    }
    case 'discarded':
      state.discards = { ...state.discards, [event.key]: event.gone };
      break;
    case 'handChanged':
      state.hands = { ...state.hands, [handKey(event.deck, event.side)]: event.cards };
      break;
    case 'claimed':
      state.claims = [...(state.claims ?? []), event.claim];
      break;
    case 'grouped':
    case 'limitReached':
      break;
  }
}
