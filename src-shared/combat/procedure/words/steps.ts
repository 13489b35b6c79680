import { nameKey } from '../../../rules/formulas/parse';
import { capitalised, present } from '../../../util/words';
import { fixedDie } from '../faces';
import { inWords } from '../resolve';
import type { ProcedureStep } from '../schema';
import { rollWords, sumWords, testWords, type Mention } from './dice';
import type { Glossary } from './glossary';
import { bold, joined, say, sentence, type Phrase } from './phrases';
import { applyWords, conditional, drawWords, readWords, setWords } from './results';

// A rulebook tells a roll and what is counted in it as one step, so it has fewer than the procedure.

/** The places of the steps that are told under one number. The first one's `when` covers them all. */
type Paragraph = [number, ...number[]];

function conditionOf(step: ProcedureStep | undefined): string {
  return String(step?.when ?? '').replaceAll(' ', '');
}

/** The paragraph that the step at `at` can be told in, with no change to what it does. */
function homeOf(
  at: number,
  told: readonly Paragraph[],
  { steps, program }: Glossary,
): Paragraph | undefined {
  const [step, instruction] = [steps[at], program.instructions[at]];
  if (!step || !instruction || step.do === 'roll') return undefined;
  const last = told.at(-1);
  if (step.when !== undefined) {
    return last && conditionOf(steps[last[0]]) === conditionOf(step) ? last : undefined;
  }
  if (!['count', 'sum', 'reroll'].includes(step.do)) return undefined;
  const [dice] = instruction.handfuls;
  const touches = (place: number): boolean =>
    place === dice || (program.instructions[place]?.handfuls.includes(dice ?? -1) ?? false);
  const place = told.findLastIndex((paragraph) => paragraph.some(touches));
  const home = told[place];
  const isReady = !told
    .slice(place + 1)
    .some((later) => later.some((one) => instruction.needs.includes(one)));
  // If its dice were never rolled, it has nothing to do, and so can share their condition.
  return home && isReady && (home[0] === dice || conditionOf(steps[home[0]]) === '')
    ? home
    : undefined;
}

function paragraphsOf(glossary: Glossary): Paragraph[] {
  const told: Paragraph[] = [];
  for (const at of glossary.steps.keys()) {
    const home = homeOf(at, told, glossary);
    if (home) home.push(at);
    else told.push([at]);
  }
  return told;
}

class Teller {
  readonly paragraphs: Paragraph[];

  constructor(private readonly glossary: Glossary) {
    this.paragraphs = paragraphsOf(glossary);
  }

  tell(paragraph: Paragraph): Phrase {
    const { glossary } = this;
    const step = glossary.steps[paragraph[0]];
    const [first = [], ...rest] =
      this.plainRoll(paragraph) ?? paragraph.flatMap((at) => this.clauses(at, paragraph));
    // A moment has a heading of its own, so its only roll needs none.
    const isNamed =
      !glossary.cast.subject || glossary.steps.filter((one) => one.do === 'roll').length > 1;
    const lead = step?.do === 'roll' && isNamed && bold(`${capitalised(inWords(step.name))}. `);
    if (step?.when === undefined) return say`${lead}${joined([first, ...rest].map(sentence), ' ')}`;
    const test = glossary.words.test(glossary.parse(step.when, paragraph[0]));
    const opening =
      rest.length > 0
        ? [say`skip this step unless ${test}`, first, ...rest]
        : [conditional(test, first, glossary)];
    const all = present([...opening, this.otherwise(paragraph)]);
    return say`${lead}${joined(all.map(sentence), ' ')}`;
  }

  /** `roll 2d6 for the score`, where a moment does no more with its dice than add them up. */
  private plainRoll([at, ...rest]: Paragraph): Phrase[] | null {
    const { glossary } = this;
    const [roll, sum] = [at, ...rest].map((place) => glossary.steps[place]);
    if (!glossary.cast.subject || rest.length !== 1 || roll?.do !== 'roll' || sum?.do !== 'sum')
      return null;
    const isPlain =
      /^\d+$/.test(`${roll.count ?? 1}`) &&
      (sum.highest ?? sum.lowest) === undefined &&
      nameKey(sum.dice) === nameKey(roll.name) &&
      fixedDie(roll.die, glossary.rules)?.faces.every((face) => typeof face === 'number');
    const [rolling = []] = rollWords(roll, at, glossary);
    return isPlain ? [say`${rolling} for the ${bold(inWords(sum.name))}`] : null;
  }

