import { setAt } from '#shared/edit/paths';
import { ORDER_PARTS, type OrderPart } from '#shared/rules/schema/order';
import { SIDES, type Side } from '#shared/rules/schema/side';
import type { Problem } from '#shared/util/result';
import { choicesFrom, type Choice, type Slot } from '../../ui/form/slot';
import type { Workshop } from '../workshop.svelte';

export const PART_CHOICES = choicesFrom<OrderPart>({
  move: 'Move',
  melee: 'Melee',
  shoot: 'Shoot',
  bombard: 'Bombard',
  plan: 'Plan fire',
  rally: 'Rally',
  leave: 'Leave the board',
});

/** For ticking a list that is left out when it would hold `all`. */
export function allUnlessListed<T>(
  of: Slot<T[] | undefined>,
  all: readonly T[],
): { value: readonly T[]; problems: Problem[]; set: (value: T[]) => void } {
  return {
    value: of.value ?? all,
    problems: of.problems,
    set: (ticked) => of.set(ticked.length < all.length ? ticked : undefined),
  };
}

export function orderParts(
  of: Slot<OrderPart[] | undefined>,
): ReturnType<typeof allUnlessListed<OrderPart>> {
  return allUnlessListed(of, ORDER_PARTS);
}

/** Whom a moment or a card is limited to. */
export interface Whose {
  side?: Side | undefined;
  command?: string | undefined;
}

/** A ruleset has no sides or commands of its own, so it is offered those of the scenario in the editor. */
export function whoseChoices(
  workshop: Workshop,
  withCommands: boolean,
  chosen: Whose,
): Choice<Whose>[] {
  const armies = (workshop.scenario ?? workshop.session.scenarios.open)?.value.sides;
  const sideName = (side: Side): string =>
    (workshop.scenario && armies?.[side].name.trim()) || `side ${side + 1}`;
  const all: Choice<Whose>[] = SIDES.flatMap((side) => [
    { value: { side }, label: sideName(side) },
    ...((withCommands && armies?.[side].commands) || []).map(({ id, name }) => ({
      value: { side, command: id },
      label: `${name} (${sideName(side)})`,
    })),
  ]);
  const { side, command } = chosen;
  if (command === undefined || all.some(({ value }) => isSameWhose(value, chosen))) return all;
  // A file may name a command with no side, and a ruleset one that no scenario here has.
  const known =
    side === undefined &&
    armies?.flatMap(({ commands }) => commands).find(({ id }) => id === command);
  if (workshop.scenario && !known) return all;
  return [
    ...all,
    { value: { side, command }, label: known ? known.name : `the command “${command}”` },
  ];
}

export function isSameWhose(one: Whose, other: Whose): boolean {
  return one.side === other.side && one.command === other.command;
}

/** Changes a moment or a card in place. */
export function limitTo(item: Whose, { side, command }: Whose = {}): void {
  setAt(item, ['side'], side);
  setAt(item, ['command'], command);
}
