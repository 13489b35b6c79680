import { readCell, type Legend } from '../../combat/cells';
import type { CombatRules } from '../../combat/mechanic';
import { isProcedure, mechanicOf, type Method, type Table } from '../../combat/mechanics';
import { hasEffects, type ProcedureStep } from '../../combat/procedure/schema';
import { quoted } from '../../util/words';
import type { Effect, EffectNames } from '../schema/effect';
import { fieldsAt } from './findings';

// `Roll on` leads from one table or procedure to another. It must never lead back.

type WithDecks = Omit<EffectNames, 'decks'> & Pick<CombatRules, 'decks'>;

function rolledOn(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => (effect.kind === 'rollOn' ? effect.on : []));
}

function rolledOnIn(legend: Legend, text: string, names: EffectNames): string[] {
  // Most cells are ruled out unread, since a table may have a hundred thousand.
  const cell = /\bon\b/i.test(text) ? readCell(legend, text, names) : null;
  return cell ? rolledOn([...cell.attacker, ...cell.defender]) : [];
}

function fromTable(table: Table, names: EffectNames): string[] {
  const { effectsAt, cells } = mechanicOf(table).table;
  const listed = effectsAt
    .flatMap((pattern) => fieldsAt(table, `${pattern}.*.on`))
    .map(({ value }) => String(value));
  if (!cells) return listed;
  const legend = cells.legend(table);
  const texts = new Set(fieldsAt(table, cells.at).map(({ value }) => String(value)));
  return [...listed, ...[...texts].flatMap((text) => rolledOnIn(legend, text, names))];
}

/** The ids of the tables and procedures whose effects a step can bring about. */
export function ledToBy(step: ProcedureStep, names: WithDecks): string[] {
  if (step.do === 'draw') {
    const { cards = [] } = names.decks?.find(({ id }) => id === step.deck) ?? {};
    return cards.flatMap(({ effect }) => rolledOnIn([], effect, names));
  }
  if (step.do === 'apply') return rolledOnIn([], step.effect, names);
  return hasEffects(step) && 'table' in step ? [step.table] : [];
}

export function ledToFrom(method: Method, names: WithDecks): string[] {
  if (!isProcedure(method)) return fromTable(method, names);
  return method.steps.flatMap((step) => ledToBy(step, names));
}

/** Finds where further rolls go round in a circle. `methodFor` gives `null` for what does not read. */
export class Circles {
  private readonly known = new Map<string, string | null>();

  constructor(
    private readonly methodFor: (id: string) => Method | null,
    private readonly names: WithDecks,
  ) {}

  /** A message about the first circle that rolling on `id` can lead into, or `null`. */
  from(id: string, trail: readonly Method[] = []): string | null {
    const method = this.methodFor(id);
    if (!method) return null;
    const start = trail.findIndex((one) => one.id === id);
    if (start >= 0) {
      const circle = [...trail.slice(start), method].map(({ name }) => quoted(name));
      return `Further rolls go round in a circle: ${circle.join(' leads to ')}.`;
    }
    if (!this.known.has(id)) {
      const next = [...new Set(ledToFrom(method, this.names))];
      this.known.set(
        id,
        next.reduce<string | null>(
          (found, one) => found ?? this.from(one, [...trail, method]),
          null,
        ),
      );
    }
    return this.known.get(id) ?? null;
  }
}
