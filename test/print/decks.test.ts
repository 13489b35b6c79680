import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { draftOf, moments, type Setup } from '../command/game';
import { scenarioNamed } from '../support/shipped';
import { attempt, expectLegible, laidOut, printed } from './printing';
import { readDrawing } from './readPdf';

function withDeck(deck: object, who = 'both', more: Setup = {}) {
  const rules = {
    sequence: { kind: 'stages', stages: [{ name: 'Act', who, deck: 'pack' }] },
    decks: [{ id: 'pack', name: 'Pack', ...deck }],
  };
  return unwrap(checkScenario(draftOf({ rules, ...more })));
}

function times(text: string, words: string): number {
  return text.split(words).length - 1;
}

const PROBE = { id: 'probe', name: 'Probe', copies: 4, value: 7, sections: ['left'], units: 2 };

test('every copy is printed, for each side that has its own deck', () => {
  const rain = {
    id: 'rain',
    name: 'Rain',
    effect: 'Enemy side: Hold',
    text: 'It pours.',
    reshuffles: true,
  };
  const { text, pages } = laidOut('decks', withDeck({ of: 'side', cards: [PROBE, rain] }));
  expect(pages).toHaveLength(2);
  expect(times(text, 'Probe 7 2 left centre right Up to 2 units on the left Blue · Pack')).toBe(4);
  expect(times(text, 'Red · Pack')).toBe(5);
  expect(
    times(
      text,
      'The enemy side may not act for the rest of the turn. Reshuffle the deck. It pours.',
    ),
  ).toBe(2);
});

test('a scenario has chits for its commands, and a ruleset has blank ones', () => {
  const blue = { us: 'spearmen D6 @Van', more: 'spearmen F6 @Rear' };
  const scenario = withDeck({ commands: 2 }, 'card', { blue });
  const { text } = laidOut('decks', scenario);
  expect(['Van All', 'Rear All', 'Red All'].map((chit) => times(text, chit))).toEqual([2, 2, 2]);
  const blank = laidOut('decks', { kind: 'ruleset', ruleset: scenario.ruleset });
  expect(times(blank.text, '_ All its units')).toBe(12);
});

test('a scenario’s own deck is in its pack, and a drawn card speaks of whoever draws it', () => {
  const scenario = {
    decks: [
      { id: 'fate', name: 'Fate', cards: [{ id: 'dither', name: 'Dither', effect: 'Hold' }] },
    ],
    ...moments(['beforeAction', 'Test', [{ do: 'draw', name: 'card', deck: 'fate' }]]),
  };
  const { pages } = laidOut('pack', unwrap(checkScenario(draftOf({ scenario }))));
  expect(pages.at(-1)).toMatchObject({ title: 'Decks' });
  expect(pages.at(-1)?.text).toContain('Dither The unit loses its action. Fate');
  expect(pages.map(({ text }) => text).join()).toContain(
    'Draw a card from the Fate deck, and do as it says.',
  );
});

test('rules with no cards say so', async () => {
  expect(await attempt('decks', scenarioNamed('first-clash'))).toMatchObject({
    problems: [{ message: 'These rules have no decks.' }],
  });
});

test.each(['a4', 'letter'] as const)(
  'on %s a card is poker size, and holds the longest words',
  async (paper) => {
    const text = `<b>=1+1</b> ${'word '.repeat(195)}finis`;
    const name = 'W'.repeat(60);
    const long = { id: 'long', name, value: -9999, text, effect: `"${'say '.repeat(110)}done"` };
    const { bytes, pages } = await printed(
      'decks',
      withDeck({ cards: [{ ...PROBE, copies: 3 }, long] }),
      { paper },
    );
    expect(pages).toHaveLength(1);
    const [{ lettering, width, height, text: all }] = pages;
    expect([times(all, 'word'), times(all, 'say')]).toEqual([195, 110]);
    expect(all).toContain('<b>=1+1</b>');
    expectLegible(pages);
    const onCards = lettering.filter((one) => !/Print at|1 of 1/.test(one.text));
    const [left, top] = [(width - 540) / 2, (height - 756) / 2];
    const isAcross = (from: number, to: number, size: number): boolean =>
      Math.floor((from - 12) / size) !== Math.floor((to + 12) / size);
    const astray = onCards.filter(
      (one) =>
        isAcross(one.left - left, one.right - left, 180) ||
        isAcross(one.top - top, one.bottom - top, 252),
    );
    expect(astray).toEqual([]);
    const { paths } = await readDrawing(bytes, 1);
    const sizes = paths.map(
      (one) => `${Math.round(one.right - one.left)} × ${Math.round(one.bottom - one.top)}`,
    );
    expect(sizes, 'the cut marks of three cards by three').toContain('554 × 770');
    expect(sizes, 'the three-inch ruler').toContain('7 × 216');
  },
);
