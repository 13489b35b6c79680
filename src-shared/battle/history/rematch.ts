import { seedGenerator } from '../../dice/generator';
import type { Ruleset } from '../../rules/schema/ruleset';
import { startingStrength, strengthOf } from '../../rules/strength';
import { byId } from '../../util/lists';
import { assertDefined } from '../../util/result';
import type { DiceSupply } from '../engine/agenda';
import { fitsAmong, isClosedTo } from '../movement/ground';
import { SEQUENCES } from '../sequences/sequences';
import type { Action } from '../state/actions';
import type { LogEntry } from '../state/entry';
import type { BattleState, Unit } from '../state/state';
import { begin, seek, type Battle } from './history';
import { standingLog } from './retake';

const PLAY = new Set<Action['type']>(['order', 'pass', 'endPhase']);
const EDITS = new Set<Action['type']>(['changeRules', 'restartTurn', 'addUnit', 'removeUnit']);

/** With the strength and members that these rules give its type. */
function fielded(unit: Unit, ruleset: Ruleset): Unit {
  const type = byId(ruleset.unitTypes, unit.type);
  const sp = startingStrength(ruleset, type);
  const fresh = { ...unit, party: type.party, sp, startSp: sp };
  if (!fresh.party) delete fresh.party;
  return fresh;
}

/** A unit follows its type into the new rules, unless it had members or a strength of its own. */
function underRules(unit: Unit, from: Ruleset, to: Ruleset): Unit {
  if (unit.dummy) return unit;
  const typical = fielded(unit, from);
  if (JSON.stringify(unit.party) !== JSON.stringify(typical.party)) return unit;
  if (unit.startSp === typical.startSp) return fielded(unit, to);
  const sp = Math.ceil((unit.startSp * strengthOf(to).perSp) / strengthOf(from).perSp);
  return { ...unit, sp, startSp: sp };
}

/** The actions that stand. One whose result was changed or rolled again was still taken. */
function standingActions(battle: Battle): Action[] {
  return standingLog(battle).map(({ action }) =>
    action.type === 'retake'
      ? assertDefined(battle.log[action.entry], 'a log entry').action
      : action,
  );
}

/** The units that began the game, less any that the host took out while setting the table. */
function firstUnits(first: BattleState, ruleset: Ruleset, actions: readonly Action[]): Unit[] {
  const playBegan = actions.findIndex(({ type }) => PLAY.has(type));
  const leftOut = actions
    .slice(0, playBegan < 0 ? actions.length : playBegan)
    .flatMap((action) => (action.type === 'removeUnit' ? action.unit : []));
  return Object.values(first.units)
    .filter(({ id }) => !leftOut.includes(id))
    .map((unit) => underRules(unit, first.ruleset, ruleset));
}

/** The units that the host added and did not remove, with any strength that the host gave them. */
function addedUnits(last: BattleState, log: readonly LogEntry[]): Unit[] {
  return log.flatMap(({ action, events }) => {
    const added = events.find((event) => event.type === 'added');
    if (action.type !== 'addUnit' || !added) return [];
    const { startSp, party, removed } = assertDefined(last.units[added.unit], 'an added unit');
    if (removed) return [];
    const unit = fielded(added.recruit, last.ruleset);
    const isOwn = action.sp !== undefined || startSp !== added.recruit.startSp;
    return isOwn && !party && !unit.party ? { ...unit, sp: startSp, startSp } : unit;
  });
}

/** A unit whose square is full, or closed to it by the rules, comes on nearby as play begins. */
function placed(unit: Unit, table: BattleState): Unit {
  const { at } = unit;
  if (at === null) return unit;
  const there = Object.values(table.units).filter((other) => other.at === at);
  if (fitsAmong(table, unit, there) && !isClosedTo(table, unit, at)) return unit;
  return { ...unit, at: null, arrival: { turn: 1, square: at } };
}

/**
 * The same table as it was first laid out, with new dice. What the host made of the rules and the
 * armies is kept. What came of play, such as losses and late arrivals, is not.
 */
export function rematch(battle: Battle, seed: number, supply?: DiceSupply): Battle {
  const [first, last, log] = [battle.opening, battle.state, standingLog(battle)];
  const actions = standingActions(battle);
  const units = [...firstUnits(first, last.ruleset, actions), ...addedUnits(last, log)];
  // Only turns by side can run with nobody to call.
  const sequence = units.length > 0 ? last.ruleset.sequence : first.ruleset.sequence;
  const isEdited = actions.some(({ type }) => EDITS.has(type));
  const table: BattleState = {
    ...first,
    // A lesson is scripted for its own rules and armies.
    setting: isEdited ? { ...first.setting, lesson: null } : first.setting,
    // Someone who took over from two computers wants to play again, not to watch.
    seats: first.seats.includes(null) ? first.seats : last.seats,
    ruleset: { ...last.ruleset, sequence },
    sequence: SEQUENCES[sequence.kind].opening(first.setting),
    generator: seedGenerator(seed),
    units: {},
  };
  for (const unit of units) {
    const { name, command, initiative } = assertDefined(last.units[unit.id], 'a unit');
    // A party that was brought in during play has given the unit its name, and does not stay.
    const isVisitor = actions.some(
      (action) => action.type === 'bringParty' && action.unit === unit.id,
    );
    const edits = {
      command,
      ...(!isVisitor && { name }),
      ...(initiative !== undefined && { initiative }),
    };
    // The rules may since have dropped a marker that it began with.
    const markers = unit.markers.filter((id) => last.ruleset.markers.some((one) => one.id === id));
    const next = { ...unit, ...edits, markers };
    // Its strength is settled, so lowering it is a loss and not the correction of a slip.
    delete next.granted;
    table.units[unit.id] = placed(next, table);
  }
  return begin(table, supply);
}

/**
 * A new battle with this one's past up to `cursor`, and new dice. The change of dice is written
 * into the last entry, so that undo and redo still agree with the state.
 */
export function branch(battle: Battle, cursor: number, seed: number): Battle {
  const { opening, log, state } = seek(battle, cursor);
  const generator = seedGenerator(seed);
  const last = { ...assertDefined(log[cursor - 1], 'an entry to branch from'), generator };
  return {
    opening,
    log: [...log.slice(0, cursor - 1), last],
    cursor,
    state: { ...state, generator },
  };
}
