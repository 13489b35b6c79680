import { expect, test } from 'vitest';
import { matching } from '../../src-renderer/play/search';

const NAMES = [
  'Piechota Łanowa 1',
  'Piechota Łanowa 2',
  'Légion',
  'Men-at-arms',
  '2nd Foot',
  '=1+1',
];
const OPTIONS = NAMES.map((label) => ({ label, take: () => undefined }));

test.each([
  ['p2', ['Piechota Łanowa 2']],
  ['lan 1', ['Piechota Łanowa 1']],
  ['pl', ['Piechota Łanowa 1', 'Piechota Łanowa 2']],
  ['leg', ['Légion']],
  ['maa', ['Men-at-arms']],
  ['2f', ['2nd Foot']],
  ['=', ['=1+1']],
  ['p3', []],
  ['2/2', []],
])('typing %s finds %j', (typed, found) => {
  expect(matching(OPTIONS, typed).map(({ label }) => label)).toEqual(found);
});

test.each([
  ['kirmizi', 'Kırmızı Alay'],
  ['KIRMIZI', 'Kırmızı Alay'],
  ['istan', 'İstanbul Muhafızları'],
  ['grosse', 'Große Batterie'],
  ['sjaell', 'Sjællandske Rytter'],
  ['sonder', 'Sønderborg'],
  ['dakov', 'Đakovo'],
  ['thordur', 'Þórður'],
  ['coeur', 'Cœur de Lion'],
  ['λοχος', 'Λόχος Α'],
  ['λοχοσ', 'Λόχος Α'],
])('typing %s finds %s', (typed, label) => {
  const wanted = { label, take: () => undefined };
  expect(matching([...OPTIONS, wanted], typed)).toEqual([wanted]);
});
