import { inputNamed, type Input } from '../../../rules/formulas/inputs';
import { nameKey, namesIn, parseFormula, type Formula } from '../../../rules/formulas/parse';
import type { FormulaSource } from '../../../rules/schema/values';
import { assertDefined } from '../../../util/result';
import { capitalised } from '../../../util/words';
import { numberInCell, textsOf, type LookupTable } from '../../lookup/table';
import type { CombatRules, Fights, TableName } from '../../mechanic';
import { compile } from '../compile';
import type { Program } from '../program';
import { inWords } from '../resolve';
import type { ProcedureStep, StepOf } from '../schema';
import { stepScope } from '../scope';
import { FIGHT_CAST, type Cast, type Setting } from './cast';
import { termOf } from './forces';
import { FormulaWords } from './formulas';
import { bold, say, type Phrase } from './phrases';
import { operandsOf } from './shapes';
import { countTerm, type CountTerm, type Term } from './terms';

/** Marks a name as an input's. No step's name can hold it. */
const OF_THE_FIGHT = '!';

/** What one procedure's values are called on paper. Its steps must have passed their checks. */
export class Glossary {
  readonly program: Program;
  readonly words = new FormulaWords(
    (name) => this.termFor(name),
    (formula) => this.numberLeft(formula),
  );

  constructor(
    readonly steps: readonly ProcedureStep[],
    readonly rules: CombatRules,
    readonly fights: Fights,
    readonly cast: Cast = FIGHT_CAST,
  ) {
    this.program = compile(steps, rules);
  }

  get setting(): Setting {
    return { rules: this.rules, fights: this.fights, cast: this.cast };
  }

  /** The place of the step with this name, or -1. */
  placeOf(name: string): number {
    return this.steps.findIndex(
      (step) => 'name' in step && nameKey(step.name ?? '') === nameKey(name),
    );
  }

  /** A formula of the step at `at`. */
  parse(source: FormulaSource, at: number): Formula {
    const { formula } = parseFormula(source, stepScope(this.rules, this.steps, at));
    const parsed = assertDefined(formula, `a sound formula in ${source}`);
    // A step may be called `range`, and takes that name over only from the next step on.
    for (const name of namesIn(parsed))
      if (this.placeOf(name.text) >= at) name.text += OF_THE_FIGHT;
    return parsed;
  }

  table(id: string): TableName {
    return assertDefined(
      this.rules.tables?.find((one) => one.id === id),
      id,
    );
  }

  rollOf(handful: string): StepOf<'roll'> {
    return this.steps[this.placeOf(handful)] as StepOf<'roll'>;
  }

  /** An attack or a defence goes by the stat behind it, where that cannot mislead. */
  nameOf({ kind, id, name, of }: Input): string {
    if (of) return `${name} (${of})`;
    const [square, squares] = this.fights.squareWords;
    if (kind === 'fact')
      return name.replace('Squares', capitalised(squares)).replace('square', square);
    if (kind !== 'pool') return name;
    const [stat, another] = id === 'attack' ? this.fights.values : ['Morale'];
    const isRead = this.program.inputs.some((one) => one.kind !== 'pool' && one.name === stat);
    return stat && !another && !isRead ? stat : name;
  }

  countTerm(name: string): CountTerm {
    return countTerm(inWords(name), (other) => this.placeOf(other) >= 0);
  }

  /** To follow "for each", or `null` if it does not read that way. */
  each(formula: Formula): Phrase | null {
    const counts = this.countsTakenAway(formula);
    if (!counts) return this.words.each(formula);
    const [{ each = '' }, other] = [this.countTerm(counts.all), this.countTerm(counts.some)];
    return other.participle
      ? say`${each} not ${other.participle}`
      : say`${each} that brings no ${other.each ?? ''}`;
  }

  /** The names in `hits - saved`. "Hits not saved" is true only if a die was rolled for each hit. */
  private countsTakenAway(formula: Formula): { all: string; some: string } | null {
    const [all, some] = operandsOf(formula, '-').map((one) =>
      one.kind === 'name' ? this.steps[this.placeOf(one.text)] : undefined,
    );
    if (all?.do !== 'count' || some?.do !== 'count') return null;
    const isRolledFor = nameKey(String(this.rollOf(some.dice).count)) === nameKey(all.name);
    return isRolledFor ? { all: all.name, some: some.name } : null;
  }

  private numberLeft(formula: Formula): Phrase | null {
    const counts = this.countsTakenAway(formula);
    if (!counts) return null;
    const [{ plural }, { participle }] = [this.countTerm(counts.all), this.countTerm(counts.some)];
    return plural && participle ? say`the number of ${plural} not ${participle}` : null;
  }

  private termFor(text: string): Term {
    const step = this.steps[this.placeOf(text)];
    if (!step || !('name' in step)) {
      const input = assertDefined(inputNamed(this.rules, text.replace(OF_THE_FIGHT, '')), text);
      const name = input.of ? input.name : this.nameOf(input);
      // A marker that an earlier step gave has not yet taken effect.
      const isGiven = this.program.possible.some(({ markers }) => markers.includes(input.id));
      const isEarlier = input.kind === 'marker' && !input.of && (isGiven || !this.cast.subject);
      const named = { ...input, name: isEarlier ? `already ${name}` : name };
      return termOf(named, this, this.fights.isWhole(input));
    }
    if (step.do === 'count') return this.countTerm(step.name);
    const cells = step.do === 'read' ? textsOf(this.table(step.table) as LookupTable) : [];
    const isWhole = cells.every((cell) => Number.isInteger(numberInCell(cell)));
    return { amount: bold(inWords(step.name ?? '')), isWhole };
  }
}
