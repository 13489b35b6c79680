import type { LogEntry } from '../../battle/state/entry';
import type { BattleEvent } from '../../battle/state/events';
import type { BattleState } from '../../battle/state/state';
import { mechanicOf, type RollBreakdown } from '../../combat/mechanics';

interface Thrown {
  faces: number;
  dice: readonly number[];
}

function diceOfBreakdown(working: RollBreakdown): Thrown[] {
  return mechanicOf(working).working.dice(working);
}

function diceOfEvent(event: BattleEvent): Thrown[] {
  if ('working' in event) return diceOfBreakdown(event.working);
  if ('readings' in event) return event.readings.flatMap(diceOfBreakdown);
  return 'dice' in event ? [{ faces: event.faces, dice: event.dice.flat() }] : [];
}

/**
 * The first part of an entry that holds a face which its die lacks. `before` is the state that the
 * entry starts from. How many dice there are is no fault: players may roll too many or too few.
 */
export function findImpossibleDie(
  { action, rolls, events }: LogEntry,
  { owed, setting }: BattleState,
): { field: keyof LogEntry; message: string } | null {
  const typed = action.type === 'roll' && action.dice;
  const parts: [keyof LogEntry, Thrown[]][] = [
    ['action', owed?.kind === 'dice' && typed ? [{ faces: owed.faces, dice: typed }] : []],
    ['rolls', rolls.filter((roll) => 'faces' in roll)],
    ['events', events.flatMap(diceOfEvent)],
  ];
  // A lesson's dice are used as written, even if the rules have changed to a smaller die.
  const isScripted = (die: number): boolean =>
    setting.lesson?.steps.some(({ dice }) => dice.flat().includes(die)) ?? false;
  for (const [field, thrown] of parts) {
    for (const { faces, dice } of thrown) {
      const die = dice.find((one) => (one < 1 || one > faces) && !isScripted(one));
      if (die === undefined) continue;
      return { field, message: `A d${faces} cannot show ${die}.` };
    }
  }
  return null;
}
