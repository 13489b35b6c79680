import { fieldsAt, valueAt, type Field, type Path } from '../rules/validate/findings';
import { placeOf } from '../rules/validate/problems';
import { KEYED_BY_ID } from '../rules/validate/procedures';
import { RULESET_REFERENTS, inEffects } from '../rules/validate/ruleset';
import { nameIn } from '../util/lists';
import { counted, quoted } from '../util/words';
import { nameOf, type Item } from './items';
import { looseReferencesTo, mentionsOf } from './mentions';
import { setAt } from './paths';
import type { ListName, RulesetDraft } from './rulesetDraft';

const RULES: Record<string, string> = {
  sequence: 'the turn sequence',
  orders: 'the rules for orders',
  plannedFire: 'planned fire',
  movement: 'the rule for who may join a unit',
  switches: 'the penalty for a blocked fall-back',
};

/** Where a table's effects name those that arrive, by a unit type or a trait. */
function arrivalsIn(draft: RulesetDraft): Field<unknown>[] {
  return inEffects('of')
    .flatMap((pattern) => fieldsAt(draft, pattern))
    .filter(({ path }) => valueAt(draft, path.with(-1, 'kind')) === 'arrive');
}

export function referencesTo(draft: RulesetDraft, list: ListName, id: string): Path[] {
  const patterns = RULESET_REFERENTS.flatMap((referent) => [referent, referent.shared]).flatMap(
    (referent) => (referent?.list === list ? referent.usedAt : []),
  );
  const fields = patterns.flatMap((pattern) => fieldsAt(draft, pattern));
  if (list === 'traits' || list === 'unitTypes') fields.push(...arrivalsIn(draft));
  const exact = fields.filter(({ value }) => value === id);
  return [...exact, ...looseReferencesTo(draft, list, id)].map(({ path }) => path);
}

/** The numbers that are kept under an item's id, such as each unit type's value for a stat. */
function entriesFor(draft: RulesetDraft, list: ListName, id: string): Path[] {
  return [...KEYED_BY_ID, { at: 'points.traits', list: 'traits' }]
    .flatMap((record) => (record.list === list ? fieldsAt(draft, `${record.at}.${id}`) : []))
    .map(({ path }) => path);
}

function costsFor(draft: RulesetDraft, list: ListName, id: string): Path[] {
  return entriesFor(draft, list, id).filter(([part]) => part === 'terrain');
}

export function describeUser(draft: RulesetDraft, path: Path): string {
  const [part = '', key, , step] = path;
  if (part === 'combat') return `every ${key} attack`;
  const moment = part === 'moments' && draft.moments[Number(key)];
  if (moment)
    return `the moment ${quoted(nameIn([...draft.tables, ...draft.procedures], moment.procedure))}`;
  const place = RULES[part] ?? placeOf(draft, path.slice(0, 2));
  return part === 'procedures' ? `step ${Number(step) + 1} of ${place}` : place;
}

/** Whether the item is the terrain of every square that a board does not paint. */
export function isGround(draft: RulesetDraft, list: ListName, id: string): boolean {
  return list === 'terrain' && draft.terrain[0]?.id === id;
}

/** Each thing that refers to an item, once, in words. */
export function usesOf(draft: RulesetDraft, list: ListName, id: string): string[] {
  const mentions = mentionsOf(draft, list, id, null).map(({ path }) => path);
  const paths = [...referencesTo(draft, list, id), ...mentions, ...costsFor(draft, list, id)];
  const users = new Map(
    paths.map((path) => [path.slice(0, path[0] === 'procedures' ? 4 : 2).join(), path]),
  );
  const words = [...users.values()].map((path) => describeUser(draft, path));
  if (isGround(draft, list, id)) words.unshift('every unpainted square');
  const types = entriesFor(draft, list, id).filter(([part]) => part === 'unitTypes').length;
  if (types > 0)
    words.push(`the ${types > 1 ? 'profiles' : 'profile'} of ${counted(types, 'unit type')}`);
  return [...new Set(words)].map((user) => {
    const namesakes = words.filter((other) => other === user).length;
    return namesakes > 1 ? `${user} (${namesakes} of them)` : user;
  });
}

/** The part to delete along with a reference. `null` where the rules cannot do without that part. */
function dependant(path: Path): Path | null {
  const [part] = path;
  // Without one of its conditions a modifier would apply more widely than its author meant.
  if (part === 'modifiers' || part === 'moments') return path.slice(0, 2);
  // An effect goes whole, with any dice that it is rolled for and any heading.
  if (part === 'tables') return path.slice(0, path.findLastIndex(Number.isInteger) + 1);
  if (part === 'orders' || part === 'decks' || path.includes('stages')) return path;
  if (part === 'procedures') return path.at(-1) === 'die' ? path : null;
  return typeof path.at(-1) === 'number' || path[2] === 'tables' ? path : null;
}

/** Changes the draft in place, so that orders cost nothing. */
export function stopCharging(draft: RulesetDraft): void {
  for (const field of ['counter', 'cost', 'actions']) setAt(draft, ['orders', field], undefined);
}

function dropReferences(draft: RulesetDraft, paths: Path[]): void {
  if (paths.some(([part]) => part === 'plannedFire')) draft.plannedFire = null;
  if (paths.some(([part]) => part === 'switches')) draft.switches.blocked = { penalty: 'loss' };
  if (paths.some(([part]) => part === 'movement')) draft.movement.joins = null;
  if (paths.some((path) => path.join() === 'orders,counter')) stopCharging(draft);
  const going = paths.map(dependant).filter((path) => path !== null);
  // From the end, so that no removal shifts a path that is still to come.
  const inOrder = [...new Map(going.map((one) => [one.join(), one])).values()].sort((a, b) =>
    a.join().localeCompare(b.join(), 'en', { numeric: true }),
  );
  for (const path of inOrder.reverse()) setAt(draft, path, undefined);
}

function redirect(draft: RulesetDraft, paths: Path[], id: string): void {
  for (const path of paths.toReversed()) {
    // No list gains the same trait, or the same marker as an effect, twice.
    const isEffect = path[0] === 'tables';
    const entry = isEffect ? path.slice(0, -1) : path;
    const siblings = valueAt(draft, entry.slice(0, -1));
    const kind = valueAt(draft, [...entry, 'kind']);
    const names = (one: unknown): boolean =>
      isEffect ? valueAt(one, ['kind']) === kind && valueAt(one, ['marker']) === id : one === id;
    if (Array.isArray(siblings) && siblings.some(names)) setAt(draft, entry, undefined);
    else setAt(draft, path, id);
  }
}

/** Changes the draft in place. What used the item uses `heir` instead, or does without. */
export function deleteItem(draft: RulesetDraft, list: ListName, id: string, heir?: Item): void {
  const next = heir ? { id: heir.id, name: nameOf(heir) } : null;
  const mentions = mentionsOf(draft, list, id, next);
  const paths = referencesTo(draft, list, id);
  for (const { path, value } of mentions) setAt(draft, path, value);
  const tests = mentions.map(({ path }) => path).filter(([part]) => part === 'modifiers');
  if (heir) redirect(draft, paths, heir.id);
  else dropReferences(draft, [...paths, ...tests]);
  // Its units now have the heir, and go on paying what they did, unless the heir has a cost of its own.
  for (const path of costsFor(draft, list, id)) {
    const heirs = heir && path.with(-1, heir.id);
    if (heirs) setAt(draft, heirs, valueAt(draft, heirs) ?? valueAt(draft, path));
  }
  for (const path of entriesFor(draft, list, id)) setAt(draft, path, undefined);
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
