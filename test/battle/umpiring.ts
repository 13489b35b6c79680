import { type Battle, act, startUmpiring } from '#shared/battle/history/history';
import type { Action } from '#shared/battle/state/actions';
import { makeDocument, parseDocument } from '#shared/files/document';
import { narrate } from '#shared/present/narration/narrate';
import type { AttackAction } from '#shared/rules/schema/order';
import type { Scenario } from '#shared/rules/schema/scenario';
import { assertDefined, describeProblem, unwrap } from '#shared/util/result';
import { rollsOf } from '../support/skirmish';
import { type Stated, attackOrder } from '../support/stated';

/** A game taken step by step, as a host would: every roll and question waits for its answer. */
export class Hosted {
  constructor(public battle: Battle) {}

  static umpiring(scenario: Scenario): Hosted {
    return new Hosted(startUmpiring(scenario, 1));
  }

  get state() {
    return this.battle.state;
  }

  take(action: Action): this {
    this.battle = unwrap(act(this.battle, action, { then: 'table' }));
    return this;
  }

  why(action: Action): string {
    const tried = act(this.battle, action);
    return tried.ok ? 'legal' : tried.problems.map(describeProblem).join(' ');
  }

  unit(name: string) {
    return assertDefined(
      Object.values(this.state.units).find((unit) => unit.name === name),
      name,
    );
  }

  /** `6sp disordered`. */
  look(name: string): string {
    const { sp, markers } = this.unit(name);
    return [`${sp}sp`, ...markers].join(' ');
  }

  call(name: string, facts: Stated = {}): Stated {
    return { unit: this.unit(name).id, ...facts };
  }

  attack(kind: AttackAction['kind'], own: Stated, enemy: Stated): this {
    return this.take(attackOrder(kind, own, enemy));
  }

  roll(dice: string): this {
    for (const one of rollsOf(dice)) this.take({ type: 'roll', dice: one });
    return this;
  }

  answer(...labels: string[]): this {
    for (const label of labels) {
      this.take({ type: 'answer', choice: (this.state.owed?.choices?.indexOf(label) ?? -1) + 1 });
    }
    return this;
  }

  get story(): string[] {
    const events = this.battle.log.slice(0, this.battle.cursor).flatMap((entry) => entry.events);
    return narrate(this.state, events).map(({ subject, text }) => `${subject} ${text}`.trim());
  }

  /** Saves the game and opens it again, which checks every state in its log. */
  reopen(): this {
    const text = unwrap(makeDocument({ kind: 'battle', battle: this.battle }));
    const { document } = unwrap(parseDocument(text));
    if (document.kind === 'battle') this.battle = document.battle;
    return this;
  }
}
