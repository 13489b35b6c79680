import type { Component } from 'svelte';
import { BLANK_GROUPS, BLANK_LOOKUP } from '#shared/edit/blanks';
import type { TableDraft } from '#shared/edit/rulesetDraft';
import type { Table } from '#shared/model/table';
import type { Slot } from '../../ui/form/slot';
import ChancesPanel from '../analysis/ChancesPanel.svelte';
import DuelPanel from '../analysis/DuelPanel.svelte';
import HeatPanel from '../analysis/HeatPanel.svelte';
import SpreadPanel from '../analysis/SpreadPanel.svelte';
import type { Study } from '../analysis/study';
import type { Workshop } from '../workshop.svelte';
import GroupsEditor from './GroupsEditor.svelte';
import LookupEditor from './LookupEditor.svelte';

export interface TableKind {
  label: string;
  blank: Table;
  editor: Component<{ workshop: Workshop; table: Slot<TableDraft> }>;
  /** The tabs beside it. `study` is `null` while the table has a problem. */
  panels: Record<string, Component<{ workshop: Workshop; study: Study | null }>>;
}

const FIGHT_PANELS = { Chances: ChancesPanel, 'Heat map': HeatPanel, Duel: DuelPanel };

/** A table of a kind that is not listed can be renamed, copied and used, and is otherwise kept. */
export const TABLE_KINDS: TableKind[] = [
  {
    label: 'Cancel and group',
    blank: BLANK_GROUPS,
    editor: GroupsEditor,
    panels: { ...FIGHT_PANELS, Spread: SpreadPanel },
  },
  { label: 'Roll and look up', blank: BLANK_LOOKUP, editor: LookupEditor, panels: FIGHT_PANELS },
];

export function kindOf({ mechanic }: TableDraft): TableKind | undefined {
  return TABLE_KINDS.find(({ blank }) => blank.mechanic === mechanic);
}
