// Saved battles are rebuilt from their events, so what an event writes is part of the file format.
// Nothing is decided here: a rule works out its result first, and puts that in the event.
import { hpLeft, partyHp, type Member } from '../../rules/schema/party';
import { shallowCopy } from '../../util/copy';
import { sum } from '../../util/lists';
import { assertDefined } from '../../util/result';
import {
  isOverruleEvent,
  isPartyEvent,
  isSequenceEvent,
  type BattleEvent,
  type EventOf,
  type OverruleEvent,
  type PartyEvent,
  type SequenceEvent,
} from './events';
import { memoryOf, type MemoryOf, type SequenceState } from './sequence';
import type { Baseline, BattleState, Plot, Unit } from './state';
import { gunOf, unitById } from './units';

/**
 * A state in the making. It shares with the one before all that does not change, so replace a list
 * or a part and never change one in place. `unit` and `sequence` hand out copies that may be changed.
 */
class Draft {
  readonly state: BattleState;

  constructor(private readonly before: BattleState) {
    this.state = shallowCopy(before);
  }

  put(unit: Unit): Unit {
    const { state, before } = this;
    if (state.units === before.units) state.units = { ...before.units };
    return (state.units[unit.id] = shallowCopy(unit));
  }

  unit({ unit }: { unit: string }): Unit {
    return this.put(unitById(this.state, unit));
  }

  sequence<Kind extends SequenceState['kind']>(kind: Kind): MemoryOf<Kind> {
    return (this.state.sequence = { ...memoryOf(this.state, kind) });
  }
}

export function afterEvents(before: BattleState, events: readonly BattleEvent[]): BattleState {
  if (events.length === 0) return before;
  const draft = new Draft(before);
  for (const event of events) record(draft, event);
  return draft.state;
}

function withoutFirst<T>(items: readonly T[], matches: (item: T) => boolean): T[] {
  const at = items.findIndex(matches);
  if (at < 0) throw new Error('Expected something to take away');
  return items.toSpliced(at, 1);
}

function record(draft: Draft, event: BattleEvent): void {
  const { state } = draft;
  if (isSequenceEvent(event)) return recordSequence(draft, event);
  if (isPartyEvent(event)) return recordParty(draft.unit(event), event);
  if (isOverruleEvent(event)) return recordOverrule(draft, event);
  switch (event.type) {
    case 'turnBegan':
      state.turn = event.turn;
      recordNewTurn(draft);
      break;
    case 'initiativeRolled':
      draft.sequence('side').first = event.winner;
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
      break;
    case 'stoodReady':
      draft.unit(event).mayJoin = { from: event.from };
      break;
    case 'joinedAttack':
      delete draft.unit(event).mayJoin;
      break;
    case 'exited':
      Object.assign(draft.unit(event), { at: null, exited: true });
      break;
    case 'moved':
      Object.assign(draft.unit(event), { at: event.path.at(-1), facing: event.facing });
      break;
    case 'turned':
      draft.unit(event).facing = event.facing;
      break;
    case 'objectiveTaken':
      state.objectives = state.objectives.map((one) =>
        one.square === event.square ? { ...one, holder: event.side } : one,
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

function readyAll(draft: Draft): void {
  for (const { id, acted } of Object.values(draft.state.units)) {
    if (!acted) continue;
    const unit = draft.unit({ unit: id });
    unit.acted = false;
    if (unit.mayJoin) delete unit.mayJoin;
  }
}

/** Every unit may act again, and the sequence forgets what belonged to the last turn. */
function recordNewTurn(draft: Draft): void {
  const { kind } = draft.state.sequence;
  draft.state.acting = null;
  readyAll(draft);
  if (kind === 'individual') draft.sequence(kind).current = null;
  if (kind === 'cards') draft.sequence(kind).drawn = [];
  if (kind === 'phased')
    Object.assign(draft.sequence(kind), { phase: 0, waiting: [], declared: [] });
}

function recordSequence(draft: Draft, event: SequenceEvent): void {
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
      const phased = draft.sequence('phased');
      phased.waiting = withoutFirst(phased.waiting, (unit) => unit === event.unit);
      phased.declared = [...phased.declared, event.order];
      break;
    }
    case 'phaseClosed':
      draft.sequence('phased').closed = true;
      break;
    case 'surprised':
    case 'jokerDrawn':
      break;
  }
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
