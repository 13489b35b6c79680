import { coloursOf, type ChosenColours } from '#shared/art/palette';
import type { Scene } from '#shared/art/scene';
import { hasBoard } from '#shared/battle/battlefield/battlefields';
import type { Battle } from '#shared/battle/history/history';
import { standingLog } from '#shared/battle/history/retake';
import { eventsFor } from '#shared/battle/news';
import type { BattleEvent } from '#shared/battle/state/events';
import { WHOLE_GAME } from '#shared/battle/state/forces';
import type { Situation } from '#shared/battle/state/state';
import type { View } from '#shared/battle/view';
import { workingView, type RollBreakdown } from '#shared/combat/mechanics';
import { handful, type Handful } from '#shared/combat/views';
import type { Square } from '#shared/grid/square';
import { cardOnShow } from '#shared/present/cards';
import { resultByName, toldSoFar } from '#shared/present/narration/fights';
import { unitName, type Line } from '#shared/present/narration/line';
import { describeRun, isMomentRun, subjectOfRun } from '#shared/present/narration/moments';
import {
  combatantName,
  describeFall,
  describeHandRoll,
  describeStrike,
  narrate,
} from '#shared/present/narration/narrate';
import { rostersOf, type Roster } from '#shared/present/rosters';
import { declaredArrows, sceneOf } from '#shared/present/scene';
import { describeForce } from '#shared/present/standings';
import { newsOfTurn } from '#shared/present/turnEvents';
import { watchedView } from '#shared/present/unseenGoes';
import { meansNothing } from '#shared/rules/effectWords';
import { SIDES, type Side } from '#shared/rules/schema/side';
import { plainWords } from '#shared/util/words';
import type { Choices, Cue } from '../board/types';
import { badgesOf } from '../play/badges';
import { sectionChoices } from '../play/cards/sections';
import { cuesFor } from '../play/cues';
import { headingOf, shortSideName, type Heading } from '../play/heading';
import { lastRoll } from '../play/tray/lastRoll';
import { describeOccasion, soFarIn } from '../play/tray/soFar';
import { describeSquare } from '../play/wording';

/** A roll with no breakdown: who made it, the dice, and what came of it. */
export interface ShownRoll {
  side: Side | null;
  who: string;
  did: string;
  handfuls: Handful[];
  result: string;
}

function handfulsOf(working: RollBreakdown): Handful[] {
  return workingView(working).handfuls;
}

function rollIn(view: Situation, event: BattleEvent): ShownRoll | null {
  if (isMomentRun(event)) {
    const { side, name: who } = subjectOfRun(view, event);
    const did = who ? `· ${event.working.table}` : event.working.table;
    return {
      side,
      who,
      did,
      handfuls: handfulsOf(event.working),
      result: describeRun(view, event),
    };
  }
  switch (event.type) {
    case 'struck': {
      const { striker, working, picked } = event;
      // Their names would not fit on the line.
      const partners = striker.pool.modifiers.filter(({ joined }) => joined).length;
      const others = partners > 0 ? ` and ${partners} more` : '';
      const who = combatantName(view, event, 'striker') + others;
      const did = describeStrike(view, event);
      const handfuls = picked ? [] : handfulsOf(working);
      return {
        side: striker.side,
        who,
        did,
        handfuls,
        result: resultByName(view, event) || 'No effect',
      };
    }
    case 'rolledOn': {
      const { unit, working, result, picked } = event;
      return {
        side: view.units[unit ?? '']?.side ?? null,
        who: unit === null ? 'The host' : unitName(view, unit),
        did: describeHandRoll(event),
        handfuls: picked ? [] : handfulsOf(working),
        result: result || 'No effect',
      };
    }
    case 'shotFell': {
      const { source, side } = event.plot;
      const who = unitName(view, source.kind === 'gun' ? source.unit : null);
      const handfuls = event.readings.flatMap(handfulsOf);
      return { side, who, did: describeFall(view, event), handfuls, result: '' };
    }
    case 'rallied': {
      const { unit, dice, faces, needs, success } = event;
      return {
        side: view.units[unit]?.side ?? null,
        who: unitName(view, unit),
        did: 'tried to rally',
        handfuls: [handful(`Any ${needs}+`, dice, faces, { needs })],
        result: success ? 'Rallied' : 'Failed',
      };
    }
    case 'initiativeThrown': {
      const { side, who, dice, faces } = event;
      const handfuls = [handful(`d${faces}`, dice, faces)];
      return { side, who, did: 'rolled for initiative', handfuls, result: '' };
    }
    case 'initiativeRolled': {
      const { winner, dice, faces } = event;
      const handfuls = SIDES.map((side) => handful(shortSideName(view, side), dice[side], faces));
      const who = winner === null ? 'Neither side' : shortSideName(view, winner);
      return { side: winner, who, did: 'won the initiative', handfuls, result: '' };
    }
    default:
      return null;
  }
}

