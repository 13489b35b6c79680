import { act, type Battle } from '#shared/battle/history/history';
import { settleCamp } from '#shared/campaign/camp';
import { checkCampaign } from '#shared/campaign/check';
import { leaveCamp, nextScenario } from '#shared/campaign/march';
import { shippedCampaigns } from '#shared/files/shippedCampaigns';
import type { Campaign } from '#shared/rules/schema/campaign';
import { unwrap } from '#shared/util/result';

export const DALES = shippedCampaigns()[0]!;

export function changed(change: (campaign: Campaign) => unknown): Campaign {
  const campaign = structuredClone(DALES);
  change(campaign);
  return campaign;
}

/** With the carried units alone, so that a side can lose everybody. */
export function withNoLocals(change: (campaign: Campaign) => unknown = () => {}): Campaign {
  const campaign = changed((one) => {
    for (const battle of one.battles)
      battle.units = battle.units.filter(({ id }) => one.units.some((unit) => unit.id === id));
    change(one);
  });
  return unwrap(checkCampaign(campaign));
}

/** The next battle, for two people on a board or, if `umpired`, at a real table. */
export function marchOut(camp: Battle, umpired = false): Battle {
  const { state } = settleCamp(camp);
  return leaveCamp(state, nextScenario(state), 5, umpired ? null : [null, null]);
}

/** The host sets these units' SP. */
export function leftWith(battle: Battle, strengths: Record<string, number>): Battle {
  return Object.entries(strengths).reduce(
    (so, [unit, sp]) => unwrap(act(so, { type: 'amend', unit, changes: { sp } })),
    battle,
  );
}

export function wipedOut(battle: Battle, side: number): Battle {
  const army = Object.values(battle.state.units).filter((unit) => unit.side === side);
  return leftWith(battle, Object.fromEntries(army.map(({ id }) => [id, 0])));
}
