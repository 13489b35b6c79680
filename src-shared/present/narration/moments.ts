// A moment's run in words. Its sentence gives the dice, and leaves the rest to the events that follow.
import type { Force } from '../../battle/state/command';
import type { BattleEvent, EventOf } from '../../battle/state/events';
import { forceName } from '../../battle/state/forces';
import type { Situation } from '../../battle/state/state';
import { workingView } from '../../combat/mechanics';
import type { WorkingStep } from '../../combat/views';
import { meansNothing } from '../../rules/effectWords';
import type { Side } from '../../rules/schema/side';
import { nameIn, sum } from '../../util/lists';
import { listed, plainWords, present, sentences } from '../../util/words';
import type { InContext } from './fights';
import { aboutBattle, byForce, unitName, type Clause, type Line } from './line';

export type MomentRun = EventOf<'rolledOn'> & { moment: { force: Force } };

export function isMomentRun(event: BattleEvent | undefined): event is MomentRun {
  return event?.type === 'rolledOn' && event.moment !== undefined;
}

/** Whom it ran for. The whole game has no name. */
export function subjectOfRun(
  view: Situation,
  { unit, moment }: MomentRun,
): { side: Side | null; name: string } {
  const { side } = moment.force;
  if (unit !== null) return { side, name: unitName(view, unit) };
  return { side, name: side === null ? '' : forceName(view, moment.force) };
}

/** Whether it did more than change counters, as the roll for a turn's orders does. */
export function isNotable({ ruleset }: Situation, { result }: MomentRun): boolean {
  const isCount = (part: string): boolean =>
    ruleset.counters.some(({ name }) => part.replace(/ (?:= |[+−])\d+$/, '') === name);
  return !meansNothing(result) && !result.split(' + ').every(isCount);
}

/** The card that it drew, if any. */
function cardIn(
  { ruleset }: Situation,
  steps: readonly WorkingStep[],
): { name: string; text: string } | undefined {
  const readings = steps.filter((step) => step.kind === 'reading');
  return readings.flatMap(({ label, text }) =>
    ruleset.decks
      .filter(({ name }) => label.endsWith(name))
      .flatMap(({ cards }) => cards.filter(({ name }) => name === text)),
  )[0];
}

/** Whether it only drew a card that does nothing. */
export function drewBlank(view: Situation, { working, result }: MomentRun): boolean {
  return cardIn(view, workingView(working).steps)?.name === result;
}

/** More dice than this are not listed. */
const MOST_LISTED = 6;

/** The first dice that it rolled: `9` for a total, or `6, 4 and 1`. Empty if there were none. */
function scoreIn(steps: readonly WorkingStep[]): string {
  const first = steps.find((step) => step.kind === 'dice');
  if (!first) return '';
  const faces = first.handful.dice.map(({ face }) => face);
  const isTotal = /total/i.test(plainWords(first.after ?? ''));
  if (isTotal && faces.every((face) => typeof face === 'number')) return `${sum(faces)}`;
  return faces.length > MOST_LISTED ? `${faces.length} dice` : listed(faces.map(String));
}

/** Its result, for a line under its dice. */
export function describeRun(view: Situation, run: MomentRun): string {
  const { result, moment } = run;
  if (meansNothing(result)) return moment.at === 'beforeAction' ? 'Goes ahead' : 'No effect';
  const card = cardIn(view, workingView(run.working).steps);
  const effect = result.replace(/\.$/, '');
  return !card || effect === card.name ? effect : `${card.name} (${effect})`;
}

/** The same with the text of any card, for where its working is not on show. */
export function describeRunInFull(view: Situation, run: MomentRun): string {
  const { text = '' } = cardIn(view, workingView(run.working).steps) ?? {};
  const result = describeRun(view, run);
  return result.includes(text) ? result : `${result}. ${text}`;
}

const EFFECTS = new Set<BattleEvent['type']>([
  ...(['held', 'granted', 'forceMarked', 'counted', 'claimed', 'calledUp', 'arrived'] as const),
  ...(['spLost', 'wounded', 'destroyed', 'spRegained', 'healed', 'marked', 'unmarked'] as const),
  ...(['blocked', 'fellBack', 'chose', 'plotCancelled'] as const),
]);

