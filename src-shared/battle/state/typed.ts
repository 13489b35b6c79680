import { z } from 'zod';

/** One kind of event or action. */
export function typed<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** Makes a test, by `type` alone, of whether an event or an action belongs to one union. */
export function guardFor<Member extends { type: string }>(
  union: z.ZodType<Member> & { options: readonly { shape: { type: { value: string } } }[] },
): (one: { type: string }) => one is Member {
  const types = new Set(union.options.map(({ shape }) => shape.type.value));
  return (one): one is Member => types.has(one.type);
}
