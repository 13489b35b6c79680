import type { Component } from 'svelte';
import { BLANK_GROUPS, BLANK_LOOKUP } from '#shared/edit/blanks';
import type { TableDraft } from '#shared/edit/rulesetDraft';
import { shippedOneRollTables } from '#shared/files/shipped';
import type { Table } from '#shared/rules/schema/table';
import { assertDefined } from '#shared/util/result';
import type { Slot } from '../../ui/form/slot';
import ChancesPanel from '../analysis/ChancesPanel.svelte';
import DuelPanel from '../analysis/DuelPanel.svelte';
import HeatPanel from '../analysis/HeatPanel.svelte';
import SpreadPanel from '../analysis/SpreadPanel.svelte';
import type { Study } from '../analysis/study';
import DamagePanel from '../oneRoll/DamagePanel.svelte';
import DicePanel from '../oneRoll/DicePanel.svelte';
import FightsPanel from '../oneRoll/FightsPanel.svelte';
import OneRollEditor from '../oneRoll/OneRollEditor.svelte';
import RowsPanel from '../oneRoll/RowsPanel.svelte';
import type { Workshop } from '../workshop.svelte';
import GroupsEditor from './GroupsEditor.svelte';
import LookupEditor from './LookupEditor.svelte';

interface TableKind {
  label: string;
  blank: Table;
  editor: Component<{ workshop: Workshop; table: Slot<TableDraft> }>;
  /** The tabs beside it. `study` is `null` while the table has a problem. */
  panels: Record<string, Component<{ workshop: Workshop; study: Study | null }>>;
}

const FIGHT_PANELS = { Chances: ChancesPanel, 'Heat map': HeatPanel, Duel: DuelPanel };

const STANDARD_ONE_ROLL = assertDefined(shippedOneRollTables()[0], 'a one-roll table');

export const TABLE_KINDS: Record<Table['mechanic'], TableKind> = {
  groups: {
    label: 'Cancel and group',
    blank: BLANK_GROUPS,
    editor: GroupsEditor,
    panels: { ...FIGHT_PANELS, Spread: SpreadPanel },
  },
  lookup: {
    label: 'Roll and look up',
    blank: BLANK_LOOKUP,
    editor: LookupEditor,
    panels: FIGHT_PANELS,
  },
  oneRoll: {
    label: 'One roll',
    blank: { ...STANDARD_ONE_ROLL, id: 'new-table', name: 'New table', notes: '' },
    editor: OneRollEditor,
    panels: {
      Damage: DamagePanel,
      Fights: FightsPanel,
      Dice: DicePanel as Component,
      Rows: RowsPanel,
    },
  },
};
