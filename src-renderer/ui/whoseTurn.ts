import type { Timeline } from '#shared/battle/sequence/timeline';
import type { BattleView } from '#shared/battle/state';
import { describeTurn } from '#shared/battle/line';
import { sideName } from '#shared/battle/units';

export function whoseTurn(view: BattleView, { kind, title }: Timeline): string {
  const { acting, verdict } = view;
  if (verdict)
    return verdict.winner === null ? 'A draw.' : `${sideName(view, verdict.winner)} wins.`;
  const who =
    acting === null
      ? []
      : [`${sideName(view, acting)} to ${kind === 'phased' ? 'declare' : 'act'}`];
  const where = acting === null || kind === 'side' ? [] : [title];
  return `${[describeTurn(view), ...where, ...who].join(' · ')}.`;
}
