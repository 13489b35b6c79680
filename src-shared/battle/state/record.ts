// Saved battles are rebuilt from their events, so what an event writes is part of the file format.
// Nothing is decided here: a rule works out its result first, and puts that in the event.
import { hpLeft, partyHp, type Member } from '../../rules/schema/party';
import { shallowCopy } from '../../util/copy';
import { assertDefined } from '../../util/result';
import { isCommandEvent } from './command';
import { Draft, withoutFirst } from './draft';
import {
  isOverruleEvent,
  isPartyEvent,
  isSequenceEvent,
  type BattleEvent,
  type EventOf,
  type OverruleEvent,
  type PartyEvent,
} from './events';
import { recordCommand } from './recordCommand';
import { recordNewTurn, recordOrdered, recordSequence } from './recordSequence';
import type { Baseline, BattleState, Plot, Unit } from './state';
import { gunOf } from './units';

export function afterEvents(before: BattleState, events: readonly BattleEvent[]): BattleState {
  if (events.length === 0) return before;
  const draft = new Draft(before);
  for (const event of events) record(draft, event);
  return draft.state;
}

function record(draft: Draft, event: BattleEvent): void {
  const { state } = draft;
  if (isSequenceEvent(event)) return recordSequence(draft, event);
  if (isCommandEvent(event)) return recordCommand(draft, event);
  if (isPartyEvent(event)) return recordParty(draft.unit(event), event);
  if (isOverruleEvent(event)) return recordOverrule(draft, event);
  switch (event.type) {
    case 'turnBegan':
      state.turn = event.turn;
      recordNewTurn(draft);
      break;
    case 'initiativeRolled':
      draft.sequence(state.sequence.kind === 'stages' ? 'stages' : 'side').first = event.winner;
      break;
    case 'sideBegan':
      state.acting = event.side;
      break;
    case 'seated':
      state.seats = [...state.seats];
      state.seats[event.side] = event.seat;
      break;
    case 'arrived':
      Object.assign(draft.unit(event), { at: event.square, arrival: null });
      break;
    case 'activated':
      draft.unit(event).acted = true;
      recordOrdered(draft, event.unit);
      break;
    case 'revealed': {
      const unit = draft.unit(event);
      delete unit.concealed;
      if (event.dummy) Object.assign(unit, { removed: true, sp: 0, at: null, markers: [] });
      break;
    }
    case 'stoodReady':
      draft.unit(event).mayJoin = { from: event.from };
      break;
    case 'joinedAttack':
      delete draft.unit(event).mayJoin;
      break;
    case 'exited':
      Object.assign(draft.unit(event), { at: null, exited: true });
      break;
    case 'moved': {
      const unit = Object.assign(draft.unit(event), {
        at: event.path.at(-1),
        facing: event.facing,
      });
      if (event.remembered) unit.movedFrom ??= event.from;
      break;
    }
    case 'turned':
      draft.unit(event).facing = event.facing;
      break;
    case 'objectiveTaken':
      state.objectives = state.objectives.map((one) =>
        one.square === event.square ? shallowCopy(one, { holder: event.side }) : one,
      );
      break;
    case 'spLost':
      draft.unit(event).sp -= event.sp;
      break;
    case 'spRegained':
      draft.unit(event).sp += event.sp;
      break;
    case 'counted':
      state.counters = { ...state.counters, [event.key]: event.to };
      break;
    case 'destroyed':
      Object.assign(draft.unit(event), { at: null, markers: [] });
      break;
    case 'marked':
    case 'unmarked': {
      const unit = draft.unit(event);
      const others = unit.markers.filter((marker) => marker !== event.marker);
      unit.markers = event.type === 'marked' ? [...others, event.marker] : others;
      break;
    }
    case 'plotted':
      state.plots = [...state.plots, assertDefined(event.plot, 'a plot that is not hidden')];
      break;
    case 'plotCancelled':
      state.plots = plotsLeft(state.plots, event);
      break;
    case 'shotFell': {
      const { turn, source, square: aim } = event.plot;
      const square = event.shot === 'onTarget' ? aim : event.square;
      // Plots land in the order in which they are listed.
      state.plots = withoutFirst(state.plots, (plot) => plot.turn === turn);
      if (source.kind === 'gun') draft.unit(source).lastHit = square ? { square, turn } : null;
      break;
    }
    case 'rulesChanged':
      state.ruleset = event.ruleset;
      break;
    case 'ended':
      Object.assign(state, { verdict: event.verdict, acting: null });
      delete state.claims;
      break;
    case 'reasoned':
    case 'fellBack':
    case 'haltedShort':
    case 'lapsed':
    case 'struck':
    case 'rolledOn':
    case 'chose':
    case 'blocked':
    case 'rallied':
      break;
  }
}

