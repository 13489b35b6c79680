import type { Component } from 'svelte';
import type { MechanicKind, Table } from '#shared/combat/mechanics';
import type { TableDraftOf } from '#shared/edit/rulesetDraft';
import type { Slot } from '../../ui/form/slot';
import ChancesPanel from '../analysis/ChancesPanel.svelte';
import DuelPanel from '../analysis/DuelPanel.svelte';
import HeatPanel from '../analysis/HeatPanel.svelte';
import type { PanelProps } from '../analysis/questions.svelte';
import type { Workshop } from '../workshop.svelte';

/** An editor is given only tables of its own mechanic. */
export interface EditorProps<Kind extends MechanicKind> {
  workshop: Workshop;
  of: Slot<TableDraftOf<Kind>>;
}

/** Each mechanic's editor exports one, under a name such as `groupsSetup`. */
export interface EditorSetup {
  /** What a new table starts from. */
  blank: Table;
  /** The tabs beside the table, by name. */
  panels: Record<string, Component<PanelProps>>;
}

/** These need only a forecast, so they suit any mechanic that fights with a unit's own values. */
export const FIGHT_PANELS = { Chances: ChancesPanel, 'Heat map': HeatPanel, Duel: DuelPanel };
