import { newMarkers, strangeNames } from '#shared/edit/newMarkers';
import { markerSchema } from '#shared/rules/schema/ruleset';
import { expect, test } from 'vitest';
import { standardRules } from '../support/shipped';

const { markers } = standardRules();

test('only unknown words that could be names are offered as markers, each once', () => {
  const cells = [
    '2 SP + Shaken',
    'Disordered, pinned.',
    'pinned',
    '–',
    '3',
    '9999 SP',
    'The unit runs for the nearest edge',
  ];
  expect(strangeNames(cells, { markers })).toEqual(['Shaken', 'Pinned']);
});

test('new markers are valid, and apart even where their names give the same id', () => {
  const made = newMarkers(['Шок', 'Паника'], markers);
  expect(markerSchema.array().parse(made)).toMatchObject([
    { name: 'Шок', symbol: 'Ш' },
    { name: 'Паника', symbol: 'П' },
  ]);
  expect(made[0]?.id).not.toBe(made[1]?.id);
});
