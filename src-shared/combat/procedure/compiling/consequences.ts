import { parseExpression } from '../../../dice/expression';
import {
  FIGHT_ROLES,
  inputOf,
  otherRole,
  type FightRole,
  type Input,
} from '../../../rules/formulas/inputs';
import { describeDiced } from '../../../rules/schema/describeEffects';
import {
  harmKey,
  isDiced,
  sumEffects,
  type DicedEffect,
  type Harm,
} from '../../../rules/schema/effect';
import { unwrap } from '../../../util/result';
import { harmsIn, type CellEffects } from '../../cells';
import type { CombatRules } from '../../mechanic';
import type { Consequence, Program, Sequel } from '../program';
import type { Formulas } from './formulas';

/** Parts one program's effects into what is sure and what takes further rolls, and notes all that they can do. */
export class Consequences {
  /** Some further roll draws a card. */
  drawsWithin = false;
  private readonly harms = new Map<string, Harm>();

  constructor(
    private readonly formulas: Formulas,
    private readonly rules: CombatRules,
    private readonly programFor: (id: string) => Program | null,
  ) {}

  get possible(): Harm[] {
    return [...this.harms.values()];
  }

  private allowFor(harms: readonly Harm[]): void {
    for (const harm of harms) this.harms.set(harmKey(harm), harm);
  }

  of(cell: CellEffects): Consequence {
    this.allowFor(harmsIn([...cell.attacker, ...cell.defender]));
    const sequels = FIGHT_ROLES.flatMap((role) =>
      cell[role].filter(isDiced).flatMap((effect) => this.sequel(effect, role) ?? []),
    );
    return {
      sure: { striker: sumEffects(cell.attacker), target: sumEffects(cell.defender) },
      sequels,
    };
  }

  private sequel(effect: DicedEffect, role: FightRole): Sequel | null {
    const words = describeDiced(effect, this.rules);
    if (effect.kind === 'rolled') {
      const dice = unwrap(parseExpression(effect.dice));
      return { kind: 'rolled', role, words, dice, each: sumEffects([effect.effect]) };
    }
    const program = this.programFor(effect.on);
    if (!program) return null;
    this.allowFor(program.possible);
    this.drawsWithin ||= program.inputs.some(({ kind }) => kind === 'card');
    // Whoever rolls on it is its defender.
    const outside = (input: Input): Input =>
      input.role && role === 'attacker' ? inputOf(otherRole(input.role), input) : input;
    return {
      kind: 'rollOn',
      role,
      words,
      program,
      inputs: program.inputs.map((one) => this.formulas.slotOfInput(outside(one))),
    };
  }
}
