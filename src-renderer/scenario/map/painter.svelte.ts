import type { ScenarioDraft } from '#shared/edit/scenario/draft';
import {
  applyStroke,
  strokeSquares,
  terrainOn,
  type MapPaint,
  type Stroke,
  type StrokeShape,
} from '#shared/edit/scenario/paint';
import type { Square } from '#shared/grid/square';
import { produce } from 'immer';
import type { Gesture, StrokeStep } from '../../board/types';
import type { Editor } from '../editor.svelte';
import { BRACKETS, cycled, type Tool } from './tool';

export const SHAPE_KEYS: Record<StrokeShape, string> = {
  brush: 'B',
  line: 'L',
  box: 'X',
  fill: 'F',
};

const ADVICE: Record<StrokeShape, string> = {
  brush: 'Click or drag to paint. A road drawn over a river makes a bridge.',
  line: 'Drag a line, or click each of its ends.',
  box: 'Drag a box, or click two opposite corners.',
  fill: 'Click to fill all the ground of one kind that joins up there.',
};

/** A larger board takes too long to draw again at each square of a stroke, which is only marked. */
const MOST_LIVE_SQUARES = 400;

/** Paints terrain and zones. A stroke touches the draft only when it ends, as one step of undo. */
export class Painter implements Tool {
  shape = $state<StrokeShape>('brush');
  #chosen = $state.raw<MapPaint | null>(null);
  #through = $state.raw<Square[]>([]);
  /** A line or a box has had its first click, and follows the cursor until its second. */
  #anchored = $state(false);
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  get paint(): MapPaint {
    const { terrain } = this.#editor.scenario.ruleset;
    return this.#chosen ?? { terrain: (terrain[1] ?? terrain[0])?.id ?? '' };
  }

  set paint(paint: MapPaint) {
    this.#chosen = paint;
  }

  get advice(): string {
    return this.#anchored ? 'Click the other end, or press Esc.' : ADVICE[this.shape];
  }

  /** The squares of the stroke in hand. */
  get squares(): Square[] {
    return strokeSquares(this.#editor.scenario, this.#stroke);
  }

  /** The draft as it would be after the stroke in hand. */
  get preview(): ScenarioDraft {
    const { scenario } = this.#editor;
    if (scenario.board.columns * scenario.board.rows > MOST_LIVE_SQUARES) return scenario;
    const { squares } = this;
    if (squares.length === 0) return scenario;
    return produce(scenario, (draft) => applyStroke(draft, this.#stroke, squares));
  }

  get #stroke(): Stroke {
    return { shape: this.shape, paint: this.paint, through: this.#through };
  }

  step(step: StrokeStep): void {
    if (step.type === 'reach') {
      if (this.#through.at(-1) !== step.square) this.#through = [...this.#through, step.square];
      return;
    }
    const [stroke, squares] = [this.#stroke, this.squares];
    this.#through = [];
    this.#anchored = false;
    if (step.type === 'abandon' || squares.length === 0) return;
    this.#editor.edit(['board', 'terrain'], (draft) => applyStroke(draft, stroke, squares));
  }

  gesture(gesture: Gesture): void {
    if (gesture.type === 'cancel') this.step({ type: 'abandon' });
    else if (gesture.type === 'hover' && gesture.square && this.#anchored) {
      this.step({ type: 'reach', square: gesture.square });
    } else if (gesture.type === 'pick') {
      this.step({ type: 'reach', square: gesture.square });
      const hasEnds = this.shape === 'line' || this.shape === 'box';
      if (hasEnds && !this.#anchored) this.#anchored = true;
      else this.step({ type: 'finish' });
    }
  }

  choose(shape: StrokeShape): void {
    this.step({ type: 'abandon' });
    this.shape = shape;
  }

  key(key: string, cursor: Square | null): boolean {
    const { scenario } = this.#editor;
    const shape = (Object.keys(SHAPE_KEYS) as StrokeShape[]).find((one) => SHAPE_KEYS[one] === key);
    if (shape) {
      this.choose(shape);
      return true;
    }
    const { paint } = this;
    const kinds = scenario.ruleset.terrain;
    const current = kinds.findIndex(({ id }) => 'terrain' in paint && id === paint.terrain);
    const by = BRACKETS[key];
    const under = key === 'I' && cursor ? terrainOn(scenario, cursor) : undefined;
    const terrain = by ? cycled(kinds, current, by) : under;
    if (terrain) this.paint = { terrain: terrain.id };
    return terrain !== undefined;
  }
}