function plotsLeft(plots: Plot[], { gun, plot }: EventOf<'plotCancelled'>): Plot[] {
  if (!plot) return plots.filter((one) => gunOf(one) !== gun);
  return withoutFirst(plots, (one) => JSON.stringify(one) === JSON.stringify(plot));
}

function recordStrength(unit: Unit, sp: number, baseline: Baseline): void {
  delete unit.granted;
  Object.assign(unit, { sp }, baseline);
}

function recordParty(unit: Unit, event: PartyEvent): void {
  const members = (): Member[] => {
    const party = assertDefined(unit.party, `a party in ${unit.id}`);
    unit.party = { ...party, members: party.members.map((member) => ({ ...member })) };
    return unit.party.members;
  };
  const memberOf = ({ member }: { member: string }): Member =>
    assertDefined(
      members().find(({ id }) => id === member),
      `member ${member}`,
    );

  switch (event.type) {
    case 'wounded':
      memberOf(event).wounds += event.hp;
      break;
    case 'spellCast':
      memberOf(event).spent += event.magicDice;
      break;
    case 'healed':
      memberOf(event).wounds -= event.hp;
      memberOf(event).spent -= event.magicDice;
      recordStrength(unit, unit.sp + event.hp, event.baseline);
      break;
    case 'joined':
      members().push(event.member);
      unit.sp += hpLeft(event.member);
      unit.startSp += hpLeft(event.member);
      break;
    case 'partyBrought': {
      const { name, party } = event;
      Object.assign(unit, { name, party });
      recordStrength(unit, partyHp(party), { startSp: partyHp(party) });
      break;
    }
    case 'rescaled':
      recordStrength(unit, event.sp, { startSp: event.startSp });
  }
}

function recordOverrule(draft: Draft, event: OverruleEvent): void {
  const { state } = draft;
  switch (event.type) {
    case 'amended': {
      const unit = draft.unit(event);
      const { sp = unit.sp, arrives, at, ...plain } = event.changes;
      const { arrival } = Object.assign(unit, plain);
      recordStrength(unit, sp, event.baseline);
      if (arrival) unit.arrival = { turn: arrives ?? arrival.turn, square: at ?? arrival.square };
      else if (at) unit.at = at;
      break;
    }
    case 'added':
      draft.put(event.recruit);
      break;
    case 'removed': {
      const unit = draft.unit(event);
      if (event.secretOf !== undefined) unit.neverCame = true;
      Object.assign(unit, { removed: true, sp: 0, at: null, arrival: null, markers: [] });
      delete unit.party;
      break;
    }
    case 'objectiveAwarded': {
      const objective = assertDefined(state.objectives[event.index], 'an objective');
      state.objectives = state.objectives.with(event.index, { ...objective, holder: event.holder });
      break;
    }
    case 'turnRestarted': {
      const { sequence, charts = state.ruleset.charts } = event;
      state.ruleset = { ...state.ruleset, sequence, charts };
      recordNewTurn(draft);
      break;
    }
    case 'resumed':
      state.verdict = null;
      break;
    case 'noted':
    case 'retaken':
      break;
  }
}
