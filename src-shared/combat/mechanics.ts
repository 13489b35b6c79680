import { z } from 'zod';
import { valueAt } from '../rules/validate/findings';
import { assertDefined } from '../util/result';
import { cancelAndGroup } from './groups/mechanic';
import { rollAndLookUp } from './lookup/mechanic';
import type { Mechanic } from './mechanic';
import { oneRoll } from './oneRoll/mechanic';
import type { WorkingView } from './views';

/** Every way of fighting. The rest of the app learns of them from this list alone. */
const LISTED = [cancelAndGroup, rollAndLookUp, oneRoll] as const;

export type Table = z.infer<(typeof LISTED)[number]['table']['schema']>;
export type RollBreakdown = z.infer<(typeof LISTED)[number]['working']['schema']>;
export type MechanicKind = Table['mechanic'];
export type TableOf<Kind extends MechanicKind> = Extract<Table, { mechanic: Kind }>;

/** Each is to be given only tables and workings of its own kind. */
export type AnyMechanic = Mechanic<Table, RollBreakdown>;
export const MECHANICS = LISTED as readonly unknown[] as readonly AnyMechanic[];

function oneOf<T>(schemas: z.ZodType<T>[]): z.ZodType<T> {
  return z.discriminatedUnion('mechanic', schemas as [z.ZodObject]) as z.ZodType as z.ZodType<T>;
}

export const tableSchema = oneOf(MECHANICS.map(({ table }) => table.schema));
export const breakdownSchema = oneOf(MECHANICS.map(({ working }) => working.schema));

const BY_KIND = new Map<unknown, AnyMechanic>(MECHANICS.map((one) => [one.kind, one]));

/** For a table, a draft of one, or a working. */
export function mechanicOf({ mechanic }: { mechanic: MechanicKind }): AnyMechanic {
  return assertDefined(BY_KIND.get(mechanic), 'a listed mechanic');
}

/** For a table that is still to be checked. If it names none, its schema will refuse it. */
export function mechanicNamedIn(draft: unknown): AnyMechanic | undefined {
  return BY_KIND.get(valueAt(draft, ['mechanic']));
}

export function workingView(working: RollBreakdown): WorkingView {
  return mechanicOf(working).working.view(working);
}

/** For code that serves one mechanic, and knows that the table is of that kind. */
export function asKind<Kind extends MechanicKind>(table: Table, kind: Kind): TableOf<Kind> {
  if (table.mechanic !== kind) throw new Error(`${table.name} is not a table of the kind ${kind}`);
  return table as TableOf<Kind>;
}

export function ofKind<Kind extends MechanicKind>(
  tables: readonly Table[],
  kind: Kind,
): TableOf<Kind>[] {
  return tables.filter((table): table is TableOf<Kind> => table.mechanic === kind);
}
