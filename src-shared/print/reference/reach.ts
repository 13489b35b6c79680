import { penaltyAsSteps } from '../../battle/fighting/blocked';
import { isProcedure, mechanicOf, type Method, type Table } from '../../combat/mechanics';
import { hasEffects, type Procedure } from '../../combat/procedure/schema';
import { stepsToRollOn } from '../../combat/procedure/usual';
import type { Deck } from '../../rules/schema/deck';
import { harmPassedOn, type Harm } from '../../rules/schema/effect';
import { methodById, type Ruleset } from '../../rules/schema/ruleset';
import { ledToBy, ledToFrom } from '../../rules/validate/furtherRolls';
import { byId } from '../../util/lists';

/** All that fighting by some tables and procedures can lead to. */
export interface Reach {
  /** What a result can say to roll on. A table is given as the steps by which it is then rolled. */
  further: Procedure[];
  /** Every table that is fought on, read or rolled on. */
  reached: Set<Table>;
  /** Those whose cells are results, and not just numbers. */
  forResults: Set<Table>;
  /** Those whose own dice are rolled. */
  diced: Set<Table>;
  /** The decks that are drawn from. */
  drawn: Set<Deck>;
  harms: Harm[];
}

/** All that a deck's cards can do, as if one procedure did it. */
export function cardsAsSteps({ id, name, cards }: Deck): Procedure {
  const steps = cards.map(({ effect }) => ({ do: 'apply', effect }) as const);
  return { id, name, reply: 'none', steps, notes: '' };
}

/** A harm, and each that it passes on to others. */
export function withPassedOn(harm: Harm): Harm[] {
  const { directions = [] } = harm;
  return [harm, ...directions.flatMap((one) => (one.kind === 'passedOn' ? harmPassedOn(one) : []))];
}

export function reachOf(ruleset: Ruleset, fought: readonly Method[]): Reach {
  const further = new Map<string, Procedure>();
  const [tables, forResults, diced] = [new Set<Table>(), new Set<Table>(), new Set<Table>()];
  const drawn = new Set<Deck>();
  const acting = new Set<Method>();

  function rollOn(id: string): void {
    const method = methodById(ruleset, id);
    const steps = isProcedure(method) ? method.steps : stepsToRollOn(method);
    if (!steps || further.has(id)) return;
    const notes = isProcedure(method) ? method.notes : '';
    const procedure: Procedure = { id, name: method.name, reply: 'none', steps, notes };
    further.set(id, procedure);
    follow(procedure);
  }

  function follow(method: Method): void {
    if (acting.has(method)) return;
    acting.add(method);
    if (!isProcedure(method)) {
      tables.add(method);
      forResults.add(method);
      return ledToFrom(method, ruleset).forEach(rollOn);
    }
    for (const step of method.steps) {
      const deck = step.do === 'draw' && byId(ruleset.decks, step.deck);
      if (deck && !drawn.has(deck)) {
        drawn.add(deck);
        follow(cardsAsSteps(deck));
      }
      const table = 'table' in step && ruleset.tables.find(({ id }) => id === step.table);
      if (!table) {
        ledToBy(step, ruleset).forEach(rollOn);
        continue;
      }
      tables.add(table);
      if (!('row' in step) || step.row === undefined) diced.add(table);
      if (hasEffects(step)) follow(table);
    }
  }

  for (const method of fought) {
    if (!isProcedure(method)) diced.add(method);
    follow(method);
  }
  const harmsSoFar = (): Harm[] =>
    [...acting]
      .flatMap((method) => mechanicOf(method).rulebook.harms(method, ruleset))
      .flatMap(withPassedOn);
  const penalty = penaltyAsSteps(ruleset, 1);
  if (penalty && harmsSoFar().some(({ fallBack }) => fallBack)) follow(penalty);
  const harms = harmsSoFar();
  return { further: [...further.values()], reached: tables, forResults, diced, drawn, harms };
}
