import { coloursOf, type ChosenColours } from '#shared/art/palette';
import type { Session } from './session';

type Showing = Session<'screens' | 'battles' | 'scenarios' | 'mustering'>;

function sidesOnShow({
  screens,
  battles,
  scenarios,
  mustering,
}: Showing): readonly { colour?: string }[] | undefined {
  if (screens.playtested) return screens.playtested.sides;
  if (screens.current === 'scenario') return scenarios.open?.value.sides;
  if (screens.current === 'muster') return mustering.current?.scenario.sides;
  // The Workshop's trials are between no sides in particular.
  return ['workshop', 'campaignEditor'].includes(screens.current)
    ? undefined
    : battles.open?.battle.state.setting.sides;
}

/** Those of the scenario or the battle that the window is showing. */
export function coloursOnShow(session: Showing): ChosenColours {
  return coloursOf(sidesOnShow(session) ?? []);
}
