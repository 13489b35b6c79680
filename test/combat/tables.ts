import type { GroupsTable } from '#shared/combat/groups/table';
import type { LookupTable } from '#shared/combat/lookup/table';
import type { CombatRules, Strike } from '#shared/combat/mechanic';
import type { Request } from '#shared/dice/requests';
import type { Rolling } from '#shared/dice/roll';
import { parseEffects } from '#shared/rules/effectWords';
import { markerSchema } from '#shared/rules/schema/ruleset';
import { assertDefined, unwrap } from '#shared/util/result';

export const MARKERS = ['Disordered', 'Shaken', 'Pinned'].map((name) =>
  markerSchema.parse({ id: name.toLowerCase(), name, symbol: name[0], clears: 'rally' }),
);
export const RULES: CombatRules = { die: 6, markers: MARKERS };

export function groupsTable(rows: Record<number, string>, cumulative = false): GroupsTable {
  return {
    id: 'test',
    name: 'Test',
    mechanic: 'groups',
    cumulative,
    rows: Object.entries(rows)
      .map(([target, text]) => ({
        target: Number(target),
        effects: unwrap(parseEffects(text, RULES)),
      }))
      .reverse(),
    notes: '',
  };
}

export const SAMPLE = groupsTable({ 24: '2 SP', 18: '1 SP', 12: 'Disordered', 6: 'Retire' });
export const MELEE = groupsTable({ 24: '2 SP', 18: '1 SP + Retire', 12: '1 SP', 6: 'Disordered' });

export function lookupTable(
  rows: [from: number | null, to: number | null, ...cells: string[]][],
  rest: Partial<LookupTable> = {},
): LookupTable {
  return {
    id: 'test',
    name: 'Test',
    mechanic: 'lookup',
    dice: '1d6',
    columns: ['Result'],
    rows: rows.map(([from, to, ...cells]) => ({ from, to, cells })),
    legend: [],
    notes: '',
    ...rest,
  };
}

export function strike(attack: number, defence: number, forAttack = 0, forDefence = 0): Strike {
  const party = (name: string, base: number, amount: number): Strike['target'] => ({
    name,
    sp: 5,
    pool: { label: 'Value', base, modifiers: [{ label: 'Modifier', amount }] },
  });
  return { striker: party('A', attack, forAttack), target: party('B', defence, forDefence) };
}

/** Answers each request with the next roll. */
export function withDice<T>(
  rolling: Rolling<T>,
  ...rolls: number[][]
): { value: T; asked: Request[] } {
  const asked: Request[] = [];
  let next = rolling.next();
  while (!next.done)
    next = rolling.next(assertDefined(rolls[asked.push(next.value) - 1], 'a roll'));
  return { value: next.value, asked };
}

/** Every way that these dice can fall, in order. */
export function everyRoll(count: number, faces: number): number[][] {
  if (count === 0) return [[]];
  return everyRoll(count - 1, faces).flatMap((roll) =>
    Array.from({ length: faces }, (_, face) => [...roll, face + 1]),
  );
}
