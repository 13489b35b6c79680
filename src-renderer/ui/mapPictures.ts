import { sceneToSvg } from '#shared/art/svg';
import { setUp } from '#shared/battle/setUp';
import type { BattleState } from '#shared/battle/state';
import { viewFor } from '#shared/battle/view';
import type { Scenario } from '#shared/model/scenario';
import { sceneOf } from '#shared/print/sceneOf';
import { afterPaint } from './afterPaint';
import { svgAddress } from './format';

export type Mapped = Scenario | BattleState;

const drawn = new WeakMap<Mapped, string>();
const waiting = new Set<() => void>();
let scheduled = false;

export function mapDrawn(subject: Mapped): string | undefined {
  return drawn.get(subject);
}

/** One picture after each frame, so that a screen full of maps shows and answers at once. */
function schedule(): void {
  if (scheduled || waiting.size === 0) return;
  scheduled = true;
  afterPaint(() => {
    scheduled = false;
    const [next] = waiting;
    next?.();
    schedule();
  });
}

/** Draws the public view of a table, and gives the means to call that off. */
export function drawMap(subject: Mapped, done: (address: string) => void): () => void {
  const draw = (): void => {
    waiting.delete(draw);
    const state = 'generator' in subject ? subject : setUp(subject, 0);
    const address = svgAddress(sceneToSvg(sceneOf(viewFor('public', state).view)));
    drawn.set(subject, address);
    done(address);
  };
  waiting.add(draw);
  schedule();
  return () => waiting.delete(draw);
}
