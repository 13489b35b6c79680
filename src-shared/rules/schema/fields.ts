import { z } from 'zod';
import { FACINGS } from '../../grid/facing';
import { parseSquare } from '../../grid/square';
import { SIDES } from './side';

// The page's content security policy forbids the code generation that zod uses by default.
z.config({ jitless: true });

export const ID_PATTERN = /^[a-z][a-z0-9-]*$/i;

/** What references use. It never changes, so renaming a thing breaks nothing. */
export const id = z
  .string()
  .regex(ID_PATTERN, 'An id is letters, digits and hyphens, starting with a letter')
  .max(80)
  .refine((text) => !(text in Object.prototype) && text !== 'prototype', 'That id is reserved');

export const name = z.string().max(200).regex(/\S/, 'It needs a name');

/** Any list of things that people know by name, and references by id. */
export type NamedList = readonly { id: string; name: string }[];

/** Free text for rules that the engine does not model. */
export const notes = z.string().default('');

export const square = z
  .string()
  .overwrite((text) => parseSquare(text) ?? text)
  .refine((text) => parseSquare(text) !== null, 'A square is named like C4');

export const facing = z.enum(FACINGS);

export const side = z.literal(SIDES);

export function whole(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

/** The id that a thing gets from its name, unless its file gives one. */
export function idFromName(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const slug = words.join('-').slice(0, 70);
  return id.safeParse(slug).success ? slug : ['table', slug].join(slug && '-');
}

/** Dice as they fell. */
export const rolledDice = z.array(z.int());
