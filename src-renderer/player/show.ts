import type { Scene } from '#shared/art/scene';
import { hasBoard } from '#shared/battle/battlefield/battlefields';
import type { Battle } from '#shared/battle/history/history';
import { standingLog } from '#shared/battle/history/retake';
import type { BattleEvent } from '#shared/battle/state/events';
import { eventsFor, viewFor } from '#shared/battle/view';
import type { Square } from '#shared/grid/square';
import { declaredArrows } from '#shared/present/arrows';
import { type Line, narrate } from '#shared/present/narration/narrate';
import { type Roster, rostersOf } from '#shared/present/rosters';
import { sceneOf } from '#shared/present/scene';
import type { Choices, Cue } from '../board/types';
import { cuesFor } from '../play/cues';
import { type Heading, headingOf } from '../play/heading';
import { lastRoll } from '../play/tray/lastRoll';
import { describeSquare } from '../play/wording';
import { type ShownRoll, rollsToShow } from './rolls';

export const LAYOUTS = ['board', 'rosters'] as const;
export type ScreenLayout = (typeof LAYOUTS)[number];

export interface ShownBoard {
  scene: Scene;
  choices: Choices;
  cues: Cue[];
  /** For a screen reader, the squares that hold a unit. */
  words: Record<Square, string>;
}

/** All that the player screen is sent: what it draws, and nothing that it does not. */
export interface Show {
  title: string;
  heading: Heading;
  board: ShownBoard | null;
  rosters: Roster[];
  rolls: ShownRoll[];
  lines: Line[];
}

/** Enough entries to hold the last few sentences. */
const RECENT_ENTRIES = 8;
const MOST_LINES = 4;
/** The list of who acts in a phase is long, and would push its results off the screen. */
const UNTOLD = new Set<BattleEvent['type']>(['phasesSet', 'phaseBegan']);

/** Made only from the public view. `latest` is what has just happened, to be animated. */
export function showOf(battle: Battle, latest: readonly BattleEvent[], layout: ScreenLayout): Show {
  const view = viewFor('public', battle.state);
  const seen = (events: readonly BattleEvent[]): BattleEvent[] => eventsFor(view, events);

  /** Secret entries are not counted, or old lines dropping off would show that one had been made. */
  function recent(): BattleEvent[] {
    const entries: BattleEvent[][] = [];
    for (const { events } of standingLog(battle).reverse()) {
      const shown = seen(events).filter(({ type }) => !UNTOLD.has(type));
      if (narrate(view, shown).length > 0) entries.unshift(shown);
      if (entries.length === RECENT_ENTRIES) break;
    }
    return entries.flat();
  }

  function board(): ShownBoard {
    const scene = sceneOf(view);
    const words = scene.bases.map(
      ({ square }) => [square, describeSquare(view, {}, square)] as const,
    );
    const choices = { declared: declaredArrows(view) };
    return { scene, choices, cues: cuesFor(view, seen(latest)), words: Object.fromEntries(words) };
  }

  return {
    title: view.setting.name,
    heading: headingOf(view),
    board: layout === 'board' && hasBoard(view) ? board() : null,
    rosters: rostersOf(view),
    rolls: rollsToShow(view, seen(lastRoll(battle))),
    lines: narrate(view, recent())
      .filter(({ kind }) => kind === 'sentence')
      .slice(-MOST_LINES),
  };
}
