<script lang="ts">
  import { produce } from 'immer';
  import { setAt } from '#shared/edit/paths';
  import type { ScenarioDraft } from '#shared/edit/scenario/draft';
  import { gridOf } from '#shared/grid/grid';
  import { type Square, parseSquare } from '#shared/grid/square';
  import { type Result, fail, ok } from '#shared/util/result';
  import { capitalised } from '#shared/util/words';
  import RetypedField from '../../ui/form/RetypedField.svelte';
  import type { Slot } from '../../ui/form/slot';
  import type { Editor } from '../editor.svelte';

  interface Props {
    editor: Editor;
    of: Slot<Square>;
    /** Edits the scenario in place. Give it if a move must change more than this square. */
    move?: (scenario: ScenarioDraft, square: Square) => void;
  }

  const {
    editor,
    of,
    move = (scenario, square) => setAt(scenario, of.path, square),
  }: Props = $props();

  function change(before: ScenarioDraft, text: string): Result<ScenarioDraft> {
    const square = parseSquare(text);
    if (square === null || !gridOf(before.board).has(square)) {
      return fail('off-board', `Type a ${editor.cellWord} of the board, such as C4.`);
    }
    return ok(produce(before, (scenario) => move(scenario, square)));
  }
</script>

<RetypedField label={capitalised(editor.cellWord)} {of} draft={editor.draft} {change} />
