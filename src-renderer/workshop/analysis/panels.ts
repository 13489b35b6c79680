import ChancesPanel from './ChancesPanel.svelte';
import DuelPanel from './DuelPanel.svelte';
import HeatPanel from './HeatPanel.svelte';
import SamplePanel from './SamplePanel.svelte';
import StepsPanel from './StepsPanel.svelte';

/** The tabs beside a procedure that a moment runs, by name. */
export const MOMENT_PANELS = {
  Chances: ChancesPanel,
  'By step': StepsPanel,
  Sample: SamplePanel,
  'Heat map': HeatPanel,
};

export const PROCEDURE_PANELS = { ...MOMENT_PANELS, Duel: DuelPanel };
