import { possibleAt, procedureOf } from '../../battle/fighting/moments';
import { presentUnits } from '../../battle/state/units';
import { isProcedure, type Table } from '../../combat/mechanics';
import type { Procedure } from '../../combat/procedure/schema';
import { momentCast, type Cast } from '../../combat/procedure/words/cast';
import { conditionInWords } from '../../combat/procedure/words/conditions';
import { Glossary } from '../../combat/procedure/words/glossary';
import { namedDiceIn, notesOnValues, readingNotes } from '../../combat/procedure/words/notes';
import { joined, say } from '../../combat/procedure/words/phrases';
import { stepsInWords } from '../../combat/procedure/words/steps';
import { inputsIn } from '../../rules/formulas/inputs';
import type { Moment, MomentTime } from '../../rules/schema/moment';
import { methodById } from '../../rules/schema/ruleset';
import { groupedBy } from '../../util/lists';
import { present, sentences, type Words } from '../../util/words';
import { PRINT_SECTIONS } from '../job';
import {
  caption,
  paragraph,
  section,
  smallPrint,
  steps,
  together,
  type Content,
} from '../layout/blocks';
import { fightsOf, settingOf } from './fights';
import { momentOdds } from './momentOdds';
import { decides, describeOccasion } from './occasions';
import { passageBlock } from './procedure';
import { reachOf } from './reach';
import { tableAlone } from './tables';
import type { Usage } from './usage';

// Each moment as a rulebook has it: when it comes, its steps, and the tables that only it reads.

/** In the order of play. */
const TIMES: readonly MomentTime[] = [
  ...['battleStart', 'turnStart', 'goStart', 'beforeAction'],
  ...['charged', 'afterLoss', 'rally', 'turnEnd'],
] as const;

/** One procedure, and the moments at which it reads the same. */
type Rule = readonly [Moment, ...Moment[]];

function rulesAmong({ ruleset }: Usage, moments: readonly Moment[]): Rule[] {
  const inOrder = moments.toSorted((a, b) => TIMES.indexOf(a.at) - TIMES.indexOf(b.at));
  const alike = groupedBy(inOrder, (moment) => {
    const holds = possibleAt(moment, ruleset).some(({ directions = [] }) =>
      directions.some(({ kind }) => kind === 'hold' || kind === 'endGo'),
    );
    return JSON.stringify([moment.procedure, moment.for, holds && moment.at]);
  });
  return [...alike.values()];
}

/** Tells moments one after another, and what several of them need only once. */
class Teller {
  readonly notes = new Set<string>();
  private readonly told: Set<Table | string>;

  constructor(
    private readonly usage: Usage,
    private readonly hasOdds: boolean,
  ) {
    this.told = new Set([...usage.tables, ...usage.further.map(({ id }) => id)]);
  }

  rule(rule: Rule): Content {
    const { usage } = this;
    const { ruleset } = usage;
    const [moment] = rule;
    const cast = momentCast(moment.for, rule.length === 1 ? moment.at : undefined);
    const procedure = procedureOf(moment, ruleset);
    const [step, another] = procedure.steps;
    // The only step of a rule takes over its condition, to read as one sentence.
    const isOneLine = rule.length === 1 && !another && step?.do === 'apply' && !step.when;
    const occasions = rule.map((one) => this.occasion(one, cast, !isOneLine));
    if (moment.for === 'unit' && usage.further.some(({ id }) => id === procedure.id))
      occasions.push('when a result calls for it');
    const told = isOneLine ? { ...procedure, steps: [{ ...step, when: moment.when }] } : procedure;
    const glossary = this.glossary(told, cast);
    const reach = reachOf(ruleset, [procedure]);
    this.told.add(procedure.id);
    const further = reach.further.filter(
      ({ id }) => this.isNew(id) && isProcedure(methodById(ruleset, id)),
    );
    return [
      this.steps(procedure, `, ${occasions.join('; and ')}`, glossary),
      [...reach.reached]
        .filter((table) => this.isNew(table))
        .map((table) => tableAlone({ ...usage, ...reach }, table, cast)),
      this.hasOdds && momentOdds(usage, glossary),
      further.map((one) => {
        const rolled = procedureOf({ ...moment, procedure: one.id }, ruleset);
        return this.steps(rolled, ', when a result calls for it', this.glossary(rolled, cast));
      }),
    ];
  }

  private isNew(part: Table | string): boolean {
    return this.told.size < this.told.add(part).size;
  }

  private glossary({ steps }: Procedure, cast: Cast): Glossary {
    // An enemy's attack is its Melee.
    const fights = { ...fightsOf(this.usage, []), values: ['Melee'] };
    return new Glossary(steps, this.usage.ruleset, fights, cast);
  }

  private occasion(moment: Moment, cast: Cast, withCondition: boolean): string {
    const { usage } = this;
    const { when } = moment;
    const occasion = describeOccasion(usage, moment);
    if (when === undefined || !withCondition) return occasion;
    for (const note of notesOnValues(inputsIn(usage.ruleset, when), usage.grid.words[1]))
      this.notes.add(note);
    return `${occasion}, if ${conditionInWords(when, settingOf(usage, cast))}`;
  }

  private steps({ id, name }: Procedure, occasion: string, glossary: Glossary): Content {
    for (const note of readingNotes(glossary)) this.notes.add(note);
    const all = stepsInWords(glossary);
    const lead: Words = [{ bold: name }, occasion];
    const notes = this.usage.ruleset.procedures.find((one) => one.id === id)?.notes.trim();
    const dice = namedDiceIn(glossary).filter((die) => 'lead' in die && this.isNew(die.lead));
    // Steps refer to each other by number only where there are several handfuls.
    const isBrief = all.length <= 2 && glossary.steps.filter((one) => one.do === 'roll').length < 2;
    return [
      isBrief
        ? paragraph(say`${lead}. ${joined(all, ' ')}`, { gap: 4 })
        : together([caption(lead, 4), steps(all)], 100),
      notes && smallPrint(notes),
      dice.map(passageBlock),
    ];
  }
}

export function momentBlocks(usage: Usage, moments: readonly Moment[], hasOdds = false): Content {
  const teller = new Teller(usage, hasOdds);
  const rules = rulesAmong(usage, moments).map((rule) => teller.rule(rule));
  const { ruleset } = usage;
  const hasTime = (time: MomentTime): boolean => moments.some(({ at }) => at === time);
  const hasTests = moments.some((one) => one.at === 'afterLoss' && decides(one, ruleset) !== 'all');
  const hasLoose =
    moments.some((one) => one.for === 'command') &&
    (!usage.view || presentUnits(usage.view).some(({ command }) => command === null));
  const note = sentences(
    ...present([
      hasTime('charged') && 'A charge is a melee attack by a unit that has moved.',
      hasLoose && 'The units of a side that are in no command count as one command.',
      hasTests && 'What follows a loss comes after any fall-back, and before any advance.',
    ]),
    ...teller.notes,
  );
  return [rules, note && smallPrint(note)];
}

/** All but those that only end the battle, which go under Victory. */
export function momentsSection(usage: Usage, hasOdds: boolean): Content {
  const moments = usage.moments.filter((one) => decides(one, usage.ruleset) !== 'all');
  return section(PRINT_SECTIONS.moments, momentBlocks(usage, moments, hasOdds));
}
