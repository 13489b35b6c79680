import { between } from '#shared/art/shapes';
import { captionOf, type Sign } from '#shared/art/signs';
import type { Grid } from '#shared/grid/grid';
import { SQUARE, type Point } from '#shared/grid/square';
import { sign } from './overlays';
import { boardPicture, centresOf, turnTowards, type Stamp } from './stamp';
import type { Cue } from './types';

/** How the cues look at one instant. */
export interface Moment {
  /** Where each base that is still moving stands, by id. */
  marching: Map<string, Point>;
  effects: Stamp[];
}

/** However many cues there are, they hurry to be over within this many milliseconds. */
const LONGEST_RUN = 3000;

function duration(cue: Cue): number {
  if (cue.type === 'march') return Math.min(600, 110 * cue.path.length);
  return cue.type === 'caption' ? 750 : 380;
}

function along(points: Point[], share: number): Point | undefined {
  const reached = share * share * (3 - 2 * share) * (points.length - 1);
  const from = points[Math.floor(reached)];
  return from && between(from, points[Math.ceil(reached)] ?? from, reached % 1);
}

function puff(name: Sign, at: Point, size: number, share: number): Stamp {
  return { picture: sign(name), at, scale: size * (0.45 + 0.55 * share), alpha: 1 - share ** 3 };
}

function effectsOf(cue: Exclude<Cue, { type: 'march' }>, share: number, grid: Grid): Stamp[] {
  if (cue.type === 'caption') {
    const { drawing, width } = captionOf(cue.text);
    const centre = grid.centreOf(cue.square);
    // Beside the board's edge, a caption shifts inwards so that none of it is cut off.
    const x = Math.max(width / 2, Math.min(grid.extent.width - width / 2, centre.x));
    const caption = boardPicture(`caption ${cue.text}`, () => drawing, width + SQUARE / 2);
    return [{ picture: caption, at: { x, y: centre.y - 8 - 22 * share }, alpha: 1 - share ** 8 }];
  }
  if (cue.type === 'burst') {
    const at = grid.centreOf(cue.square);
    return [puff('smoke', at, 1.7, share), puff('flash', at, 1.2, Math.min(1, share * 1.4))];
  }
  const [from, to] = [grid.centreOf(cue.from), grid.centreOf(cue.to)];
  if (cue.type === 'clash') {
    const at = between(from, to, 0.5);
    return [puff('flash', at, 0.9, share), puff('swords', at, 1, share)];
  }
  const turn = turnTowards(from, to);
  const [ahead, aside] = [Math.cos(turn), Math.sin(turn)];
  return [-20, 0, 20].flatMap((file) => {
    const muzzle = { x: from.x + 38 * ahead - file * aside, y: from.y + 38 * aside + file * ahead };
    const tracer = { picture: sign('tracer'), at: between(muzzle, to, share), turn };
    return [puff('smoke', muzzle, 0.6, share), tracer];
  });
}

/** `null` once the last cue is over. */
export function momentOf(cues: Cue[], elapsed: number, grid: Grid): Moment | null {
  const total = cues.reduce((sum, cue) => sum + duration(cue), 0);
  let clock = elapsed * Math.max(1, total / LONGEST_RUN);
  if (clock >= total) return null;
  const moment: Moment = { marching: new Map(), effects: [] };
  for (const cue of cues) {
    const share = clock / duration(cue);
    clock -= duration(cue);
    if (share >= 1) continue;
    if (cue.type === 'march') {
      const at = along(centresOf(grid, cue.path), Math.max(0, share));
      for (const base of [cue.base, ...(cue.carries ?? [])]) {
        if (at && !moment.marching.has(base)) moment.marching.set(base, at);
      }
    } else if (share >= 0) moment.effects.push(...effectsOf(cue, share, grid));
  }
  return moment;
}
