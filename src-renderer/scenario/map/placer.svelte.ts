import type { UnitDraft } from '#shared/edit/scenario/draft';
import { isDummy, placingOf, unitsAndDummies } from '#shared/edit/scenario/dummies';
import { canEnter, canShare, moveUnit, startersOn } from '#shared/edit/scenario/units';
import type { Square } from '#shared/grid/square';
import { BLANK_TYPE } from '#shared/rules/blankBase';
import { otherSide } from '#shared/rules/schema/side';
import type { UnitType } from '#shared/rules/schema/unitType';
import type { Gesture } from '../../board/types';
import type { Editor } from '../editor.svelte';
import { CONCEALMENTS, addDummy, addUnit, copyUnit, removeFrom } from '../units';
import { BRACKETS, cycled, type Tool } from './tool';

type Placeable = Pick<UnitType, 'id' | 'name'>;

/** Stands for a type, when it is dummies that are placed. */
export const DUMMY: Placeable = { id: BLANK_TYPE, name: 'a dummy' };

/** Places, moves and turns units and dummies. */
export class Placer implements Tool {
  /** The type that a click on an empty square places. Without one, it moves the picked unit. */
  type = $state.raw<Placeable | undefined>();
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** The unit or the dummy that is picked. */
  get unit(): UnitDraft | undefined {
    return unitsAndDummies(this.#editor.scenario)[this.#place];
  }

  /** Its place among the units and then the dummies, or -1. */
  get #place(): number {
    const editor = this.#editor;
    const dummy = editor.pickedIn('dummies');
    return dummy < 0 ? editor.pickedIn('units') : editor.scenario.units.length + dummy;
  }

  get #path(): ['units' | 'dummies', number] {
    const list = this.unit && isDummy(this.unit) ? 'dummies' : 'units';
    return [list, this.#editor.pickedIn(list)];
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
    const { unit } = this;
    if (gesture.type === 'pick') this.#click(gesture.square, gesture.base);
    else if (gesture.type === 'drop') this.#move(gesture.square, gesture.onto);
    else if (gesture.type === 'lift') this.#pick(gesture.base);
    else if (gesture.type === 'face' && unit && editor.scenario.ruleset.movement.facing) {
      editor.edit([...this.#path, 'facing'], (draft) => {
        const placing = placingOf(draft, unit.id);
        if (placing) placing.facing = gesture.facing;
      });
    } else if (gesture.type === 'cancel') this.#pick(undefined);
  }

  #move(square: Square, onto?: string): void {
    const { unit } = this;
    const path = [...this.#path, 'at'];
    if (unit) this.#editor.edit(path, (draft) => moveUnit(draft, unit.id, square, onto));
  }

  key(key: string, cursor: Square | null): boolean {
    const editor = this.#editor;
    const { ruleset } = editor.scenario;
    const { unit } = this;
    const by = BRACKETS[key];
    if (by) {
      const current = ruleset.unitTypes.findIndex((type) => type === this.type);
      this.type = cycled(ruleset.unitTypes, current, by);
    } else if (key === 'S') editor.side = otherSide(editor.side);
    else if (key === 'N') this.#pick(cycled(unitsAndDummies(editor.scenario), this.#place, 1)?.id);
    else if (key === 'D') this.toggleDummies();
    else if (key === 'H' && unit) this.#concealOtherwise();
    else if (key === 'M' && unit && cursor) this.#move(cursor);
    else if (key === 'C' && unit) (isDummy(unit) ? addDummy : copyUnit)(editor, unit);
    else if (key === 'DELETE' && unit) removeFrom(editor, ...this.#path);
    else return false;
    return true;
  }

  toggleDummies(): void {
    this.type = this.type === DUMMY ? undefined : DUMMY;
  }

  #concealOtherwise(): void {
    const editor = this.#editor;
    const slot = editor.root.at('units').items()[editor.pickedIn('units')]?.at('concealed');
    const current = CONCEALMENTS.findIndex(({ value }) => value === slot?.value);
    slot?.set(cycled(CONCEALMENTS, current, 1)?.value);
  }

  /** A click on a unit picks it, unless the type in hand can join it. A second click lets go. */
  #click(square: Square, base: string | undefined): void {
    const editor = this.#editor;
    const { scenario, side } = editor;
    const there = startersOn(scenario, square);
    const joins =
      this.type && there.length > 0 && canShare(scenario, { type: this.type.id, side }, there);
    if (base !== undefined && !joins)
      return this.#pick(base === this.unit?.id && !this.type ? undefined : base);
    if (!this.type) return this.#move(square);
    const { id: type, name } = this.type;
    if (canEnter(editor.scenario, { type }, square)) {
      // A run of units joins the command of the one before.
      const command = this.unit?.side === editor.side ? this.unit.command : null;
      const placing = { side, command, at: square };
      if (this.type === DUMMY) addDummy(editor, placing);
      else addUnit(editor, { name, type, ...placing });
    } else
      editor.session.messages.say(
        `${this.type === DUMMY ? 'A dummy' : name} cannot enter ${square}`,
      );
  }

  #pick(id: string | undefined): void {
    this.type = undefined;
    const editor = this.#editor;
    const index = unitsAndDummies(editor.scenario).findIndex((unit) => unit.id === id);
    const { length } = editor.scenario.units;
    if (index >= length) editor.picked = { list: 'dummies', index: index - length };
    else editor.picked = index < 0 ? null : { list: 'units', index };
  }
}
