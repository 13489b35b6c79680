import { expect, test } from 'vitest';
import { expectLegible, laidOut, printed } from '../print/printing';
import { dummyAt, scenarioOf } from './scenarios';

const withRed = (red: Record<string, string>, dummy: string) =>
  scenarioOf({
    blue: { scouts: 'archers B8 hidden', pikes: 'spearmen D8' },
    red: { ...red, levy: 'spearmen E2' },
    scenario: { dummies: [dummyAt(dummy)], sight: 2 },
  });
const fogged = withRed({ lurkers: 'knights A1 hidden', guard: 'archers C1 blank' }, 'G1');

test('a concealed unit is named only to its own side and the host', () => {
  const { pages } = laidOut('pack', fogged);
  const readersOf = (secret: RegExp) => [
    ...new Set(
      pages.filter(({ text }) => secret.test(text)).map(({ title }) => title.split(': ')[1]),
    ),
  ];
  expect(readersOf(/scouts/)).toEqual(['Host', 'Blue']);
  for (const secret of [/lurkers/, /\bguard\b/, /A dummy /])
    expect(readersOf(secret)).toEqual(['Host', 'Red']);
  expect(pages.find(({ title }) => title.endsWith('Host')).text).toMatch(
    /Blank base 1 guard C1.*Blank base 2 A dummy G1.*Hidden lurkers A1.*The host’s map/,
  );
});

test('the pages that Blue may read are the same whatever Red’s secrets are, and wherever they lie', () => {
  const other = withRed({ lurkers: 'howitzers I3 hidden', guard: 'riflemen G1 blank' }, 'C1');
  const [one, two] = [fogged, other].map((scenario) =>
    laidOut('pack', scenario).pages.filter(({ title }) => !/Host|Red/.test(title)),
  );
  expect(one).toEqual(two);
  expect(one.find(({ title }) => title === 'Map').text).toContain('Blank base 2 G1');
});

test('only a scenario with fog has its rules, blank bases and key', async () => {
  const { text, pages } = await printed('pack', fogged);
  const plain = laidOut('pack', scenarioOf({})).text;
  for (const words of [
    'Fog of war',
    'within 2 squares',
    'Each stands for a unit or a dummy',
    'Key to concealed',
  ])
    expect([text.includes(words), plain.includes(words)], words).toEqual([true, false]);
  expectLegible(pages);
});
