import { fightScope, statNamed, type FormulaNames } from '../rules/formulas/inputs';
import { parseFormula } from '../rules/formulas/parse';
import { POOLS, type Condition, type Modifier } from '../rules/schema/modifier';
import type { Ruleset } from '../rules/schema/ruleset';
import type { UnitType } from '../rules/schema/unitType';
import { byId } from '../util/lists';
import type { Problem } from '../util/result';
import { listed, quoted } from '../util/words';
import { counterpart, distinct, type Named } from './items';
import { formulaNamesOf } from './mentions';

const NOUNS = {
  unitTypes: ['unit type', 'unit types'],
  terrain: ['terrain', 'terrain'],
  markers: ['marker', 'markers'],
  traits: ['trait', 'traits'],
  modifiers: ['modifier', 'modifiers'],
} as const;

type List = Exclude<keyof typeof NOUNS, 'modifiers'>;

/** These are matched with their counterparts, and never copied. */
type Matched = 'tables' | 'procedures' | 'stats' | 'counters';

/** An earlier state of some rules, which tells what has been renamed in them since. */
export type Earlier = Record<List | Matched, readonly Named[]>;

/** What a condition tests, if that is an item of the rules. */
function testedBy(condition: Condition): { list: List; field: string; id: string } | null {
  if ('trait' in condition) return { list: 'traits', field: 'trait', id: condition.trait };
  if ('marker' in condition) return { list: 'markers', field: 'marker', id: condition.marker };
  return 'terrain' in condition
    ? { list: 'terrain', field: 'terrain', id: condition.terrain }
    : null;
}

/** Whether rules with these names have a modifier's stat, and all that its formulas read. */
function canRead({ pool, when }: Modifier, names: FormulaNames): boolean {
  const isSound = (condition: Condition): boolean =>
    condition.test !== 'formula' || !parseFormula(condition.formula, fightScope(names)).slip;
  return (POOLS.some((one) => one === pool) || !!statNamed(names, pool)) && when.every(isSound);
}

/** New rules, made ready for what was set up under old ones. */
export class Fitting {
  /** With a copy of whatever they lacked. */
  readonly ruleset: Ruleset;
  /** Those copies, by the list that each joined. */
  readonly copied: { list: keyof typeof NOUNS; name: string; oldId: string }[] = [];
  /** What goes by another name in the new rules: `Domes as Village`. */
  readonly renamed: string[] = [];
  /** A sentence for each copied unit type that has had to give up a table of its own. */
  readonly tablesLost: string[] = [];
  /** Each old id that is in use, as the new rules know it. */
  readonly ids: Record<List, Map<string, string>> = {
    unitTypes: new Map(),
    terrain: new Map(),
    markers: new Map(),
    traits: new Map(),
  };

  constructor(
    private readonly old: Ruleset,
    private readonly rules: Ruleset,
    used: Partial<Record<List, string[]>>,
    private readonly earlier?: Earlier,
  ) {
    this.ruleset = {
      ...rules,
      unitTypes: [...rules.unitTypes],
      terrain: [...rules.terrain],
      markers: [...rules.markers],
      traits: [...rules.traits],
      modifiers: [...rules.modifiers],
      points: { ...rules.points, traits: { ...rules.points.traits } },
    };
    const inUse = <T extends Named>(items: T[], ids: string[] = []): T[] =>
      items.filter(({ id }) => ids.includes(id));
    for (const type of inUse(old.unitTypes, used.unitTypes)) {
      this.#place('unitTypes', type, () => ({
        ...type,
        level: type.level && Math.min(type.level, rules.technology.length),
        traits: this.#placeTraits(type.traits),
        tables: this.#placeTables(type),
        ...(type.stats && { stats: this.#placeValues('stats', type.stats) }),
        ...(type.counters && { counters: this.#placeValues('counters', type.counters) }),
      }));
    }
    for (const one of inUse(old.terrain, used.terrain)) {
      this.#place('terrain', one, () => ({
        ...one,
        closedTo: this.#placeTraits(one.closedTo),
        ...(one.costFor && { costFor: this.#placeCosts(one.costFor) }),
      }));
    }
    for (const marker of inUse(old.markers, used.markers)) this.#place('markers', marker);
    this.#placeTraits(used.traits ?? []);
    this.#copyModifiers();
  }

