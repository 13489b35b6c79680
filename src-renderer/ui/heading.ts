import { describeVerdict } from '#shared/battle/narrate';
import { timelineOf } from '#shared/battle/sequence/timeline';
import type { BattleView } from '#shared/battle/state';
import { sideName } from '#shared/battle/units';
import type { Side } from '#shared/model/side';

/** Where a battle stands, for someone who is watching. */
export interface Heading {
  /** `Turn 2 of 8 · Phase 3 of 6`. */
  when: string;
  side: Side | null;
  /** `Blue to act`. */
  who: string;
  detail: string;
}

export function headingOf(view: BattleView): Heading {
  const { turn, setting, acting, verdict, owed } = view;
  const when = `Turn ${turn} of ${setting.turnLimit}`;
  if (verdict) {
    const { winner: side } = verdict;
    const who = side === null ? 'A draw' : `${sideName(view, side)} wins`;
    return { when, side, who, detail: describeVerdict(view, verdict) };
  }
  const rolling = owed && `${owed.who}: roll ${owed.count}d${owed.faces} for ${owed.purpose}`;
  if (acting === null) return { when, side: null, who: 'The turn opens', detail: rolling ?? '' };
  const { kind, title, steps } = timelineOf(view);
  const isCalled = kind === 'individual' || kind === 'phased';
  const called = steps.flatMap(({ units }) => units).find(({ status }) => status === 'ready');
  return {
    when: kind === 'side' ? when : `${when} · ${title}`,
    side: acting,
    who: `${sideName(view, acting)} to ${kind === 'phased' && !owed ? 'declare' : 'act'}`,
    detail: rolling ?? (isCalled && called ? called.name : ''),
  };
}
