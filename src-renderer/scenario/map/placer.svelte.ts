import type { UnitDraft } from '#shared/edit/scenario/draft';
import { canEnter, canShare, moveUnit, startersOn } from '#shared/edit/scenario/units';
import type { Square } from '#shared/grid/square';
import { otherSide } from '#shared/rules/schema/side';
import type { UnitType } from '#shared/rules/schema/unitType';
import type { Gesture } from '../../board/types';
import type { Editor } from '../editor.svelte';
import { addUnit, copyUnit, removeFrom } from '../units';
import { BRACKETS, cycled, type Tool } from './tool';

/** Places, moves and turns units. */
export class Placer implements Tool {
  /** The type that a click on an empty square places. Without one, it moves the picked unit. */
  type = $state.raw<UnitType | undefined>();
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  get unit(): UnitDraft | undefined {
    return this.#editor.scenario.units[this.#editor.pickedIn('units')];
  }

  get advice(): string {
    const { side } = this.#editor;
    if (this.type)
      return `Click to place ${this.type.name} for ${this.#editor.sideName(side)}. Esc stops.`;
    const turn = this.#editor.scenario.ruleset.movement.facing ? ', or an arrow to turn it' : '';
    if (this.unit) return `Click a ${this.#editor.cellWord} to move it there${turn}.`;
    return 'Choose a unit type to place. Click or drag a unit to move it.';
  }

  gesture(gesture: Gesture): void {
    const editor = this.#editor;
    const index = editor.pickedIn('units');
    if (gesture.type === 'pick') this.#click(gesture.square, gesture.base);
    else if (gesture.type === 'drop') this.#move(gesture.square, gesture.onto);
    else if (gesture.type === 'lift') {
      this.#pick(editor.scenario.units.find(({ id }) => id === gesture.base));
    } else if (gesture.type === 'face' && editor.scenario.ruleset.movement.facing) {
      editor.root.at('units').items()[index]?.at('facing').set(gesture.facing);
    } else if (gesture.type === 'cancel') this.#pick(undefined);
  }

  #move(square: Square, onto?: string): void {
    const { unit } = this;
    const path = ['units', this.#editor.pickedIn('units'), 'at'];
    if (unit) this.#editor.edit(path, (draft) => moveUnit(draft, unit.id, square, onto));
  }

  key(key: string, cursor: Square | null): boolean {
    const editor = this.#editor;
    const { units, ruleset } = editor.scenario;
    const index = editor.pickedIn('units');
    const by = BRACKETS[key];
    if (by) {
      const current = ruleset.unitTypes.findIndex((type) => type === this.type);
      this.type = cycled(ruleset.unitTypes, current, by);
    } else if (key === 'S') editor.side = otherSide(editor.side);
    else if (key === 'N') this.#pick(cycled(units, index, 1));
    else if (key === 'M' && this.unit && cursor) this.#move(cursor);
    else if (key === 'C' && this.unit) copyUnit(editor, this.unit);
    else if (key === 'DELETE' && this.unit) removeFrom(editor, 'units', index);
    else return false;
    return true;
  }

  /** A click on a unit picks it, unless the type in hand can join it. A second click lets go. */
  #click(square: Square, base: string | undefined): void {
    const editor = this.#editor;
    const { scenario, side } = editor;
    const hit = scenario.units.find(({ id }) => id === base);
    const there = startersOn(scenario, square);
    const joins =
      this.type && there.length > 0 && canShare(scenario, { type: this.type.id, side }, there);
    if (hit && !joins) return this.#pick(hit === this.unit && !this.type ? undefined : hit);
    if (!this.type) return this.#move(square);
    const { id: type, name } = this.type;
    if (canEnter(editor.scenario, { type }, square)) {
      // A run of units joins the command of the one before.
      const command = this.unit?.side === editor.side ? this.unit.command : null;
      addUnit(editor, { name, type, side: editor.side, command, at: square });
    } else editor.session.messages.say(`${name} cannot enter ${square}`);
  }

  #pick(unit: UnitDraft | undefined): void {
    this.type = undefined;
    const { units } = this.#editor.scenario;
    this.#editor.picked = unit ? { list: 'units', index: units.indexOf(unit) } : null;
  }
}
