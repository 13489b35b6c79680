import { type Draft, Immer } from 'immer';
import { known } from '../result';
import type { BattleEvent } from './events';
import { isOverruleEvent } from './overrule/events';
import { recordOverrule } from './overrule/record';
import { isPartyEvent } from './party/events';
import { recordParty } from './party/record';
import { isSequenceEvent } from './sequence/events';
import { memoryOf } from './sequence/memory';
import { recordNewTurn, recordSequence } from './sequence/record';
import type { BattleState, Unit } from './state';
import { isUmpireEvent } from './umpire/events';
import { recordUmpired } from './umpire/record';

/** Freezing would walk the whole ruleset for every new battle. */
const immer = new Immer({ autoFreeze: false });

/**
 * Saved battles are rebuilt from their events, so what an event writes is part of the file format.
 * Nothing is decided here: a rule works out its result first, and puts that in the event.
 */
export function afterEvents(state: BattleState, events: readonly BattleEvent[]): BattleState {
  // One draft for each, so that no event is changed in place by a later one.
  return events.reduce(
    (before, event) => immer.produce(before, (draft) => void record(draft, event)),
    state,
  );
}

function record(draft: Draft<BattleState>, event: BattleEvent): void {
  const unitOf = ({ unit }: { unit: string }): Unit => known(draft.units[unit], `unit ${unit}`);

  if (isSequenceEvent(event)) return recordSequence(draft, event);
  if (isPartyEvent(event)) return recordParty(unitOf(event), event);
  if (isUmpireEvent(event)) return recordUmpired(draft, event);
  if (isOverruleEvent(event)) return recordOverrule(draft, event);
  switch (event.type) {
    case 'turnBegan':
      draft.turn = event.turn;
      draft.acting = null;
      recordNewTurn(draft);
      break;
    case 'initiativeRolled':
      memoryOf(draft, 'side').first = event.winner;
      break;
    case 'sideBegan':
      draft.acting = event.side;
      break;
    case 'seated':
      draft.seats[event.side] = event.seat;
      break;
    case 'arrived':
      Object.assign(unitOf(event), { at: draft.umpired ? null : event.square, arrival: null });
      break;
    case 'activated':
      unitOf(event).acted = true;
      break;
    case 'moved':
      Object.assign(unitOf(event), { at: event.path.at(-1), facing: event.facing });
      break;
    case 'turned':
      unitOf(event).facing = event.facing;
      break;
    case 'objectiveTaken':
      for (const objective of draft.objectives) {
        if (objective.square === event.square) objective.holder = event.side;
      }
      break;
    case 'spLost':
      unitOf(event).sp -= event.sp;
      break;
    case 'destroyed':
      Object.assign(unitOf(event), { at: null, markers: [] });
      break;
    case 'marked':
      unitOf(event).markers.push(event.marker);
      break;
    case 'unmarked':
      unitOf(event).markers = unitOf(event).markers.filter((marker) => marker !== event.marker);
      break;
    case 'plotted':
      draft.plots.push(known(event.plot, 'a plot that is not hidden'));
      break;
    case 'plotCancelled':
      draft.plots = draft.plots.filter(
        ({ source }) => source.kind !== 'gun' || source.unit !== event.unit,
      );
      break;
    case 'shotFell': {
      const { plot, square } = event;
      // Plots land in the order in which they are listed.
      draft.plots.splice(
        draft.plots.findIndex(({ turn }) => turn === plot.turn),
        1,
      );
      if (plot.source.kind === 'gun') {
        unitOf(plot.source).lastHit = square === null ? null : { square, turn: plot.turn };
      }
      break;
    }
    case 'rulesChanged':
      draft.ruleset = event.ruleset;
      break;
    case 'ended':
      draft.verdict = event.verdict;
      draft.acting = null;
      break;
    case 'reasoned':
    case 'haltedShort':
    case 'lapsed':
    case 'struck':
    case 'blocked':
    case 'rallied':
      break;
  }
}