  /** What the new rules lacked for the scenario or battle of this name, list by list. */
  lacking(name: string): Problem[] {
    const missing = Object.entries(NOUNS).flatMap(([list, [one, many]]) => {
      const names = this.copied
        .filter((copy) => copy.list === list)
        .map((copy) => quoted(copy.name));
      const message = `${name} needs the ${names.length > 1 ? many : one} ${listed(names)}, which these rules lack.`;
      return names.length > 0 ? [message] : [];
    });
    return [...missing, ...this.tablesLost].map((message) => ({ code: 'missing-rule', message }));
  }

  #find(list: List | Matched, id: string): Named | undefined {
    return counterpart(byId<Named>(this.old[list], id), this.rules[list], this.earlier?.[list]);
  }

  #isCopied(list: List, id: string): boolean {
    return this.copied.some((copy) => copy.list === list && copy.oldId === id);
  }

  /** Gives the item's id in the new rules, having copied it if they lack it. */
  #place<T extends Named>(list: List, item: T, copy = (): T => item): string {
    const placed = this.ids[list].get(item.id);
    if (placed !== undefined) return placed;
    const items: Named[] = this.ruleset[list];
    const found = this.#find(list, item.id);
    const held = found ?? distinct(copy(), items);
    if (!found) {
      items.push(held);
      this.copied.push({ list, name: held.name, oldId: item.id });
    } else if (found.name !== item.name) this.renamed.push(`${item.name} as ${found.name}`);
    this.ids[list].set(item.id, held.id);
    return held.id;
  }

  /** A unit type keeps a table of its own only if the new rules have that table. */
  #placeTables({ name, tables }: UnitType): UnitType['tables'] {
    const kept = Object.entries(tables).flatMap(([use, id]) => {
      const list = this.old.tables.some((table) => table.id === id) ? 'tables' : 'procedures';
      const found = this.#find(list, id);
      if (found) return [[use, found.id] as const];
      const lost = quoted(byId<Named>(this.old[list], id).name);
      this.tablesLost.push(
        `${name} will use the usual ${use} table, since these rules lack ${lost}.`,
      );
      return [];
    });
    return Object.fromEntries(kept);
  }

  /** A value for a stat or counter that the new rules lack would be read by nothing. */
  #placeValues(list: 'stats' | 'counters', values: Record<string, number>): Record<string, number> {
    const kept = Object.entries(values).flatMap(([id, value]) => {
      const found = this.#find(list, id);
      return found ? [[found.id, value] as const] : [];
    });
    return Object.fromEntries(kept);
  }

  #placeCosts(costs: Record<string, number>): Record<string, number> {
    const placed = Object.entries(costs).flatMap(([id, cost]) =>
      this.#placeTraits([id]).map((own) => [own, cost] as const),
    );
    return Object.fromEntries(placed);
  }

  #placeTraits(ids: readonly string[]): string[] {
    const placed = ids.map((id) => {
      const own = this.#place('traits', byId(this.old.traits, id));
      const price = this.old.points.traits[id];
      if (this.#isCopied('traits', id) && price !== undefined)
        this.ruleset.points.traits[own] = price;
      return own;
    });
    return [...new Set(placed)];
  }

  /** A trait does nothing without its modifiers. Only those that need a copied thing come along. */
  #copyModifiers(): void {
    for (const modifier of this.old.modifiers) {
      const needsCopy = modifier.when.some((condition) => {
        const tested = testedBy(condition);
        return tested && !condition.not && this.#isCopied(tested.list, tested.id);
      });
      const names = formulaNamesOf(this.ruleset);
      if (!needsCopy || !canRead(modifier, names)) continue;
      const when = modifier.when.flatMap((condition) => {
        const tested = testedBy(condition);
        if (!tested) return [condition];
        const id = this.ids[tested.list].get(tested.id) ?? this.#find(tested.list, tested.id)?.id;
        return id === undefined ? [] : [{ ...condition, [tested.field]: id }];
      });
      // It is left out if a condition is lost, since it would apply more widely than was meant.
      if (when.length < modifier.when.length) continue;
      const { id } = distinct(modifier, this.ruleset.modifiers);
      this.ruleset.modifiers.push({ ...modifier, id, when });
      this.copied.push({ list: 'modifiers', name: modifier.label, oldId: modifier.id });
    }
  }
}
