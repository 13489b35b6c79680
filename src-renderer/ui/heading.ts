import { describeTurn } from '#shared/battle/line';
import { describeVerdict, describeWinner } from '#shared/battle/narrate';
import { timelineOf } from '#shared/battle/sequence/timeline';
import type { BattleView, Request } from '#shared/battle/state';
import type { Side } from '#shared/model/side';
import { shortSideName } from './whoseTurn';

/** Where a battle stands, for someone who is watching. */
export interface Heading {
  /** `Turn 2 of 8 · Phase 3 of 6`. */
  when: string;
  side: Side | null;
  /** `Blue to act`. */
  who: string;
  detail: string;
}

/** A request with choices is a question for the table. */
function describeOwed({ who, count, faces, purpose, choices }: Request): string {
  return choices ? purpose : `${who}: roll ${count}d${faces} for ${purpose}`;
}

export function headingOf(view: BattleView): Heading {
  const { acting, verdict, owed } = view;
  const when = describeTurn(view);
  if (verdict) {
    const { winner: side } = verdict;
    const who = describeWinner(view, verdict);
    return { when, side, who, detail: describeVerdict(view, verdict) };
  }
  const rolling = owed && describeOwed(owed);
  if (acting === null) return { when, side: null, who: 'The turn opens', detail: rolling ?? '' };
  const { kind, title, steps } = timelineOf(view);
  const stage = kind === 'side' ? when : `${when} · ${title}`;
  // Both sides' orders are carried out together, so it is nobody's go.
  if (kind === 'phased' && rolling)
    return { when: stage, side: null, who: 'Orders take effect', detail: rolling };
  const isCalled = kind === 'individual' || kind === 'phased';
  const called = steps.flatMap(({ units }) => units).find(({ status }) => status === 'ready');
  return {
    when: stage,
    side: acting,
    who: `${shortSideName(view, acting)} to ${kind === 'phased' ? 'declare' : 'act'}`,
    detail: rolling ?? (isCalled && called ? called.name : ''),
  };
}
