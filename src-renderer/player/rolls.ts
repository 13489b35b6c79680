import type { BattleEvent } from '#shared/battle/state/events';
import type { Situation } from '#shared/battle/state/state';
import type { View } from '#shared/battle/view';
import { type RollBreakdown, workingView } from '#shared/combat/mechanics';
import { type Handful, handful } from '#shared/combat/views';
import {
  combatantName,
  describeFall,
  describeStrike,
  unitName,
} from '#shared/present/narration/narrate';
import { SIDES, type Side } from '#shared/rules/schema/side';
import { shortSideName } from '../play/heading';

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
  switch (event.type) {
    case 'struck': {
      const { striker, working, result, picked } = event;
      const [who, did] = [combatantName(view, event, 'striker'), describeStrike(view, event)];
      const handfuls = picked ? [] : handfulsOf(working);
      return { side: striker.side, who, did, handfuls, result: result || 'No effect' };
    }
    case 'shotFell': {
      const { source, side } = event.plot;
      const who = unitName(view, source.kind === 'gun' ? source.unit : null);
      const handfuls = event.readings.flatMap(handfulsOf);
      return { side, who, did: describeFall(event), handfuls, result: '' };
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

/** Where one action made many rolls, its blows are what the room wants to see. */
export function rollsToShow(view: View, events: readonly BattleEvent[]): ShownRoll[] {
  const blows = events.filter(({ type }) => type === 'struck');
  return (blows.length > 0 ? blows : events)
    .flatMap((event) => rollIn(view, event) ?? [])
    .slice(-MOST_SHOWN);
}
