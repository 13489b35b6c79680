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
import type { Plot, Situation } from '../../battle/state/state';
import { gunOf, strengthWord } from '../../battle/state/units';
import type { View } from '../../battle/view';
import { describeChange } from '../../combat/pool';
import { describeFacing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { meansNothing } from '../../rules/effectWords';
import type { Side } from '../../rules/schema/side';
import { nameIn, sum } from '../../util/lists';
import { capitalised, inSentence, listed } from '../../util/words';
import { carriedWith, isToldWithAnother } from '../together';
import { isPassedOver, tellCommand, tellCounter } from './command';
import {
  describeBlocked,
  describeLoss,
  describeMarking,
  endOfBlow,
  followsRally,
  withResultsByUnit,
  type InContext,
} from './fights';
import {
  aboutBattle,
  aboutSide,
  joinClauses,
  sentence,
  unitName,
  type Clause,
  type Line,
} from './line';
import { isMomentRun, tellMoment } from './moments';
import { tellOverrule } from './overrules';
import { tellParty } from './parties';
import { tellSequence } from './sequences';
import { tellVerdict } from './verdicts';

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
): Clause | Line | (Clause | Line)[] | null {
  const { event } = context;
  if (isMomentRun(event)) return tellMoment(view, event, context, hasBoard(view));
  if (isSequenceEvent(event)) return tellSequence(view, event);
  if (isCommandEvent(event)) return tellCommand(view, { ...context, event });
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
      const { side = null, placedAs } = view.units[event.unit] ?? {};
      const base = placedAs ? ` (${blankName({ id: event.unit }).toLowerCase()})` : '';
      return event.dummy
        ? sentence(side, blankName({ id: event.unit }), `${where.trim()} was a dummy.`.trim())
        : did(event, `came into view${where}${base}`);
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
      // It has just been told to hold.
      if (
        context.events.some(
          (one) => isMomentRun(one) && event.reason.startsWith(`${one.working.table}: `),
        )
      )
        return null;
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
      return tellCounter(view, { ...context, event });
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
    case 'ended':
      return tellVerdict(view, event.verdict);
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
    if (!open[0]) return;
    const { unit, force } = open[0];
    const { side, subject } = force ?? {
      side: view.units[unit]?.side ?? null,
      subject: unitName(view, unit),
    };
    const text = joinClauses(open) || idle;
    lines.push(sentence(side, subject, `${text}.`));
    open = [];
  };

  // In a phase every unit has said what it will do, so standing still is no news.
  const together = events.some(({ type }) => type === 'phaseClosed' || type === 'stageClosed');
  const ordered = withResultsByUnit(events.filter((_, at) => !isToldWithAnother(events, at)));
  for (const [at, event] of ordered.entries()) {
    if (together && event.type === 'activated') continue;
    if (!hasBoard(view) && goesWithoutSaying(event)) continue;
    const context = { event, events: ordered, at };
    if (isPassedOver(context)) continue;
    for (const told of [tell(view, context, events) ?? []].flat()) {
      if (!('unit' in told) || told.unit !== open[0]?.unit) close();
      if ('unit' in told) open.push(told);
      else lines.push(told);
      if ('unit' in told && told.closes) close();
    }
  }
  close();
  return lines;
}
