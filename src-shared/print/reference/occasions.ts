import { audienceOf, concerns, outlivesUnit, possibleAt } from '../../battle/fighting/moments';
import type { Situation, Unit } from '../../battle/state/state';
import { sideName } from '../../battle/state/units';
import type { Deck } from '../../rules/schema/deck';
import type { Moment, MomentSubject } from '../../rules/schema/moment';
import type { OrderPart } from '../../rules/schema/order';
import type { Ruleset } from '../../rules/schema/ruleset';
import type { Side } from '../../rules/schema/side';
import { listed, possessive, present } from '../../util/words';

// Which moments belong on which page, and when each comes, in words.

export const ORDER_VERBS: Record<OrderPart, string> = {
  move: 'move',
  melee: 'fight a melee',
  shoot: 'shoot',
  bombard: 'bombard',
  plan: 'plan fire',
  rally: 'rally',
  leave: 'leave the board',
};

function isForReserves(moment: Moment, ruleset: Ruleset): boolean {
  return !audienceOf(moment, ruleset).table;
}

/** Those for a shared page. In a battle, one that only calls up reserves would give them away. */
export function openMoments(ruleset: Ruleset, view: Situation | null): Moment[] {
  const units = Object.values(view?.units ?? {});
  return ruleset.moments.filter(
    (moment) =>
      !view || (!isForReserves(moment, ruleset) && units.some((unit) => concerns(moment, unit))),
  );
}

/** Those that can call up any of these units. */
export function callsFor(ruleset: Ruleset, units: readonly Unit[]): Moment[] {
  return ruleset.moments.filter(
    (moment) =>
      audienceOf(moment, ruleset).reserves &&
      units.some((unit) => unit.arrival && concerns(moment, unit)),
  );
}

/** Whether `all` or `some` of what it does is to end the battle; `null` if none of it is. */
export function decides(moment: Moment, ruleset: Ruleset): 'all' | 'some' | null {
  const kinds = possibleAt(moment, ruleset).map(({ directions: [one] = [] }) =>
    one && 'effect' in one ? one.effect.kind : one?.kind,
  );
  const endings = kinds.filter((kind) => kind === 'win' || kind === 'lose' || kind === 'endBattle');
  if (endings.length === 0) return null;
  return endings.length === kinds.filter((kind) => kind !== 'say').length ? 'all' : 'some';
}

export function stageDecks({ sequence, decks }: Ruleset): Deck[] {
  const stages = sequence.kind === 'stages' ? sequence.stages : [];
  return decks.filter(({ id }) => stages.some(({ deck }) => deck === id));
}

interface Game {
  ruleset: Ruleset;
  view: Situation | null;
}

export function nameOfSide({ view }: Game, side: Side): string {
  return view ? sideName(view, side) : `side ${side + 1}`;
}

/** A ruleset on its own knows a command only by its id. */
export function nameOfCommand({ view }: Game, command: string): string {
  const commands = view?.setting.sides.flatMap(({ commands }) => commands) ?? [];
  return commands.find(({ id }) => id === command)?.name ?? command;
}

/** `Red`, `each command of Red` or `each unit`. Empty for the game. */
function subjectWords(game: Game, moment: Moment, article: string): string {
  const { side, command, for: subject } = moment;
  const [own, kind]: [string | false, MomentSubject] =
    command === undefined
      ? [side !== undefined && nameOfSide(game, side), 'side']
      : [nameOfCommand(game, command), 'command'];
  if (subject === 'game') return '';
  if (own && subject === kind) return own;
  const waiting = subject === 'unit' && isForReserves(moment, game.ruleset) && 'in reserve';
  return present([article, subject, own && `of ${own}`, waiting]).join(' ');
}

/** `at the end of each turn, for each command`, `before a unit moves`. */
export function describeOccasion(game: Game, moment: Moment): string {
  const [one, each] = ['a', 'each'].map((article) => subjectWords(game, moment, article));
  const forEach = each ? `, for ${each}` : '';
  switch (moment.at) {
    case 'battleStart':
      return `at the start of the battle${forEach}`;
    case 'turnStart':
      return `at the start of each turn${forEach}`;
    case 'goStart':
      return moment.for === 'side'
        ? `at the start of ${possessive(each ?? '')} go`
        : `for ${each}, as its go begins`;
    case 'beforeAction': {
      const verbs = moment.actions?.map((part) => ORDER_VERBS[part]);
      return `when ${one} is ${verbs ? `ordered to ${listed(verbs, 'or')}` : 'given any order but to hold'}`;
    }
    case 'charged':
      return `when ${one} is charged, before any blow`;
    case 'afterLoss':
      if (moment.for !== 'unit') return `whenever ${one || 'any unit'} takes a loss`;
      return `after ${one} loses SP${outlivesUnit(moment, game.ruleset) ? ', even its last' : ''}`;
    case 'rally':
      return `when ${one} rallies`;
    case 'turnEnd':
      return `at the end of each turn${forEach}`;
  }
}
