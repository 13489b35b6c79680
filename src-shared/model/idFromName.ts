import { id } from './fields';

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
