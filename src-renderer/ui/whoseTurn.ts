import type { Timeline } from '#shared/battle/sequence/timeline';
import type { BattleView } from '#shared/battle/state';
import { describeTurn } from '#shared/battle/line';
import { describeWinner } from '#shared/battle/narrate';
import { sideName } from '#shared/battle/units';

export function whoseTurn(view: BattleView, { kind, title }: Timeline): string {
  const { acting, verdict } = view;
  if (verdict) return `${describeWinner(view, verdict)}.`;
  const who =
    acting === null || (kind === 'phased' && view.owed)
      ? []
      : [`${sideName(view, acting)} to ${kind === 'phased' ? 'declare' : 'act'}`];
  const where = acting === null || kind === 'side' ? [] : [title];
  return `${[describeTurn(view), ...where, ...who].join(' · ')}.`;
}
