import { imageWithId, keepJpeg } from '#shared/pictures/album';
import type { Scenario } from '#shared/rules/schema/scenario';
import { unwrap } from '#shared/util/result';
import { scenarioNamed } from '../support/shipped';

export function segment(marker: number, body: number[]): number[] {
  return [0xff, marker, (body.length + 2) >> 8, (body.length + 2) & 255, ...body];
}

/** A real JPEG of mid grey, which its comment makes unlike any other. Each 8 × 8 block is two zero bits. */
export function greyJpeg(
  comment: string,
  width = 64,
  height = 48,
  tags: number[] = [],
): Uint8Array {
  const oneCode = [1, ...Array(15).fill(0), 0];
  const size = [height, width].flatMap((length) => [length >> 8, length & 255]);
  return Uint8Array.from([
    ...[0xff, 0xd8, ...tags],
    ...segment(0xfe, [...Buffer.from(comment)]),
    ...segment(0xdb, [0, ...Array(64).fill(1)]),
    ...segment(0xc0, [8, ...size, 1, 1, 0x11, 0]),
    ...segment(0xc4, [0x00, ...oneCode, 0x10, ...oneCode]),
    ...segment(0xda, [1, 1, 0, 0, 63, 0]),
    ...Array(Math.ceil((Math.ceil(width / 8) * Math.ceil(height / 8)) / 4)).fill(0),
    ...[0xff, 0xd9],
  ]);
}

export function imageCalled(name: string): string {
  return unwrap(keepJpeg(name, greyJpeg(name)));
}

export function timesIn(text: string, image: string): number {
  return text.split(imageWithId(image)!.jpeg).length - 1;
}

export const [MAT, TROOPS, TREES, AMBUSHERS] = [
  'mat.jpg',
  'troops.png',
  'trees.webp',
  'ambushers.jpg',
].map(imageCalled) as [string, string, string, string];

/** Every unit type shares one picture, and a reinforcement of the second side has its own. */
export function picturedScenario(): Scenario {
  const scenario = scenarioNamed('mirror');
  const { board, ruleset, units, sides } = scenario;
  board.picture = { image: MAT, x: 4, y: 4, width: 12, height: 9, turn: 1, hidesTerrain: false };
  Object.assign(board.terrain, { A4: 'wood', A5: 'wood' });
  ruleset.terrain.find(({ id }) => id === 'wood')!.picture = { image: TREES };
  for (const type of ruleset.unitTypes)
    type.picture = { image: TROOPS, crop: { x: 0.2, y: 0.5, zoom: 2 } };
  Object.assign(
    units.findLast(({ side }) => side === 1)!,
    { arrives: 3, picture: { image: AMBUSHERS } },
  );
  sides[0].colour = '#1f7a3d';
  return scenario;
}
