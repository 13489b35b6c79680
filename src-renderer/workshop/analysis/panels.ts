import type { Component } from 'svelte';
import type { Table } from '#shared/combat/mechanics';
import type { Workshop } from '../workshop.svelte';
import ChancesPanel from './ChancesPanel.svelte';
import DuelPanel from './DuelPanel.svelte';
import HeatPanel from './HeatPanel.svelte';
import type { Study } from './study';

/** The tabs beside a table, by name. `study` is `null` while the table has a problem. */
export type TablePanels = Record<string, Component<{ workshop: Workshop; study: Study | null }>>;

/** These need only a forecast, so they suit any mechanic that fights with a unit's own values. */
export const FIGHT_PANELS: TablePanels = {
  Chances: ChancesPanel,
  'Heat map': HeatPanel,
  Duel: DuelPanel,
};

/** What each mechanic's editor exports as `setup`, beside the component itself. */
export interface EditorSetup {
  /** What a new table starts from. Its `mechanic` says whose editor this is. */
  blank: Table;
  panels: TablePanels;
}
