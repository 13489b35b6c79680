import { anyEffect } from '../combat/forecasts';
import type { Outcome, Strike } from '../combat/mechanic';
import { isProcedure, type Method } from '../combat/mechanics';
import { madeBySubject, type Procedure } from '../combat/procedure/schema';
import { describeOutcome } from '../combat/procedure/tell';
import { stepsToRollOn } from '../combat/procedure/usual';
import { capitalised, present } from '../util/words';
import type { FightRole, Input, Voice } from './formulas/inputs';
import { describeHarm } from './schema/describeEffects';
import type { EffectNames } from './schema/effect';
import type { Moment, MomentSubject } from './schema/moment';
import type { Ruleset } from './schema/ruleset';
import type { UnitType } from './schema/unitType';

// A fight has an attacker and a defender. A moment has a subject, such as a side, and its enemy.

/** What a table or procedure is run for, which decides the words for its two roles. */
export type Speech = 'fight' | MomentSubject;

interface Fighters extends Pick<Ruleset, 'combat'> {
  unitTypes: readonly Pick<UnitType, 'tables'>[];
}

/** Whether an attack is made by the table or procedure with this id. */
export function settlesFights({ combat, unitTypes }: Fighters, id: string): boolean {
  const uses = [combat, ...unitTypes.map(({ tables }) => tables)];
  return uses.some((tables) => Object.values(tables).includes(id));
}

/** It is a fight's unless only moments run it. A draft will do. */
export function speechOf(
  rules: Fighters & { moments: readonly Pick<Moment, 'for' | 'procedure'>[] },
  id: string,
): Speech {
  const moment = rules.moments.find(({ procedure }) => procedure === id);
  return moment && !settlesFights(rules, id) ? moment.for : 'fight';
}

export function voiceIn(speech: Speech): Voice {
  return speech === 'fight' ? 'fight' : 'moment';
}

export function roleWords(speech: Speech): Record<FightRole, string> {
  return speech === 'fight'
    ? { attacker: 'attacker', defender: 'defender' }
    : { attacker: 'enemy', defender: speech };
}

/** `Attacker: Morale`, or `Enemy side: Units lost`. */
export function titleOfInput({ role, of, name }: Input, speech: Speech): string {
  const unit = role && roleWords(speech === 'fight' ? speech : 'unit')[role];
  const owner = present([!(of && unit === 'unit') && unit, of]).join(' ');
  return owner ? `${capitalised(owner)}: ${name}` : name;
}

/** As a moment runs it, with its subject rolling the dice. `null` for a table that no moment can run. */
export function runAtMoment(method: Method): Procedure | null {
  const { id, name } = method;
  const steps = isProcedure(method) ? method.steps : stepsToRollOn(method);
  return steps && { id, name, reply: 'none', notes: '', steps: steps.map(madeBySubject) };
}

/** A strike with no units, whose two roles go by their words. */
export function withRoleNames(strike: Strike, speech: Speech): Strike {
  const { attacker, defender } = roleWords(speech);
  return {
    ...strike,
    striker: { ...strike.striker, name: capitalised(attacker) },
    target: { ...strike.target, name: capitalised(defender) },
  };
}

export function describeOutcomeIn(speech: Speech, outcome: Outcome, names: EffectNames): string {
  const { target, striker } = outcome;
  if (speech === 'fight' || !anyEffect(striker)) return describeOutcome(outcome, names);
  return present([
    anyEffect(target) > 0 && describeHarm(target, names),
    `Enemy: ${describeHarm(striker, names)}`,
  ]).join('; ');
}
