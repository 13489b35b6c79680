// How a side, a command or the whole game stands, as a player is told it.
import { goalsOf, type Goal, type GoalPart } from '../battle/fighting/goals';
import { describeMargin, hasPoints, standingOf } from '../battle/fighting/victory';
import type { Force } from '../battle/state/command';
import { forceAround, forcesIn, isMarked, kindOf, unitsOf } from '../battle/state/forces';
import type { Situation, Unit } from '../battle/state/state';
import { hasComeOn, isBareBase, isPresent, waitsForCall } from '../battle/state/units';
import { describeAmount } from '../rules/formulas/evaluate';
import type { Ruleset } from '../rules/schema/ruleset';
import { SIDES, type Side } from '../rules/schema/side';
import { strengthOf } from '../rules/strength';
import { sum } from '../util/lists';
import { present } from '../util/words';
import { countersOf, describeNamed } from './counters';
import { isInFog } from './fog';

/** Whether anything can befall a command or a side as a whole. Otherwise commands are only labels. */
export function hasCommandRules({ moments, decks, orders }: Ruleset): boolean {
  return moments.length > 0 || decks.length > 0 || orders?.counter !== undefined;
}

export interface GoalLine {
  /** The rule's. */
  name: string;
  wins: boolean;
  /** `Units lost 2 of 4`, or the rule's name where it has no figures. */
  text: string;
  /** From 0 to 1. */
  progress: number;
}

function describePart(
  { input, label, value, target, rises }: GoalPart,
  { name, parts }: Goal,
): string {
  const isEnemys = input?.role === 'attacker' && input.of !== 'game';
  const own = isEnemys
    ? `Enemy ${label.replace(/^\p{Lu}(?=\p{Ll})/u, (one) => one.toLowerCase())}`
    : label;
  // A sum has no name but its formula, which is for authors.
  const what = input || parts.length > 1 ? own : name;
  const now = `${what} ${describeAmount(value)}`;
  if (rises) return `${now} of ${target}`;
  return value > target ? `${now}, down to ${target}` : `${now} (at most ${target})`;
}

/** Each of a side's own ways to win, and then to lose. */
export function goalLines(view: Situation, side: Side): GoalLine[] {
  return goalsOf(view, side)
    .toSorted((a, b) => Number(b.wins) - Number(a.wins))
    .map((goal) => {
      const { name, wins, parts, progress } = goal;
      const text = parts.map((part) => describePart(part, goal)).join(', ') || name;
      return { name, wins, text, progress };
    });
}

export function hasGoals(view: Situation): boolean {
  return SIDES.some((side) => goalsOf(view, side).length > 0);
}

/** An army that fights to the last has a break point worth showing only if nothing else can beat it. */
export function hasBreakPoint(view: Situation): boolean {
  return view.ruleset.victory.breakPercent < 100 || !hasGoals(view);
}

export function pointsCount(view: Situation): boolean {
  return hasPoints(view) && view.ruleset.victory.objectives !== false;
}

/** `Breaks in 5 SP`, or `12 of 30 SP` where armies do not break. Concealed units can only add to it. */
export function describeStrength(
  view: Situation,
  side: Side,
  counts: string = strengthOf(view.ruleset).word,
): string {
  const standing = standingOf(view, side);
  const { startSp, lostSp, breakPoint, broken } = standing;
  if (isInFog(view, side)) {
    if (startSp === 0) return 'None seen';
    if (!hasBreakPoint(view)) return `${startSp - lostSp} of ${startSp} ${counts} seen`;
    if (lostSp < breakPoint) return `Breaks in ${breakPoint - lostSp}+ ${counts}`;
  }
  return hasBreakPoint(view) || broken
    ? describeMargin(standing, counts)
    : `${startSp - lostSp} of ${startSp} ${counts}`;
}

/** The names of the markers that all of a force has, less those that a wider force has too. */
export function markersOn(view: Situation, force: Force): string[] {
  if (!hasCommandRules(view.ruleset)) return [];
  const kind = kindOf(force);
  const wider = kind === 'game' ? null : forceAround(force, kind === 'side' ? 'game' : 'side');
  return view.ruleset.markers
    .filter(({ id }) => isMarked(view, force, id) && !(wider && isMarked(view, wider, id)))
    .map(({ name }) => name);
}

/** A force's own markers and counters: `Shaken · Orders 3`. Empty if it has none. */
export function describeForce(view: Situation, force: Force): string {
  const holder = { unit: null, side: force.side ?? 0, command: force.command };
  const counters = describeNamed(countersOf(view, kindOf(force), holder));
  return present([...markersOn(view, force), counters]).join(' · ');
}

/** The SP of those that have come on. */
export function strengthIn(view: Situation, force: Force): { sp: number; startSp: number } {
  const units = unitsOf(view, force).filter((unit) => hasComeOn(unit) && !isBareBase(unit));
  return { sp: sum(units.map(({ sp }) => sp)), startSp: sum(units.map(({ startSp }) => startSp)) };
}

/** `Left wing · 9/12 · Shaken · Orders 3`, for the heading over a command's units. */
export function commandHeading(view: Situation, name: string, force: Force): string {
  const { sp, startSp } = strengthIn(view, force);
  // With no name, the command is its whole side, whose strength is shown already.
  const showsStrength = name !== '' && startSp > 0 && hasCommandRules(view.ruleset);
  return present([name, showsStrength && `${sp}/${startSp}`, describeForce(view, force)]).join(
    ' · ',
  );
}

/** Those of a side's commands that have a state of their own to show. */
export function commandsToShow(view: Situation, side: Side): Force[] {
  if (!hasCommandRules(view.ruleset)) return [];
  const commands = forcesIn(view, { side }, 'command').filter((force) =>
    unitsOf(view, force).some(hasComeOn),
  );
  return commands.filter((force) => commands.length > 1 || describeForce(view, force) !== '');
}

/** `due on turn 3`, or `waits to be called`. Empty for a unit that has come on. */
export function describeArrival(unit: Unit): string {
  if (!unit.arrival) return '';
  return waitsForCall(unit) ? 'waits to be called' : `due on turn ${unit.arrival.turn}`;
}

/** `may move again`, with any further moves. Empty for a unit that has not been granted more. */
export function describeOnward(unit: Unit): string {
  const { onward, acted } = unit;
  if (!onward?.is || acted || !isPresent(unit)) return '';
  if (onward.is === 'again') return 'may act again';
  return onward.moves > 0 ? `has ${onward.moves + 1} extra moves` : 'has an extra move';
}
