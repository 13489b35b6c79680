import { z } from 'zod';
import { valueAt } from '../rules/validate/findings';
import { assertDefined } from '../util/result';
import { cancelAndGroup } from './groups/mechanic';
import { rollAndLookUp } from './lookup/mechanic';
import type { Mechanic, TableMechanic } from './mechanic';
import { oneRoll } from './oneRoll/mechanic';
import { bySteps, type ProcedureBreakdown } from './procedure/mechanic';
import type { Procedure } from './procedure/schema';
import type { WorkingView } from './views';

/** Every kind of table. The rest of the app learns of them from this list alone. */
const LISTED = [cancelAndGroup, rollAndLookUp, oneRoll] as const;

export type Table = z.infer<(typeof LISTED)[number]['table']['schema']>;
/** What settles an attack. */
export type Method = Table | Procedure;
export type RollBreakdown =
  | z.infer<(typeof LISTED)[number]['working']['schema']>
  | ProcedureBreakdown;
export type MechanicKind = Table['mechanic'];
export type TableOf<Kind extends MechanicKind> = Extract<Table, { mechanic: Kind }>;

/** Each is to be given only tables and workings of its own kind. */
export type AnyMechanic = Mechanic<Method, RollBreakdown>;
export type AnyTableMechanic = TableMechanic<Table, RollBreakdown> & { kind: MechanicKind };
export const MECHANICS = LISTED as readonly unknown[] as readonly AnyTableMechanic[];

const BY_STEPS = bySteps as unknown as AnyMechanic;

function oneOf<T>(schemas: z.ZodType<T>[]): z.ZodType<T> {
  return z.discriminatedUnion('mechanic', schemas as [z.ZodObject]) as z.ZodType as z.ZodType<T>;
}

export const tableSchema = oneOf(MECHANICS.map(({ table }) => table.schema));
export const breakdownSchema = oneOf([...MECHANICS, BY_STEPS].map(({ working }) => working.schema));

const BY_KIND = new Map<unknown, AnyTableMechanic>(MECHANICS.map((one) => [one.kind, one]));

export function isProcedure(method: Method): method is Procedure {
  return !('mechanic' in method);
}

/** For a table, a draft of one, a procedure or a working. */
export function mechanicOf(table: { mechanic: MechanicKind }): AnyTableMechanic;
export function mechanicOf(method: Method | RollBreakdown): AnyMechanic;
export function mechanicOf(one: { mechanic: string } | Procedure): AnyMechanic | AnyTableMechanic {
  if (!('mechanic' in one) || one.mechanic === bySteps.kind) return BY_STEPS;
  return assertDefined(BY_KIND.get(one.mechanic), 'a listed mechanic');
}

/** Whether one blow settles a melee, so that the defender does not strike back. */
export function settlesBothSides(method: Method): boolean {
  return mechanicOf(method).reply(method) === 'none';
}

/** For a table that is still to be checked. If it names none, its schema will refuse it. */
export function mechanicNamedIn(draft: unknown): AnyTableMechanic | undefined {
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
