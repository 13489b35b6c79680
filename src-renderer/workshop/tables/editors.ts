import type { Component } from 'svelte';
import type { MechanicKind } from '#shared/combat/mechanics';
import type { TableDraft } from '#shared/edit/rulesetDraft';
import { assertDefined } from '#shared/util/result';
import { Slot } from '../../ui/form/slot';
import type { EditorSetup } from '../analysis/panels';
import { Workshop } from '../workshop.svelte';

interface EditorModule {
  /** It is given only tables of its own mechanic. */
  default: Component<{ workshop: Workshop; table: Slot<TableDraft> }>;
  setup: EditorSetup;
}

const EDITORS = Object.values(
  import.meta.glob<EditorModule>('./editors/*.svelte', { eager: true }),
);

export function editorFor(kind: MechanicKind): EditorModule {
  const editor = EDITORS.find(({ setup }) => setup.blank.mechanic === kind);
  return assertDefined(editor, `an editor for tables of the kind ${kind}`);
}
