import type { Square } from '#shared/grid/square';
import { otherSide } from '#shared/rules/schema/side';
import type { Gesture } from '../../board/types';
import type { Editor } from '../editor.svelte';
import { removeFrom } from '../units';
import { cycled, type Tool } from './tool';

export type Marks = 'objectives' | 'offBoardFire';

const USUAL_DICE = 6;

/** Puts down objectives and off-board fire. */
export class Plotter implements Tool {
  readonly #editor: Editor;
  #chosen = $state<Marks>('objectives');

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** Follows whatever is picked, such as by a problem or an undo. */
  get list(): Marks {
    const list = this.#editor.picked?.list;
    return list === 'objectives' || list === 'offBoardFire' ? list : this.#chosen;
  }

  set list(list: Marks) {
    this.#chosen = list;
    this.#editor.picked = null;
  }

  get square(): Square | undefined {
    return this.#editor.scenario[this.list][this.#editor.pickedIn(this.list)]?.square;
  }

  get advice(): string {
    const click = `Click a ${this.#editor.cellWord}`;
    if (this.list === 'objectives') return `${click} to add an objective, or to pick one.`;
    return `${click} for the fire of ${this.#editor.sideName(this.#editor.side)} to land on.`;
  }

  gesture(gesture: Gesture): void {
    if (gesture.type === 'cancel') this.#pick(-1);
    if (gesture.type !== 'pick') return;
    const { square } = gesture;
    const { list } = this;
    const editor = this.#editor;
    const marks = editor.scenario[list];
    const after = this.square === square ? editor.pickedIn(list) : -1;
    const next = marks.findIndex((mark, index) => mark.square === square && index > after);
    // Fire may land on one square on several turns, so a click past the last adds another.
    if (next >= 0 || (after >= 0 && list === 'objectives')) return this.#pick(next);
    editor.edit([list, marks.length], ({ objectives, offBoardFire }) => {
      const name = `Objective ${marks.length + 1}`;
      if (list === 'objectives') objectives.push({ name, square, points: 1, holder: null });
      else offBoardFire.push({ side: editor.side, turn: 1, square, dice: USUAL_DICE });
    });
    this.#pick(marks.length);
  }

  key(key: string): boolean {
    const editor = this.#editor;
    const { list } = this;
    const index = editor.pickedIn(list);
    if (key === 'S') editor.side = otherSide(editor.side);
    else if (key === 'N') this.#pick(cycled([...editor.scenario[list].keys()], index, 1) ?? -1);
    else if (key === 'DELETE' && index >= 0) this.remove();
    else return false;
    return true;
  }

  remove(): void {
    this.#chosen = this.list;
    removeFrom(this.#editor, this.list, this.#editor.pickedIn(this.list));
  }

  #pick(index: number): void {
    this.#chosen = this.list;
    this.#editor.picked = index < 0 ? null : { list: this.list, index };
  }
}