  /** For the numbers of a paragraph that is skipped, if some later step may still ask for them. */
  private otherwise(paragraph: Paragraph): Phrase | false {
    const { steps, program, words } = this.glossary;
    const isAsked = (at: number): boolean =>
      program.instructions.some(
        (later) =>
          later.reads.includes(at) &&
          conditionOf(steps[later.at]) !== conditionOf(steps[paragraph[0]]) &&
          !paragraph.includes(later.at),
      );
    const zeros = paragraph.filter(isAsked).flatMap((at) => {
      const step = steps[at];
      if (step?.do === 'roll') return [['it has no dice']];
      const term = step && 'name' in step && step.name ? words.termFor(step.name) : null;
      return term ? [say`${term.holds?.(true) ?? say`${term.amount} is 0`}`] : [];
    });
    return zeros.length > 0 && say`if this step is skipped, ${joined(zeros, ', ', ' and ')}`;
  }

  /** A handful goes by whose it is or, if that unit rolls twice, by its step's number. */
  private handful(name: string, at: number): string {
    const { glossary } = this;
    const { by = 'attacker' } = glossary.rollOf(name);
    const rolls = glossary.steps.filter(
      (step) => step.do === 'roll' && (step.by ?? 'attacker') === by,
    );
    const number = this.paragraphs.findIndex(([first]) => first === glossary.placeOf(name)) + 1;
    const dice = `${this.isCancelled(name, at) ? 'remaining ' : ''}${this.isOneDie(name, at) ? 'die' : 'dice'}`;
    return rolls.length === 1
      ? `${glossary.cast.names[by]}’s ${dice}`
      : `the ${dice} of step ${number}`;
  }

  private isCancelled(name: string, at: number): boolean {
    const isNamed = (other: string): boolean => nameKey(other) === nameKey(name);
    return this.glossary.steps
      .slice(0, at)
      .some((step) => step.do === 'cancel' && [step.dice, step.against].some(isNamed));
  }

  private isOneDie(name: string, at: number): boolean {
    return String(this.glossary.rollOf(name).count ?? 1) === '1' && !this.isCancelled(name, at);
  }

  private mention(name: string, at: number, paragraph: Paragraph): Mention {
    const { glossary } = this;
    const rolled = glossary.placeOf(name);
    const isInHand = paragraph.every(
      (place) =>
        place > at || glossary.program.instructions[place]?.handfuls.every((one) => one === rolled),
    );
    const isNamed = paragraph.some(
      (place) => place < at && glossary.program.instructions[place]?.handfuls.includes(rolled),
    );
    const faces = fixedDie(glossary.rollOf(name).die, glossary.rules)?.faces ?? [];
    return {
      dice: (paragraph[0] === rolled || isNamed) && isInHand ? null : this.handful(name, at),
      isOneDie: this.isOneDie(name, at),
      hasSymbols: faces.some((face) => typeof face === 'string'),
    };
  }

  private clauses(at: number, paragraph: Paragraph): Phrase[] {
    const { glossary } = this;
    const step = glossary.steps[at];
    switch (step?.do) {
      case undefined:
        return [];
      case 'roll':
        return rollWords(step, at, glossary);
      case 'reroll':
      case 'count':
        return testWords(step, at, this.mention(step.dice, at, paragraph), glossary);
      case 'sum':
        return sumWords(step, at, this.mention(step.dice, at, paragraph), glossary);
      case 'cancel': {
        const [ours, theirs] = [this.handful(step.dice, at), this.handful(step.against, at)];
        return [
          say`match ${ours} against ${theirs}: equal faces cancel one for one, and both are removed`,
        ];
      }
      case 'let':
        return [
          say`${bold(inWords(step.name))} is ${glossary.words.whole(glossary.parse(step.value, at))}`,
        ];
      case 'read':
        return readWords(step, at, glossary);
      case 'draw':
        return drawWords(step, at, glossary);
      case 'group':
        return [
          say`group ${this.handful(step.dice, at)} on the ${glossary.table(step.table).name} table: add whole dice together to reach the highest row that you can, then the highest that the rest can reach, and so on`,
          say`${glossary.cast.names[step.to ?? 'defender']} takes the row of every group`,
        ];
      case 'set':
        return setWords(step, at, glossary);
      case 'apply':
        return applyWords(step, at, glossary);
    }
  }
}

/** To be numbered from 1, since some refer to others by number. */
export function stepsInWords(glossary: Glossary): Phrase[] {
  const teller = new Teller(glossary);
  return teller.paragraphs.map((paragraph) => teller.tell(paragraph));
}
