import { type Path, fieldsAt, valueAt } from '../rules/validate/findings';
import { placeOf } from '../rules/validate/problems';
import { RULESET_REFERENTS } from '../rules/validate/ruleset';
import { type Item, nameOf } from './items';
import { reworded } from './markerWords';
import { setAt } from './paths';
import type { RulesetDraft } from './rulesetDraft';

/** The lists of a ruleset whose items have ids. */
export type ListName = {
  [Key in keyof RulesetDraft]: RulesetDraft[Key] extends Item[] ? Key : never;
}[keyof RulesetDraft];

const RULES: Record<string, string> = {
  sequence: 'the turn sequence',
  plannedFire: 'planned fire',
  switches: 'the penalty for a blocked fall-back',
};

function referencesTo(draft: RulesetDraft, list: ListName, id: string): Path[] {
  const patterns = RULESET_REFERENTS.find((referent) => referent.list === list)?.usedAt ?? [];
  const fields = patterns.flatMap((pattern) => fieldsAt(draft, pattern));
  return fields.filter(({ value }) => value === id).map(({ path }) => path);
}

function describeUser(draft: RulesetDraft, path: Path): string {
  const [part = '', key] = path;
  if (part === 'combat') return `every ${key} attack`;
  return RULES[part] ?? placeOf(draft, path.slice(0, 2));
}

/** Whether the item is the terrain of every square that a board does not paint. */
export function isGround(draft: RulesetDraft, list: ListName, id: string): boolean {
  return list === 'terrain' && draft.terrain[0]?.id === id;
}

/** Each thing that refers to an item, once, in words. */
export function usesOf(draft: RulesetDraft, list: ListName, id: string): string[] {
  const mentions = list === 'markers' ? reworded(draft, id, null).map(({ path }) => path) : [];
  const paths = [...referencesTo(draft, list, id), ...mentions];
  const users = new Map(paths.map((path) => [path.slice(0, 2).join(), path]));
  const words = [...users.values()].map((path) => describeUser(draft, path));
  if (isGround(draft, list, id)) words.unshift('every unpainted square');
  return [...new Set(words)].map((user) => {
    const namesakes = words.filter((other) => other === user).length;
    return namesakes > 1 ? `${user} (${namesakes} of them)` : user;
  });
}

/** The part to delete along with a reference. `null` where the rules cannot do without that part. */
function dependant(path: Path): Path | null {
  const [part] = path;
  // Without one of its conditions a modifier would apply more widely than its author meant.
  if (part === 'modifiers') return path.slice(0, 2);
  if (part === 'tables' && path.at(-1) === 'marker') return path.slice(0, -1);
  return typeof path.at(-1) === 'number' || path[2] === 'tables' ? path : null;
}

function dropReferences(draft: RulesetDraft, paths: Path[]): void {
  if (paths.some(([part]) => part === 'plannedFire')) draft.plannedFire = null;
  if (paths.some(([part]) => part === 'switches')) draft.switches.blocked = { penalty: 'loss' };
  const going = paths.map(dependant).filter((path) => path !== null);
  // From the end, so that no removal shifts a path that is still to come.
  for (const path of new Map(going.reverse().map((one) => [one.join(), one])).values()) {
    setAt(draft, path, undefined);
  }
}

function redirect(draft: RulesetDraft, paths: Path[], id: string): void {
  for (const path of paths.toReversed()) {
    // No list gains the same trait, or the same marker as an effect, twice.
    const isEffect = path[0] === 'tables';
    const entry = isEffect ? path.slice(0, -1) : path;
    const siblings = valueAt(draft, entry.slice(0, -1));
    const names = (one: unknown): boolean => (isEffect ? valueAt(one, ['marker']) : one) === id;
    if (Array.isArray(siblings) && siblings.some(names)) setAt(draft, entry, undefined);
    else setAt(draft, path, id);
  }
}

/** Changes the draft in place. What used the item uses `heir` instead, or does without. */
export function deleteItem(draft: RulesetDraft, list: ListName, id: string, heir?: Item): void {
  const next = heir ? { id: heir.id, name: nameOf(heir) } : null;
  for (const { path, value } of list === 'markers' ? reworded(draft, id, next) : []) {
    setAt(draft, path, value);
  }
  const paths = referencesTo(draft, list, id);
  if (heir) redirect(draft, paths, heir.id);
  else dropReferences(draft, paths);
  if (list === 'traits') setAt(draft, ['points', 'traits', id], undefined);
  const indexOf = (wanted: string): number => draft[list].findIndex((item) => item.id === wanted);
  if (heir && isGround(draft, list, id)) {
    draft.terrain.unshift(...draft.terrain.splice(indexOf(heir.id), 1));
  }
  if (indexOf(id) >= 0) draft[list].splice(indexOf(id), 1);
}

/** Changes the draft in place: each id becomes the other, in the list and wherever it is used. */
export function swapIds(draft: RulesetDraft, list: ListName, one: string, other: string): void {
  const holders = (id: string): Path[] => [
    ...draft[list].flatMap((item, index) => (item.id === id ? [[list, index, 'id']] : [])),
    ...referencesTo(draft, list, id),
  ];
  const [ones, others] = [holders(one), holders(other)];
  for (const path of ones) setAt(draft, path, other);
  for (const path of others) setAt(draft, path, one);
}

/** Units keep the level that they had by name. Those at the level that goes drop to the one below. */
export function deleteLevel(draft: RulesetDraft, level: number): void {
  draft.technology.splice(level - 1, 1);
  for (const type of draft.unitTypes) {
    if (typeof type.level === 'number' && type.level >= level) {
      type.level = Math.max(1, type.level - 1);
    }
  }
}
