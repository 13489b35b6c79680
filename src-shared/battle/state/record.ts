import { type Draft, Immer } from 'immer';
import { type Member, hpLeft, partyHp } from '../../rules/schema/party';
import { sum } from '../../util/lists';
import { assertDefined } from '../../util/result';
import {
  type Amendment,
  type BattleEvent,
  type OverruleEvent,
  type PartyEvent,
  type SequenceEvent,
  type UmpireEvent,
  isOverruleEvent,
  isPartyEvent,
  isSequenceEvent,
  isUmpireEvent,
} from './events';
import { memoryOf } from './sequence';
import type { Baseline, BattleState, Unit } from './state';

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
  const unitOf = ({ unit }: { unit: string }): Unit =>
    assertDefined(draft.units[unit], `unit ${unit}`);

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
      draft.plots.push(assertDefined(event.plot, 'a plot that is not hidden'));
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

/** Every unit may act again, and the sequence forgets what belonged to the last turn. */
function recordNewTurn(draft: Draft<BattleState>): void {
  const { sequence } = draft;
  refresh(draft);
  if (sequence.kind === 'individual') sequence.current = null;
  if (sequence.kind === 'cards') sequence.drawn = [];
  if (sequence.kind === 'phased') Object.assign(sequence, { phase: 0, waiting: [], declared: [] });
}

function refresh(draft: Draft<BattleState>): void {
  for (const unit of Object.values(draft.units)) unit.acted = false;
}

function recordSequence(draft: Draft<BattleState>, event: SequenceEvent): void {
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

function recordParty(unit: Draft<Unit>, event: PartyEvent): void {
  const members = (): Member[] => assertDefined(unit.party, `a party in ${unit.id}`).members;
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

function recordUmpired({ barrages }: Draft<BattleState>, event: UmpireEvent): void {
  switch (event.type) {
    case 'barragePlanned':
      barrages.push(assertDefined(event.barrage, 'a barrage that is not hidden'));
      break;
    case 'barrageFell':
      assertDefined(barrages[event.index], 'a barrage').fell = event.shot;
      break;
    case 'barrageCancelled':
      barrages.splice(event.index, 1);
      break;
    case 'fellBack':
      break;
  }
}

function recordStrength(unit: Draft<Unit>, sp: number, baseline: Baseline): void {
  delete unit.granted;
  Object.assign(unit, { sp }, baseline);
}

function recordAmendment(unit: Draft<Unit>, changes: Amendment, baseline: Baseline): void {
  const { sp = unit.sp, arrives, at, ...plain } = changes;
  const { arrival } = unit;
  Object.assign(unit, plain);
  recordStrength(unit, sp, baseline);
  if (arrival) unit.arrival = { turn: arrives ?? arrival.turn, square: at ?? arrival.square };
  else if (at) unit.at = at;
}

function recordOverrule(draft: Draft<BattleState>, event: OverruleEvent): void {
  switch (event.type) {
    case 'amended':
      recordAmendment(
        assertDefined(draft.units[event.unit], `unit ${event.unit}`),
        event.changes,
        event.baseline,
      );
      break;
    case 'added':
      draft.units[event.unit] = event.recruit;
      break;
    case 'removed': {
      const unit = assertDefined(draft.units[event.unit], `unit ${event.unit}`);
      if (event.secretOf !== undefined) unit.neverCame = true;
      Object.assign(unit, { removed: true, sp: 0, at: null, arrival: null, markers: [] });
      delete unit.party;
      break;
    }
    case 'objectiveAwarded':
      assertDefined(draft.objectives[event.index], 'an objective').holder = event.holder;
      break;
    case 'turnRestarted':
      if (event.charts) draft.ruleset.charts = event.charts;
      draft.ruleset.sequence = event.sequence;
      draft.acting = null;
      recordNewTurn(draft);
      break;
    case 'resumed':
      draft.verdict = null;
      break;
    case 'noted':
    case 'retaken':
      break;
  }
}
