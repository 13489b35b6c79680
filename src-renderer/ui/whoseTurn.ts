import type { Timeline } from '#shared/battle/sequence/timeline';
import type { BattleView } from '#shared/battle/state';
import { describeTurn } from '#shared/battle/line';
import { describeWinner } from '#shared/battle/narrate';
import { sideName } from '#shared/battle/units';
import type { Side } from '#shared/model/side';

const LONGEST_NAME = 24;

/** For a button or a line that has other things to say. */
export function shortSideName(view: BattleView, side: Side): string {
  const letters = Array.from(
    new Intl.Segmenter().segment(sideName(view, side)),
    (one) => one.segment,
  );
  if (letters.length <= LONGEST_NAME) return letters.join('');
  const kept = letters.slice(0, LONGEST_NAME).join('');
  return `${kept.replace(/\s+\S*$/, '')}…`;
}

export function whoseTurn(view: BattleView, { kind, title }: Timeline): string {
  const { acting, verdict, owed } = view;
  if (verdict) return `${describeWinner(view, verdict)}.`;
  // A question is the host's to answer, and a phase's dice belong to both sides.
  const who =
    acting === null || owed?.choices || (kind === 'phased' && owed)
      ? []
      : [`${shortSideName(view, acting)} to ${kind === 'phased' ? 'declare' : 'act'}`];
  const where = acting === null || kind === 'side' ? [] : [title];
  return `${[describeTurn(view), ...where, ...who].join(' · ')}.`;
}