/** Both halves of a melee, and no more, so that the dice stay large. */
const MOST_SHOWN = 2;

/** Where one action made many rolls, the room wants to see its blows and the moments that told. */
function rollsToShow(view: View, events: readonly BattleEvent[]): ShownRoll[] {
  const blows = events.filter(
    (event) => event.type === 'struck' || (isMomentRun(event) && !meansNothing(event.result)),
  );
  return (blows.length > 0 ? blows : events)
    .flatMap((event) => rollIn(view, event) ?? [])
    .slice(-MOST_SHOWN);
}

/** A fight of several rolls, as far as it has got. `null` if it has nothing to show yet. */
function rollsUnderWay(battle: Battle, view: View): ShownRoll[] | null {
  const { blows = [], runs = [], steps = [] } = soFarIn(battle, view) ?? {};
  const rolled = steps.filter((step) => step.kind === 'dice');
  const rolls = rollsToShow(view, [...blows, ...runs]);
  if (view.owed && rolled.length > 0) {
    rolls.push({
      side: null,
      who: '',
      did: describeOccasion(view, view.owed) ?? 'So far',
      handfuls: rolled.map((step) => step.handful).filter(({ dice }) => dice.length > 0),
      result: plainWords(rolled.at(-1)?.after ?? ''),
    });
  }
  return rolls.length > 0 ? rolls.slice(-MOST_SHOWN) : null;
}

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
  colours: ChosenColours;
  heading: Heading;
  board: ShownBoard | null;
  rosters: Roster[];
  /** The game's own. */
  counters: string;
  /** The card in play, and the turn's events. */
  card: ReturnType<typeof cardOnShow>;
  news: Line[];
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
  const view = watchedView('public', battle.state);
  const seen = (events: readonly BattleEvent[]): BattleEvent[] => eventsFor(view, events);

  /** Secret entries are not counted, or old lines dropping off would show that one had been made. */
  function recent(): BattleEvent[] {
    const entries: BattleEvent[][] = [];
    for (const { events } of standingLog(battle).reverse()) {
      const shown = seen(events).filter(({ type }) => !UNTOLD.has(type));
      if (narrate(view, shown).length > 0) entries.unshift(shown);
      if (entries.length === RECENT_ENTRIES) break;
    }
    return toldSoFar(view, entries.flat());
  }

  function board(): ShownBoard {
    const scene = sceneOf(view);
    const words = scene.bases.map(
      ({ square }) => [square, describeSquare(view, {}, square)] as const,
    );
    const moves = view.owed?.kind === 'question' ? view.owed.moves : undefined;
    const offered = moves?.flatMap(({ unit, square }) =>
      view.units[unit]?.at === square ? [] : square,
    );
    const choices = {
      declared: declaredArrows(view),
      badges: badgesOf(view),
      ...sectionChoices(view),
      ...(offered && { hints: [...new Set(offered)] }),
    };
    return { scene, choices, cues: cuesFor(view, seen(latest)), words: Object.fromEntries(words) };
  }

  return {
    title: view.setting.name,
    colours: coloursOf(view.setting.sides),
    heading: headingOf(view),
    board: layout === 'board' && hasBoard(view) ? board() : null,
    rosters: rostersOf(view),
    counters: describeForce(view, WHOLE_GAME),
    card: cardOnShow(view),
    news: newsOfTurn(battle, view).slice(-MOST_SHOWN),
    rolls: rollsUnderWay(battle, view) ?? rollsToShow(view, seen(lastRoll(battle))),
    lines: narrate(view, recent())
      .filter(({ kind }) => kind === 'sentence')
      .slice(-MOST_LINES),
  };
}
