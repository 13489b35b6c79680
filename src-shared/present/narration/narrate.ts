import { hasBoard } from '../../battle/battlefield/battlefields';
import { BARE_NAMES, OFF_BOARD_FIRE } from '../../battle/fighting/context';
import { describeLanding } from '../../battle/fighting/fallOfShot';
import { isCommandEvent } from '../../battle/state/command';
import {
  isOverruleEvent,
  isPartyEvent,
  isSequenceEvent,
  type BattleEvent,
  type EventOf,
} from '../../battle/state/events';
import { blankName } from '../../battle/state/fog';
import type { Plot, Situation, Verdict } from '../../battle/state/state';
import { gunOf, sideName, strengthWord } from '../../battle/state/units';
import type { View } from '../../battle/view';
import { describeChange } from '../../combat/pool';
import { describeFacing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { meansNothing } from '../../rules/effectWords';
import type { Side } from '../../rules/schema/side';
import { nameIn, sum } from '../../util/lists';
import { capitalised, inSentence, listed, present } from '../../util/words';
import { ownerOf } from '../counters';
import { carriedWith, isToldWithAnother } from '../together';
import { tellCommand, tellMoment } from './command';
import {
  describeBlocked,
  describeLoss,
  describeMarking,
  endOfBlow,
  followsRally,
  withResultsByUnit,
  type InContext,
} from './fights';
import { aboutBattle, aboutSide, sentence, unitName, type Clause, type Line } from './line';
import { tellOverrule } from './overrules';
import { tellParty } from './parties';
import { tellSequence } from './sequences';

/** `Blue wins`, `Romans win` or `A draw`. */
export function describeWinner(view: Situation, { winner }: Verdict): string {
  if (winner === null) return 'A draw';
  const name = sideName(view, winner);
  return `${name} ${/[^isu]s$/.test(name) ? 'win' : 'wins'}`;
}

export function describeVerdict(view: Situation, { winner, reason, why }: Verdict): string {
  if (reason === 'condition')
    return winner === null ? `${why}: both sides at once, with equal losses.` : `${why}.`;
  if (why !== undefined)
    return `${why} ended the battle. ${describeVerdict(view, { winner, reason })}`;
  if (winner === null) {
    return reason === 'bothBroken'
      ? 'Both armies broke, with equal losses.'
      : 'Time ran out with objectives and losses even.';
  }
  const victor = sideName(view, winner);
  if (reason === 'broken') return `${victor} broke the enemy.`;
  if (reason === 'bothBroken') return `Both armies broke, but ${victor} lost the smaller share.`;
  if (reason === 'objectives') return `${victor} held more objective points when time ran out.`;
  return `${victor} had lost the smaller share when time ran out.`;
}

export function combatantName(
  view: Situation,
  event: EventOf<'struck'>,
  role: 'striker' | 'target',
): string {
  const { unit } = event[role];
  if (unit !== null || event.attack === 'plannedFire') return unitName(view, unit);
  return (role === 'striker') === event.reply ? BARE_NAMES.defender : BARE_NAMES.attacker;
}

/** What the striker did, and to whom: `shot at Militia`. */
export function describeStrike(view: Situation, event: EventOf<'struck'>): string {
  const verbs = {
    melee: 'attacked',
    shooting: 'shot at',
    bombardment: 'bombarded',
    plannedFire: event.striker.unit === null ? 'fell on' : 'shelled',
  };
  const name = combatantName(view, event, 'target');
  const target = event.target.unit === null ? name.toLowerCase() : name;
  return `${event.reply ? 'struck back at' : verbs[event.attack]} ${target}`;
}

export function describeFall(view: Situation, { plot, square, shot }: EventOf<'shotFell'>): string {
  if (shot) return describeLanding(view, plot, shot);
  const aimed = `${plot.source.kind === 'gun' ? 'fired on' : 'was aimed at'} ${plot.square}`;
  if (square === null) return `${aimed}, but the shot was lost`;
  return square === plot.square ? `hit ${square}` : `${aimed} and hit ${square}`;
}

const MOVES = {
  order: 'moved',
  advance: 'advanced',
  retire: 'retired',
  retreat: 'retreated',
  carried: 'went along',
};

const UNIT_ACTION_NAMES = {
  melee: 'attack',
  shoot: 'shoot',
  bombard: 'bombard',
  plan: 'plan fire',
  rally: 'rally',
  leave: 'leave the board',
};

const WINS = {
  broken: 'broke the enemy and won.',
  bothBroken: 'won on the smaller share of losses when both armies broke.',
  objectives: 'won on objective points when time ran out.',
  losses: 'won on the smaller share of losses when time ran out.',
};

function describeAim({ square, turn }: Plot): string {
  return `on ${square} for turn ${turn}`;
}

function did({ unit }: { unit: string }, text: string): Clause {
  return { unit, text };
}

/** A blow or a shot ends its unit's sentence. One that no unit made has a sentence of its own. */
function closing(unit: string | null, side: Side, name: string, text: string): Clause | Line {
  return unit === null ? sentence(side, name, `${text}.`) : { unit, text, closes: true };
}

function tellCounter(
  view: Situation,
  { counter: id, unit, side, command, from, to }: EventOf<'counted'>,
): Line {
  const { name = id, of = 'unit' } = view.ruleset.counters.find((one) => one.id === id) ?? {};
  const text = `${name} ${to < from ? 'fell' : 'rose'} to ${to}.`;
  const owner = ownerOf(view, of, { unit: view.units[unit ?? ''] ?? null, side, command });
  return owner ? sentence(side, `${owner}:`, text) : aboutBattle(text);
}

/** `rolled on Nerve`. */
export function describeHandRoll({ working }: EventOf<'rolledOn'>): string {
  return `rolled on ${working.table}`;
}

/** Where attacks combine, a unit's go may begin beside another's, and only `stoodReady` means a hold. */
function tellsHoldsApart({ ruleset }: Situation): boolean {
  return ruleset.movement.combine.length > 0;
}

/** `all` are the events as they happened, with the moves of commanders that were carried. */
function tell(
  view: Situation,
  context: InContext,
  all: readonly BattleEvent[],
): Clause | Line | null {
  const { event } = context;
  if (isSequenceEvent(event)) return tellSequence(view, event);
  if (isCommandEvent(event)) return tellCommand(view, event);
  if (isPartyEvent(event)) return tellParty(view, event);
  if (isOverruleEvent(event)) return tellOverrule(view, event);
  switch (event.type) {
    case 'turnBegan':
      return { kind: 'heading', side: null, subject: '', text: `Turn ${event.turn}` };
    case 'initiativeRolled': {
      const [low, high] = event.dice.map(sum).sort((a, b) => a - b);
      if (event.winner === null) return aboutBattle(`Both sides rolled ${high} for initiative.`);
      return aboutSide(view, event.winner, `won the initiative, ${high} to ${low}.`);
    }
    case 'sideBegan':
      return aboutSide(view, event.side, 'to act.');
    case 'seated': {
      const commander = event.seat ? `the computer (${event.seat.player})` : 'a person';
      return aboutSide(view, event.side, `passed to ${commander}.`);
    }
    case 'reasoned':
      return { kind: 'aside', side: event.side, subject: '', text: event.text };
    case 'arrived':
      return did(event, event.square ? `came on at ${event.square}` : 'came on');
    case 'activated':
      return tellsHoldsApart(view) ? null : did(event, '');
    case 'revealed': {
      const where = event.square ? ` at ${event.square}` : '';
      const side = view.units[event.unit]?.side ?? null;
      return event.dummy
        ? sentence(side, blankName({ id: event.unit }), `${where.trim()} was a dummy.`.trim())
        : did(event, `came into view${where}`);
    }
    case 'stoodReady':
      return did(event, '');
    case 'joinedAttack':
      return did(event, `joined the attack of ${unitName(view, event.leader)}`);
    case 'exited':
      return did(event, `marched off the ${hasBoard(view) ? 'board' : 'table'}`);
    case 'moved': {
      const riders = listed(carriedWith(all, event).map((id) => inSentence(unitName(view, id))));
      const to = event.path.at(-1) ?? event.from;
      return did(event, `${MOVES[event.cause]} to ${to}${riders && ` with ${riders}`}`);
    }
    case 'fellBack': {
      const far = event.squares > 1 ? ` ${event.squares} ${gridOf(view.board).words[1]}` : '';
      return did(event, `${MOVES[event.kind]}${far}`);
    }
    case 'haltedShort':
      return did(event, `stopped short of ${event.square}`);
    case 'lapsed': {
      const why = event.reason.replace(/^./, (letter) => letter.toLowerCase());
      return did(event, `could no longer ${UNIT_ACTION_NAMES[event.deed]} (${why})`);
    }
    case 'turned':
      return did(event, `turned to face ${describeFacing(event.facing)}`);
    case 'objectiveTaken': {
      const objective = view.objectives.find(({ square }) => square === event.square);
      return did(event, `took ${inSentence(objective?.name ?? event.square)}`);
    }
    case 'struck': {
      const { unit, side } = event.striker;
      const text = describeStrike(view, event) + endOfBlow(view, { ...context, event });
      return closing(unit, side, combatantName(view, event, 'striker'), text);
    }
    case 'spLost':
      return did(event, describeLoss(view, { ...context, event }));
    case 'rolledOn': {
      if (event.moment) return tellMoment(view, event);
      const result = meansNothing(event.result) ? 'No effect' : event.result.replace(/\.$/, '');
      const text = `${describeHandRoll(event)}: ${result}`;
      return event.unit === null
        ? aboutBattle(`${capitalised(text)}.`)
        : { unit: event.unit, text, closes: true };
    }
    case 'chose':
      return { unit: event.unit, text: `chose ${event.text}`, closes: true };
    case 'spRegained':
      return did(event, `regained ${event.sp} ${strengthWord(view, event.unit)}`);
    case 'counted':
      return tellCounter(view, event);
    case 'destroyed':
      return did(event, 'left the field');
    case 'marked':
      return did(event, describeMarking(view, { ...context, event }));
    case 'unmarked':
      if (followsRally(view, { ...context, event })) return null;
      return did(event, `shed the ${nameIn(view.ruleset.markers, event.marker)} marker`);
    case 'blocked':
      return did(event, describeBlocked(context));
    case 'rallied':
      return did(event, event.success ? 'rallied' : 'failed to rally');
    case 'plotted':
      return did(event, `planned fire ${event.plot ? describeAim(event.plot) : 'in secret'}`);
    case 'plotCancelled': {
      const { gun, side, plot } = event;
      if (gun === null) {
        const aim = plot ? `${describeAim(plot)} ` : '';
        return sentence(side, OFF_BOARD_FIRE, `${aim}was called off.`);
      }
      const text = 'lost the fire plan';
      return hasBoard(view) ? { unit: gun, text } : sentence(side, unitName(view, gun), `${text}.`);
    }
    case 'shotFell': {
      const { plot, pool, shot } = event;
      if (shot)
        return sentence(plot.side, unitName(view, gunOf(plot)), `${describeFall(view, event)}.`);
      const reasons = pool.modifiers.map((one) => `${one.label} ${describeChange(one)}`);
      const text =
        describeFall(view, event) + (reasons.length > 0 ? ` (${reasons.join(', ')})` : '');
      return closing(gunOf(plot), plot.side, OFF_BOARD_FIRE, text);
    }
    case 'rulesChanged':
      return aboutBattle(`The rules changed to ${event.ruleset.name}.`);
    case 'ended': {
      const { winner, reason, why } = event.verdict;
      if (winner !== null && reason === 'condition') return aboutSide(view, winner, `won: ${why}.`);
      return winner === null || reason === 'even' || reason === 'condition'
        ? aboutBattle(`A draw. ${describeVerdict(view, event.verdict)}`)
        : aboutSide(view, winner, WINS[reason]);
    }
  }
}

/** On a real table the players see the moves for themselves, so only what must be resolved is news. */
function goesWithoutSaying(event: BattleEvent): boolean {
  if (event.type !== 'declared') return event.type === 'phaseClosed';
  const { deed, stated, secret } = event.order;
  return !(deed ?? stated ?? secret);
}

/** Events as plain sentences. Pass them through `eventsFor` first, to keep secrets out. */
export function narrate(view: View, events: readonly BattleEvent[]): Line[] {
  const lines: Line[] = [];
  const idle = hasBoard(view) ? 'held' : 'had its go';
  let open: Clause[] = [];
  const close = (): void => {
    const unit = open[0]?.unit;
    if (unit === undefined) return;
    const text = listed(present(open.map((clause) => clause.text))) || idle;
    lines.push(sentence(view.units[unit]?.side ?? null, unitName(view, unit), `${text}.`));
    open = [];
  };

  // In a phase every unit has said what it will do, so standing still is no news.
  const together = events.some(({ type }) => type === 'phaseClosed' || type === 'stageClosed');
  const ordered = withResultsByUnit(events.filter((_, at) => !isToldWithAnother(events, at)));
  for (const [at, event] of ordered.entries()) {
    if (together && event.type === 'activated') continue;
    if (!hasBoard(view) && goesWithoutSaying(event)) continue;
    const told = tell(view, { event, events: ordered, at }, events);
    if (!told) continue;
    if ('unit' in told) {
      if (told.unit !== open[0]?.unit) close();
      open.push(told);
      if (told.closes) close();
    } else {
      close();
      lines.push(told);
    }
  }
  close();
  return lines;
}
