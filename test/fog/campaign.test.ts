import { act } from '#shared/battle/history/history';
import { makeCamp } from '#shared/campaign/camp';
import { carriedCounters, fortunesIn, keyOf } from '#shared/campaign/fortunes';
import { progressOf } from '#shared/campaign/march';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { changed, leftWith, marchOut } from '../campaign/campaigns';

test('a unit that began under a blank base carries its losses and counters forward', () => {
  const campaign = changed((one) => {
    one.counters = [{ id: 'fame', name: 'Fame', of: 'unit', start: 0 }, ...(one.counters ?? [])];
    one.battles[0].units.find(({ id }) => id === 'first-foot').concealed = 'blank';
  });
  const [counter] = carriedCounters(campaign);
  const hurt = leftWith(marchOut(makeCamp(campaign, [], 1)), { 'blank-1': 2 });
  const { state } = unwrap(
    act(hurt, { type: 'setCounter', counter: 'fame', unit: 'blank-1', side: 0, value: 3 }),
  );
  const { units, counters } = fortunesIn(state, campaign, progressOf(state).fortunes);
  const key = keyOf(counter, { id: 'first-foot', side: 0 });
  expect([units['first-foot'].sp, counters[key]]).toEqual([2, 3]);
});
