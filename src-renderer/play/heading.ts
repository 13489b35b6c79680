import type { OpenChoice } from '#shared/battle/fighting/choices';
import { sideToDecide } from '#shared/battle/history/decisions';
import { ordersWait } from '#shared/battle/sequences/declaring';
import { stageNow } from '#shared/battle/sequences/goes';
import type { Situation } from '#shared/battle/state/state';
import { sideName } from '#shared/battle/state/units';
import type { View } from '#shared/battle/view';
import type { Owed } from '#shared/dice/requests';
import { describeRoll } from '#shared/dice/typed';
import { describeTurn } from '#shared/present/narration/line';
import { describeVerdict, describeWinner } from '#shared/present/narration/verdicts';
import { timelineOf, type Timeline } from '#shared/present/timeline';
import type { Side } from '#shared/rules/schema/side';
import { listed } from '#shared/util/words';

const LONGEST_NAME = 24;

/** Cut at a word, so that it leaves room on a button or in a line. */
export function shortSideName(view: Situation, side: Side): string {
  const letters = Array.from(
    new Intl.Segmenter().segment(sideName(view, side)),
    (one) => one.segment,
  );
  if (letters.length <= LONGEST_NAME) return letters.join('');
  const kept = letters.slice(0, LONGEST_NAME).join('');
  return `${kept.replace(/\s+\S*$/, '')}…`;
}

function toAct(view: Situation, side: Side): string {
  return `${shortSideName(view, side)} to ${ordersWait(view) ? 'declare' : 'act'}`;
}

/** Orders that were declared are being carried out, so the dice belong to both sides. */
function isEveryonesGo({ sequence, owed }: Situation): boolean {
  return owed !== null && (sequence.kind === 'phased' || ('closed' in sequence && sequence.closed));
}

function toChoose(view: Situation, side: Side): string {
  return `${shortSideName(view, side)} to choose`;
}

export function whoseTurn(view: Situation, { kind, title }: Timeline): string {
  const { acting, verdict, owed } = view;
  if (verdict) return `${describeWinner(view, verdict)}.`;
  const chooser = owed && sideToDecide(view);
  if (chooser !== null) return `${describeTurn(view)} · ${toChoose(view, chooser)}.`;
  // Any other question is the host's to answer.
  const who =
    acting === null || owed?.kind === 'question' || isEveryonesGo(view)
      ? []
      : [toAct(view, acting)];
  const where = acting === null || kind === 'side' ? [] : [title];
  return `${[describeTurn(view), ...where, ...who].join(' · ')}.`;
}

/** Where a battle stands, for someone who is watching. */
export interface Heading {
  /** `Turn 2 of 8 · Phase 3 of 6`. */
  when: string;
  side: Side | null;
  /** `Blue to act`. */
  who: string;
  detail: string;
}

/** `Militia: 1 SP or Retire?` */
export function describeChoice({ soFar, options }: OpenChoice): string {
  const labels = options.map(({ label }) => label);
  return `${soFar.unit.name}: ${listed(labels, 'or')}?`;
}

function describeOwed(owed: Owed): string {
  if (owed.kind === 'question') return owed.text;
  return `${owed.who}: ${describeRoll(owed)}`;
}

export function headingOf(view: View): Heading {
  const { acting, verdict, owed } = view;
  const when = describeTurn(view);
  if (verdict) {
    const { winner: side } = verdict;
    const who = describeWinner(view, verdict);
    return { when, side, who, detail: describeVerdict(view, verdict) };
  }
  const chooser = owed && sideToDecide(view);
  if (owed && chooser !== null) {
    const detail = view.choice ? describeChoice(view.choice) : describeOwed(owed);
    return { when, side: chooser, who: toChoose(view, chooser), detail };
  }
  const rolling = owed && describeOwed(owed);
  if (acting === null) {
    const who =
      stageNow(view)?.name ?? (owed || view.turn === 0 ? 'The turn opens' : 'Play goes on');
    return { when, side: null, who, detail: rolling ?? '' };
  }
  const { kind, title, steps } = timelineOf(view);
  // A watcher is shown the card in play beside this, so a stage's title leaves it out.
  const stage = kind === 'side' ? when : `${when} · ${stageNow(view)?.name ?? title}`;
  if (rolling && isEveryonesGo(view))
    return { when: stage, side: null, who: 'Orders take effect', detail: rolling };
  const isCalled = kind === 'individual' || kind === 'phased';
  const called = steps.flatMap(({ units }) => units).find(({ status }) => status === 'ready');
  return {
    when: stage,
    side: acting,
    who: toAct(view, acting),
    detail: rolling ?? (isCalled && called ? called.name : ''),
  };
}
