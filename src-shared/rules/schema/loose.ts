import { z } from 'zod';
import { type Effect, effectSchema } from './effect';

/** As an editor holds it: where a number or a list of effects does not read yet, the typed text. */
export type Loose<T> = T extends Effect[]
  ? Effect[] | string
  : T extends number
    ? number extends T
      ? number | string
      : T
    : T extends object
      ? { [Key in keyof T]: Loose<T[Key]> }
      : T;

function loosened(schema: z.core.$ZodType): z.ZodType {
  if (schema instanceof z.ZodNumber) return z.union([z.number(), z.string()]);
  if (schema instanceof z.ZodString) return z.string();
  if (schema instanceof z.ZodNullable) return loosened(schema.unwrap()).nullable();
  if (schema instanceof z.ZodOptional) return loosened(schema.unwrap()).optional();
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return loosened(schema.unwrap()).default(() => z.parse(schema, undefined));
  }
  if (schema instanceof z.ZodUnion) return z.union(schema.options.map(loosened));
  if (schema instanceof z.ZodArray) {
    if (schema.element === effectSchema) return z.union([z.array(effectSchema), z.string()]);
    return z.array(loosened(schema.element));
  }
  if (schema instanceof z.ZodRecord) {
    return z.core.clone(schema, { ...schema.def, valueType: loosened(schema.valueType) });
  }
  if (schema instanceof z.ZodTuple) {
    return z.core.clone(schema, { ...schema.def, items: schema.def.items.map(loosened) });
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.core.$ZodType>(schema.shape);
    return z.strictObject(Object.fromEntries(fields.map(([key, one]) => [key, loosened(one)])));
  }
  return schema as z.ZodType;
}

/** Accepts whatever has the right parts, however wrong their values, and fills in defaults. */
export function looseSchema<T>(schema: z.ZodType<T>): z.ZodType<Loose<T>> {
  // Made when it is first used, since most visits to the app open no draft.
  return z.lazy(() => loosened(schema)) as z.ZodType as z.ZodType<Loose<T>>;
}