function isEffect(event: BattleEvent): boolean {
  return event.type === 'moved'
    ? event.cause !== 'order' && event.cause !== 'advance'
    : EFFECTS.has(event.type);
}

/** The events that came of the run at `at`. */
export function effectsOf(events: readonly BattleEvent[], at: number): BattleEvent[] {
  const later = events.slice(at + 1);
  const end = later.findIndex((event) => !isEffect(event));
  return end < 0 ? later : later.slice(0, end);
}

/** The run that an event came of, if it came of one. */
export function runBehind({ events, at }: InContext): MomentRun | undefined {
  const cause = events.slice(0, at).findLast((event) => !isEffect(event));
  return isMomentRun(cause) ? cause : undefined;
}

/** A counter of whoever the run was for is told with its dice. */
export function isOwnCount({ unit, moment }: MomentRun, count: EventOf<'counted'>): boolean {
  const { side, command = null } = moment.force;
  if (unit !== null || count.unit !== null) return count.unit === unit;
  return side === null
    ? count.key.endsWith(' game')
    : count.side === side && (count.command ?? null) === command;
}

function describeCounts(view: Situation, run: MomentRun, effects: readonly BattleEvent[]): string {
  const own = effects
    .filter((event) => event.type === 'counted')
    .filter((one) => isOwnCount(run, one));
  const last = [...new Map(own.map((count) => [count.counter, count.to]))];
  return listed(last.map(([id, to]) => `${nameIn(view.ruleset.counters, id)} to ${to}`));
}

/** What the run's own sentence must add, since no other will say it. */
function endingOf(
  view: Situation,
  run: MomentRun,
  effects: readonly BattleEvent[],
  card?: string,
): string {
  const { result, moment } = run;
  if (meansNothing(result)) return moment.at === 'beforeAction' ? '' : ', to no effect';
  if (effects.length === 0) return result === card ? '' : `: ${result.replace(/\.$/, '')}`;
  const counts = describeCounts(view, run, effects);
  const said = result.match(/“[^”]*”/g)?.join(' ');
  return present([counts && `, bringing ${counts}`, said && ` (${said})`]).join('');
}

/** `Hussars rolled 9 for Command roll`, which the next clause may carry on: `and had to hold`. */
export function tellMoment(
  view: Situation,
  run: MomentRun,
  { events, at }: InContext,
  /** Otherwise no move will follow, to show that an order went ahead. */
  movesAreTold: boolean,
): (Clause | Line)[] {
  const { unit, moment, working, result } = run;
  const { steps } = workingView(working);
  const [name, card, score] = [working.table, cardIn(view, steps), scoreIn(steps)];
  const effects = effectsOf(events, at);
  const ending = endingOf(view, run, effects, card?.name);
  const isRolled = card !== undefined || score !== '';
  // A card has been named as it was played, and a claim is told as the verdict.
  const isToldAlready = effects[0]?.type === 'claimed' || (!moment.at && effects.length > 0);
  if (!isRolled && isToldAlready && ending === '') return [];
  const flavour = card?.text && !result.includes(card.text) ? card.text : '';
  if (moment.force.side === null) {
    const how = card
      ? `The card for ${name} was ${card.name}`
      : `The roll for ${name} was ${score}`;
    return [aboutBattle(sentences(`${isRolled ? how : `${name} took effect`}${ending}.`, flavour))];
  }
  const own = (text: string): Clause =>
    unit === null ? byForce(view, moment.force, text) : { unit, text };
  if (!isRolled) {
    const alone = own(`came under ${name}${ending}`);
    return [/^(?:,| \()/.test(ending) ? { ...alone, closes: true } : { ...alone, cause: name }];
  }
  const how = card ? `drew ${card.name}` : `rolled ${score}`;
  // The dice say it all where a counter of the same name is set to them.
  const rest = ending === `, bringing ${name} to ${score}` ? '' : ending;
  const clause = own(`${how} for ${name}${flavour && ` (“${flavour}”)`}${rest}`);
  const obeyed = moment.at === 'beforeAction' && meansNothing(result) && !movesAreTold;
  return obeyed ? [clause, own('obeyed')] : [{ ...clause, closes: /^[,:]/.test(ending) }];
}
