import { expect, test } from 'vitest';
import { baseDrawing } from '#shared/art/base';
import { fitName, textWidth } from '#shared/art/lettering';
import type { Base } from '#shared/art/scene';
import { baseToSvg, sceneToSvg } from '#shared/art/svg';
import { FIGURES } from '#shared/rules/schema/looks';
import { HUSSARS, sketch, textsOf } from './tables';

const markers = [{ name: 'Disordered', symbol: 'D' }];

test.each([0, 90, 180, 270])(
  'a base turned by %s° shows its name, SP and markers upright',
  (angle) => {
    const texts = textsOf(baseDrawing({ ...HUSSARS, angle, markers }));
    expect(texts.map(({ text }) => text)).toEqual(['Hussars', '2', '/3', 'D']);
    expect(texts.map(({ turn }) => turn)).toEqual([0, 0, 0, 0]);
  },
);

test('side, figure, facing and having acted all show without colour', () => {
  const changes: Partial<Base>[] = [
    ...FIGURES.map((figure) => ({ figure })),
    { side: 1 },
    { angle: 90 },
    { acted: true },
  ];
  const colourless = changes.map((change) =>
    baseToSvg({ ...HUSSARS, ...change }).replace(/ (fill|stroke)="[^"]*"/g, ''),
  );
  expect(new Set(colourless).size).toBe(changes.length);
});

test('a long name takes two lines before it loses a letter', () => {
  const lines = fitName('Imperial Guard Grenadiers', 15.5, 90, '#fff');
  expect(lines.map(({ text }) => text)).toEqual(['Imperial Guard', 'Grenadiers']);
});

test('a name that cannot fit is cut, and shows that it was', () => {
  const [line] = fitName('W'.repeat(200), 15.5, 90, '#fff');
  expect(line?.text).toMatch(/^W+…$/);
  expect(textWidth(line?.text ?? '', line?.size ?? 0)).toBeLessThan(110);
  expect(line?.width).toBeLessThanOrEqual(90);
});

test('a name or marker cannot add markup to a picture', () => {
  const svg = baseToSvg({ ...HUSSARS, name: '<a>&"', markers: [{ name: 'Odd', symbol: '<b' }] });
  expect(svg).toContain('>&#60;a&#62;&#38;&#34;<');
  expect(svg).not.toMatch(/<[ab]/);
});

test('a name with broken characters still makes a data URL', () => {
  const url = encodeURIComponent(baseToSvg({ ...HUSSARS, name: 'A\u0000\ud800' }));
  expect(decodeURIComponent(url)).toContain('>A\ufffd\ufffd<');
});

test('a map shows the whole table with its bases, objectives and plots', () => {
  const svg = sceneToSvg({
    ground: sketch('.r...', '.rv.h', '~b~f~', '.r...'),
    bases: [HUSSARS],
    objectives: [{ square: 'B3', points: 7, holder: null }],
    plots: [{ square: 'B2', side: 1, turn: 4 }],
  });
  for (const part of ['viewBox="0 0 500 400"', '>Hussars<', '>7<', '>T4<']) {
    expect(svg).toContain(part);
  }
  expect(svg).not.toMatch(/NaN|undefined/);
});

test('names are lettered to be read on squares of 72 pixels, and a long word stays whole', () => {
  const lettering = (name: string) =>
    textsOf(baseDrawing({ ...HUSSARS, name })).filter(({ text }) => name.includes(text));
  expect(lettering('Hussars')[0]?.size).toBeGreaterThan(13 / 0.72);
  expect(lettering('Howitzer Battery')[0]?.size).toBeGreaterThan(10 / 0.72);
  expect(lettering('Panzergrenadiers')).toHaveLength(1);
});
