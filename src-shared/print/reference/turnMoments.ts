import { procedureOf } from '../../battle/fighting/moments';
import { deckWords } from '../../combat/procedure/words/results';
import type { MomentTime } from '../../rules/schema/moment';
import { listed, listedNames, present, sentences, type Words } from '../../util/words';
import { entry, type Content } from '../layout/blocks';
import { decides } from './occasions';
import type { Usage } from './usage';

// Where the moments fall in the turn. Each is only named here, and is told in full further on.

/** `Weather, then Orders`. Empty if nothing runs then. */
export function namesAt({ moments, ruleset }: Usage, time: MomentTime): string {
  const names = moments
    .filter(({ at }) => at === time)
    .map((one) =>
      decides(one, ruleset) === 'all' ? 'a check for victory' : procedureOf(one, ruleset).name,
    );
  return [...new Set(names)].join(', then ');
}

export function openingSteps(usage: Usage): Words[] {
  const { ruleset, attacks, decks } = usage;
  const { kind } = ruleset.sequence;
  const reset = ruleset.counters.filter(({ resets }) => resets);
  const shuffled = decks.filter(({ reshuffle }) => reshuffle === 'turn');
  // Where sides have no go of their own, the turn is one for both.
  const isOneGo = kind === 'individual' || kind === 'phased';
  const names = present([namesAt(usage, 'turnStart'), isOneGo && namesAt(usage, 'goStart')]);
  const fresh = sentences(
    reset.length > 0 && `Reset ${listedNames(reset)}.`,
    shuffled.length > 0 && `Reshuffle ${listed(shuffled.map(({ name }) => deckWords(name)))}.`,
  );
  return present<Words>([
    fresh,
    attacks.includes('plannedFire') && 'Planned fire that is due lands.',
    names.length > 0 && [{ bold: 'Start of turn: ' }, `${names.join(', then ')}.`],
  ]);
}

export function closingSteps(usage: Usage): Words[] {
  const names = namesAt(usage, 'turnEnd');
  const cleared = usage.markers.filter(({ clears }) => clears === 'turn');
  const clearing = cleared.length > 0 && `Then remove ${listedNames(cleared)}.`;
  return names ? [[{ bold: 'End of turn: ' }, sentences(`${names}.`, clearing)]] : [];
}

const DURING = {
  beforeAction: 'Before acting',
  charged: 'When charged',
  afterLoss: 'After a loss',
};

export function duringEntry(usage: Usage): Content {
  const tests = usage.moments.filter((one) => decides(one, usage.ruleset) !== 'all');
  const told = (Object.keys(DURING) as (keyof typeof DURING)[]).map((time) => {
    const names = namesAt({ ...usage, moments: tests }, time);
    return names && `${DURING[time]}: ${names}.`;
  });
  const text = sentences(...told);
  return text && entry('During a go', text);
}
