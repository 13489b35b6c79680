import { addPattern } from '#shared/edit/addPattern';
import { COMMAND_PATTERNS, ORDER_BUDGET } from '#shared/edit/commandPatterns';
import { effectsCompleter, formulaCompleter } from '#shared/edit/completion';
import { CARDS_SHEET, NUMBERED_PACK, chanceAmong } from '#shared/edit/decks';
import { copyMoment, deleteMoment, retime } from '#shared/edit/moments';
import { checkRulesetDraft, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { pasteBlock } from '#shared/edit/sheet';
import { makeDraft, parseDraft } from '#shared/files/document';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { commandWarnings, holdWarnings, scenarioWarnings } from '#shared/rules/commandWarnings';
import type { Speech } from '#shared/rules/speech';
import { fightWarnings } from '#shared/rules/warnings';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { chances, sample, stepChances } from '../../src-renderer/workshop/analysis/fightOdds';
import { procedureStudy } from '../../src-renderer/workshop/analysis/study';
import { dialFor } from '../../src-renderer/workshop/analysis/values';
import { scenarioNamed } from '../support/shipped';
import { problemsOf, tableIn, withPattern } from './drafts';

const recruit = playerFor({ player: 'recruit', temperament: 'balanced' });

const studyOf = (rules: RulesetDraft) => procedureStudy(rules, rules.moments[0].procedure)!;

/** The chance of each result of the first moment, with some dials set by their labels. */
function oddsOf(rules: RulesetDraft, dials: Record<string, number> = {}) {
  const study = studyOf(rules);
  const values = Object.fromEntries(
    study.now.inputs.map((one) => [one.key, dials[dialFor(one, study.now).label]]),
  );
  const { rows, margin } = chances(study, { values, modifier: 0, column: undefined });
  expect(margin).toBe(0);
  return Object.fromEntries(rows.map(({ text, now }) => [text, now]));
}

describe.each(Object.values(COMMAND_PATTERNS).flat())('the pattern $title', (pattern) => {
  test('has no warning, and a battle is played to its end under it', () => {
    const ruleset = unwrap(checkRulesetDraft(withPattern(pattern.title)));
    expect(fightWarnings(ruleset)).toEqual([]);
    const scenario = { ...scenarioNamed('first-clash'), ruleset, lesson: null, turnLimit: 3 };
    const { state } = playBattle({ scenario, seed: 1, players: [recruit, recruit] });
    const starts = new Map(scenario.units.map(({ id, at }) => [id, at]));
    expect(Object.values(state.units).some(({ id, at }) => at !== starts.get(id))).toBe(true);
  });

  test('can be added twice, and each has its own parts', () => {
    const rules = withPattern(pattern.title, pattern.title);
    expect(problemsOf(rules)).toEqual([]);
    expect(new Set(rules.moments.map(({ procedure }) => procedure)).size).toBe(
      pattern.moment ? 2 : 0,
    );
  });
});

test('a second counter takes another name, in the effect and the budget too', () => {
  const { counters, procedures, orders } = withPattern('Orders by a die', 'Orders by a die');
  expect(procedures[1].steps).toMatchObject([{ effect: 'Orders 2 = d6' }]);
  expect(orders?.counter).toBe(counters[1].id);
});

describe('the odds beside a moment', () => {
  test('follow the dials, in the moment’s words', () => {
    const roll = withPattern('Command roll');
    expect(oddsOf(roll, { 'Unit: Distance to commander': 3 })).toMatchObject({
      Hold: expect.closeTo(3 / 36),
    });
    expect(oddsOf(roll, { 'Unit: Distance to commander': 4 })).toMatchObject({
      Hold: expect.closeTo(12 / 36),
    });
    expect(oddsOf(withPattern('Units lost'), { 'Side: Units lost': 4 })).toEqual({ Lose: 1 });
    expect(oddsOf(withPattern('Orders by a die'))['Orders = 3']).toBeCloseTo(1 / 6);
  });

  test('count the cards of a deck, and wait while one of them has a slip', () => {
    const rules = withPattern('Event deck');
    expect(oddsOf(rules)['One unit: Hold']).toBeCloseTo(2 / 16);
    expect(stepChances(studyOf(rules).now, {})).toHaveLength(1);
    const spoilt = structuredClone(rules);
    spoilt.decks[0].cards[1].effect = 'Hodl';
    expect(studyOf(spoilt)).toBeNull();
  });

  test('give the dice to its subject', () => {
    const told = JSON.stringify(sample(studyOf(withPattern('Break test')).now, {}, 1));
    expect(told).not.toMatch(/attacker/i);
  });

  test('know the chance of a card in a hand', () => {
    expect(chanceAmong(2, 1, 4)).toBeCloseTo(1 / 2);
    expect(chanceAmong(9, 1, 4)).toBe(1);
  });
});

test('a moment is copied with its steps, deleted with them, and drops what no longer applies', () => {
  const rules = withPattern('Command roll');
  copyMoment(rules, 0, 0.25);
  expect(rules.procedures.map(({ name }) => name)).toEqual(['Command roll', 'Command roll copy']);
  deleteMoment(rules, 0);
  expect(rules.procedures.map(({ id }) => id)).toEqual([rules.moments[0].procedure]);
  retime(rules.moments[0], 'turnEnd');
  expect(rules.moments).toEqual([
    { at: 'turnEnd', for: 'unit', procedure: rules.procedures[0].id },
  ]);
});

test('cards are pasted from a spreadsheet, and a half-typed deck is saved whole', () => {
  const rules = withPattern('A hand of cards', 'Break test');
  rules.decks.push(structuredClone(NUMBERED_PACK));
  const block = [
    ['Card', 'Copies'],
    ['Ten', '2'],
    ['Joker', 'tw'],
  ];
  pasteBlock(CARDS_SHEET, rules.decks[1], { row: 9, column: 0 }, block, rules);
  rules.moments[0].when = 'unit.sp <';
  rules.orders = { cost: 'min(' };
  expect(rules.decks[1].cards.slice(9)).toMatchObject([
    { name: 'Ten', copies: 2, value: 10 },
    { name: 'Joker' },
  ]);
  expect(problemsOf(rules)).toHaveLength(3);
  expect(unwrap(parseDraft(unwrap(makeDraft('ruleset', rules)), 'ruleset')).draft).toEqual(rules);
});

describe('completion', () => {
  const rules = withPattern('Orders by a die');
  const offered = (text: string, speech: Speech) =>
    formulaCompleter(rules, [], speech)(text, text.length, false).offers.map((one) => one.text);

  test('offers what the moment’s subject can read', () => {
    expect(offered('lostU', 'side')).toEqual([
      'side.lostUnits',
      'enemySide.lostUnits',
      'game.lostUnits',
    ]);
    expect(offered('unit.just', 'unit')).toEqual(['unit.justLost']);
    expect(offered('unit.just', 'side')).toEqual([]);
    expect(offered('attacker.side.ord', 'fight')).toEqual(['attacker.side.orders']);
  });

  test('offers the effects that direct play', () => {
    const offers = (text: string) =>
      effectsCompleter(rules, 'side')(text, text.length, false).offers.map((one) => one.text);
    expect(offers('Side: Ho')).toContain('Hold');
    expect(offers('2 Knig')).toEqual(['2 Knights arrive']);
    expect(offers('Orders =')).toEqual(['Orders = d6']);
    expect(offers('Hold + 1')).toContain('1 extra move');
    // Enter or Tab would take an offer, and so change what was meant.
    for (const whole of ['Orders = d6+1', 'Orders +1', 'Hold + Orders +2'])
      expect(offers(whole)).toEqual([]);
  });
});

test('the rules and scenarios that ship have no warning of command', () => {
  expect(shippedRulesets().flatMap(commandWarnings)).toEqual([]);
  expect(shippedScenarios().flatMap(scenarioWarnings)).toEqual([]);
});

describe('a warning is given of', () => {
  function warned(rules: RulesetDraft, change: (rules: RulesetDraft) => unknown): string[] {
    change(rules);
    const sound = unwrap(checkRulesetDraft(rules));
    return [...commandWarnings(sound), ...holdWarnings(sound)].map(
      ({ path, message }) => `${path?.join('.')}: ${message}`,
    );
  }
  const only = (words: RegExp) => [expect.stringMatching(words)];

  test('a budget that nothing refills', () => {
    expect(warned(withPattern('Orders by a die'), (rules) => deleteMoment(rules, 0))).toEqual(
      only(/^orders.counter: Nothing refills "Orders"/),
    );
    expect(warned(withPattern(), (rules) => addPattern(rules, ORDER_BUDGET, 0.5))).toEqual([]);
  });

  test('a deck that nothing uses', () => {
    expect(warned(withPattern(), ({ decks }) => decks.push(NUMBERED_PACK))).toEqual(
      only(/^decks.0: No step draws/),
    );
  });

  test('stages in which a side cannot act', () => {
    const staged = (stage: object) =>
      warned(
        withPattern('A hand of cards'),
        ({ sequence }) => sequence.kind === 'stages' && Object.assign(sequence.stages[0], stage),
      );
    expect(staged({ allows: ['move'] })).toEqual(only(/No stage lets anybody attack/));
    expect(staged({ who: 'first' })).toEqual(only(/No stage lets the second side move or attack/));
  });

  test('Hold or Win in a fight', () => {
    const fought = (kind: 'hold' | 'win') =>
      warned(
        withPattern('Weather'),
        (rules) => (tableIn(rules, 'groups', 'melee').rows[0].effects = [{ kind }]),
      );
    expect(fought('hold')).toEqual(only(/^tables.\d: Hold here costs the unit its action/));
    expect(fought('win')).toEqual(only(/^tables.\d: Win here ends the whole battle/));
  });

  test('a moment with no enemy to shoot at, or no commander to read', () => {
    expect(
      warned(withPattern('Closing fire'), ({ moments }) => (moments[0].at = 'turnEnd')),
    ).toEqual(only(/no enemy to shoot at/));
    expect(
      warned(withPattern('A commander’s fall'), ({ unitTypes }) =>
        unitTypes.forEach((one) => (one.traits = [])),
      ),
    ).toEqual(only(/no unit type is a commander/));
  });
});
