import type { Patch } from 'immer';
import { z } from 'zod';
import { isObject } from '../../model/checkDraft';

const key = z.union([
  z.int().min(0),
  z.string().refine((text) => !(text in Object.prototype) && text !== 'prototype', {
    error: 'A patch may not go by that name',
  }),
]);
const path = z.array(key).min(1);

export const patchSchema = z.discriminatedUnion('op', [
  z.strictObject({ op: z.enum(['add', 'replace']), path, value: z.unknown() }),
  z.strictObject({ op: z.literal('remove'), path }),
]);

type Holder = Record<string | number, unknown>;

function isHolder(value: unknown): value is Holder {
  return typeof value === 'object' && value !== null;
}

function change(holder: Holder, key: string | number, { op, value }: Patch): boolean {
  if (Array.isArray(holder)) {
    if (typeof key !== 'number' || key > holder.length - (op === 'add' ? 0 : 1)) return false;
    holder.splice(key, op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value as unknown]));
    return true;
  }
  if (Object.hasOwn(holder, key) === (op === 'add')) return false;
  if (op === 'remove') Reflect.deleteProperty(holder, key);
  else holder[key] = value;
  return true;
}

/**
 * Applies patches as immer would, sharing what they leave alone. Where immer would throw, or invent
 * a place for a patch that does not fit, this gives `null`.
 */
export function applyStrictly(base: object, patches: readonly Patch[]): Holder | null {
  const root: Holder = { ...base };
  const copies = new Set<unknown>();
  for (const patch of patches) {
    let holder = root;
    for (const key of patch.path.slice(0, -1)) {
      const child = Object.hasOwn(holder, key) ? holder[key] : null;
      if (!isHolder(child)) return null;
      if (!copies.has(child)) {
        holder[key] = Array.isArray(child) ? child.slice() : { ...child };
        copies.add(holder[key]);
      }
      holder = holder[key] as Holder;
    }
    if (!change(holder, patch.path.at(-1) ?? '', patch)) return null;
  }
  return root;
}

/** Equality of JSON values, which is quick where the two share their parts. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** Whether, for each of `patches`, one of `others` touches the same value, a part of it or a holder of it. */
export function isMatched(patches: readonly Patch[], others: readonly Patch[]): boolean {
  const stems = ({ path }: Patch): string[] => path.map((_, at) => path.slice(0, at + 1).join());
  const ends = new Set(others.map(({ path }) => path.join()));
  const passed = new Set(others.flatMap(stems));
  return patches.every(
    (patch) => passed.has(patch.path.join()) || stems(patch).some((stem) => ends.has(stem)),
  );
}
