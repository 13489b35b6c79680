import { harmsIn, readCell } from '../combat/cells';
import { isProcedure, mechanicOf, type Method } from '../combat/mechanics';
import { programOf } from '../combat/procedure/mechanic';
import { byId } from '../util/lists';
import type { Problem } from '../util/result';
import { listed, quoted } from '../util/words';
import { knowsDirections } from './directionWords';
import { inputsIn, spellingOf, type Input } from './formulas/inputs';
import { SIMPLE_DIRECTIONS, type Direction } from './schema/direction';
import { directs as harmDirects, harmPassedOn, type Harm } from './schema/effect';
import { MOMENT_TIMES, type Moment, type MomentTime } from './schema/moment';
import { ATTACK_ACTIONS } from './schema/order';
import { commanderTrait, methodById, type Ruleset } from './schema/ruleset';
import type { Scenario } from './schema/scenario';
import { rulesInForce } from './specialRules';
import { runAtMoment, settlesFights } from './speech';
import { valueAt, type Path } from './validate/findings';
import { ledToFrom } from './validate/furtherRolls';
import { placeOf } from './validate/problems';

// Rules of command, events and victory that would not do what their author most likely meant.

function idle(message: string | false, ...path: Path): Problem[] {
  return message ? [{ code: 'idle-rule', message, path }] : [];
}

/** The effects themselves, and all that they pass on to others. */
function withPassedOn(harms: readonly Harm[]): Harm[] {
  const passed = harms.flatMap(({ directions = [] }) =>
    directions.flatMap((one) => (one.kind === 'passedOn' ? harmPassedOn(one) : [])),
  );
  return [...harms, ...passed];
}

function harmsOf(method: Method, rules: Ruleset): Harm[] {
  return withPassedOn(
    isProcedure(method)
      ? programOf(method, rules).possible
      : mechanicOf(method).rulebook.harms(method, rules),
  );
}

/** The ids of the decks that some steps or the stages use. */
function decksUsed({ sequence }: Ruleset, methods: readonly Method[]): (string | undefined)[] {
  const steps = methods.filter(isProcedure).flatMap((one) => one.steps);
  return [
    ...steps.flatMap((step) => (step.do === 'draw' ? step.deck : [])),
    ...(sequence.kind === 'stages' ? sequence.stages.map(({ deck }) => deck) : []),
  ];
}

/** Each thing that might happen in a battle. What no attack, moment or stage leads to is left out. */
function allHarms(rules: Ruleset): Harm[] {
  const { tables, procedures, moments, decks, switches } = rules;
  const inStages = decks.filter(({ id }) => decksUsed(rules, []).includes(id));
  const texts = inStages.flatMap(({ cards }) => cards.map(({ effect }) => effect));
  if (switches.blocked.penalty === 'effect') texts.push(switches.blocked.effect);
  const worded = texts.flatMap((text) => {
    const { attacker = [], defender = [] } = readCell([], text, rules) ?? {};
    return [...attacker, ...defender];
  });
  const ids = new Set([
    ...[...tables, ...procedures].flatMap(({ id }) => (settlesFights(rules, id) ? id : [])),
    ...moments.map(({ procedure }) => procedure),
    ...worded.flatMap((effect) => (effect.kind === 'rollOn' ? effect.on : [])),
  ]);
  for (const id of ids) for (const next of ledToFrom(methodById(rules, id), rules)) ids.add(next);
  const rolled = [...ids].flatMap((id) => harmsOf(methodById(rules, id), rules));
  return [...rolled, ...withPassedOn(harmsIn(worded))];
}

function directs(harms: readonly Harm[], ...kinds: Direction['kind'][]): boolean {
  return harms.some((harm) => kinds.some((kind) => harmDirects(harm, kind)));
}

/** Whether a moment can win or lose the battle. */
export function decidesBattle({ procedure }: Moment, rules: Ruleset): boolean {
  return directs(harmsOf(methodById(rules, procedure), rules), 'win', 'lose');
}

function readBy({ procedure, when }: Moment, rules: Ruleset): Input[] {
  const method = runAtMoment(methodById(rules, procedure));
  const inSteps = method ? mechanicOf(method).reads(method, rules) : [];
  return [...inSteps, ...(when === undefined ? [] : inputsIn(rules, when))];
}

function budgetWarnings(rules: Ruleset): Problem[] {
  const id = rules.orders?.counter;
  if (id === undefined) return [];
  const { name, start, resets } = byId(rules.counters, id);
  const refills = ({ counters, directions = [] }: Harm): boolean =>
    (counters?.[id] ?? 0) > 0 ||
    directions.some((one) => one.kind === 'setCounter' && one.counter === id);
  if ((resets && start > 0) || allHarms(rules).some(refills)) return [];
  const fate = start > 0 ? 'orders stop for good once it is spent' : 'no order can be paid for';
  const message = `Nothing refills ${quoted(name)}, so ${fate}. Give it a start to go back to each turn, or set it at a moment, as in ${name} = d6.`;
  return idle(message, 'orders', 'counter');
}

function deckWarnings(rules: Ruleset): Problem[] {
  const { decks, procedures } = rules;
  const used = decksUsed(rules, procedures);
  const message = 'No step draws from this deck and no stage uses it, so its cards never come up.';
  return decks.flatMap(({ id }, index) => idle(!used.includes(id) && message, 'decks', index));
}

function stageWarnings({ sequence }: Ruleset): Problem[] {
  if (sequence.kind !== 'stages') return [];
  const lacks = (['first', 'second'] as const).map((side) => {
    const own = sequence.stages.filter(
      ({ who }) => who === side || who === 'both' || who === 'card',
    );
    const allowed = own.flatMap(({ allows }) => allows);
    const attacks = ATTACK_ACTIONS.some((kind) => allowed.includes(kind));
    return listed(
      [...(allowed.includes('move') ? [] : ['move']), ...(attacks ? [] : ['attack'])],
      'or',
    );
  });
  const who = lacks[0] === lacks[1] ? ['anybody'] : ['the first side', 'the second side'];
  return who.flatMap((one, at) =>
    idle(!!lacks[at] && `No stage lets ${one} ${lacks[at]}.`, 'sequence', 'stages'),
  );
}

const WITH_ENEMY: readonly MomentTime[] = ['beforeAction', 'charged', 'afterLoss'];
const OF_COMMANDERS = ['commanders', 'lostCommanders', 'commanderDistance'];

function momentWarnings(moment: Moment, rules: Ruleset): (string | false)[] {
  const harms = harmsOf(methodById(rules, moment.procedure), rules);
  const read = readBy(moment, rules);
  const spelt = (input: Input): string => spellingOf(rules, input, 'moment');
  const ofEnemy = read.find(
    ({ role, of, kind }) => role === 'attacker' && !of && kind !== 'counter',
  );
  const noEnemy =
    !WITH_ENEMY.includes(moment.at) && `${MOMENT_TIMES[moment.at]}, a unit has no enemy`;
  const ofCommander = read.find(({ kind, id, of }) =>
    kind === 'fact' ? OF_COMMANDERS.includes(id) : of && (kind === 'stat' || kind === 'builtIn'),
  );
  const hasCommanders = rules.unitTypes.some(({ traits }) =>
    traits.includes(commanderTrait(rules)),
  );
  return [
    noEnemy && directs(harms, 'shoot') && `${noEnemy} to shoot at.`,
    noEnemy && !!ofEnemy && `${noEnemy} for ${spelt(ofEnemy)} to read.`,
    !!ofCommander &&
      !hasCommanders &&
      `It reads ${spelt(ofCommander)}, but no unit type is a commander. Choose their trait under Orders.`,
    rules.sequence.kind === 'phased' &&
      directs(harms, 'extraMoves', 'actAgain') &&
      'In phased turns all orders are given at once, so extra moves and acting again do nothing.',
  ];
}

/** The tables and procedures that settle fights and have one of these effects. */
function inFights(
  rules: Ruleset,
  kinds: (keyof typeof SIMPLE_DIRECTIONS)[],
  meaning: string,
): Problem[] {
  if (!knowsDirections(rules)) return [];
  return (['tables', 'procedures'] as const).flatMap((list) =>
    rules[list].flatMap((method, index) => {
      const harms = settlesFights(rules, method.id) ? harmsOf(method, rules) : [];
      const words = kinds
        .filter((kind) => directs(harms, kind))
        .map((kind) => SIMPLE_DIRECTIONS[kind]);
      const message = `${listed(words, 'or')} here ${meaning}. If it is only words for the players, put it in quotation marks.`;
      return idle(words.length > 0 && message, list, index);
    }),
  );
}

/** Some rules do mean it, so this is said in the editor and not before each battle. */
export function holdWarnings(rules: Ruleset): Problem[] {
  return inFights(
    rules,
    ['hold'],
    'costs the unit its action, and does not mean that it stands firm',
  );
}

export function commandWarnings(rules: Ruleset): Problem[] {
  return [
    ...budgetWarnings(rules),
    ...deckWarnings(rules),
    ...stageWarnings(rules),
    ...rules.moments.flatMap((moment, index) =>
      momentWarnings(moment, rules).flatMap((message) => idle(message, 'moments', index)),
    ),
    ...inFights(rules, ['win', 'lose'], 'ends the whole battle, and not just the fight'),
  ];
}

/** A moment has no name of its own, and goes by its procedure's. */
export function withPlace(warning: Problem, within: unknown, rules: Ruleset): Problem {
  const { path = [] } = warning;
  const id = path[0] === 'moments' && valueAt(within, [...path.slice(0, 2), 'procedure']);
  const isMoment = typeof id === 'string';
  return {
    ...warning,
    place: isMoment ? `moment ${quoted(methodById(rules, id).name)}` : placeOf(within, path),
  };
}

/** Where a scenario's units and its rules do not meet. */
export function scenarioWarnings(scenario: Scenario): Problem[] {
  const { units, sides, moments = [] } = scenario;
  const rules = rulesInForce(scenario);
  const waiting = units.flatMap(({ arrives }, index) => (arrives === 'called' ? index : []));
  const uncalled = waiting.length > 0 && !directs(allHarms(rules), 'arrive') ? waiting : [];
  const ofMoments = moments.flatMap((moment, index) => {
    const { side, procedure } = moment;
    const hasReserves = units.some(
      (one) => one.arrives !== null && (side ?? one.side) === one.side,
    );
    const calls = directs(harmsOf(methodById(rules, procedure), rules), 'arrive');
    const counts = readBy(moment, rules).some(({ kind, id }) => kind === 'fact' && id === 'exited');
    return [
      calls &&
        !hasReserves &&
        'No unit is waiting to arrive. Pick some under Units, and tick Waits to be called.',
      counts &&
        !sides.some(({ exit }) => exit) &&
        'No side may leave the board. Tick an edge under Objectives.',
    ].flatMap((message) => idle(message, 'moments', index));
  });
  const message =
    'No rule says Arrive, so it never comes on. Add diced arrivals under Special rules.';
  return [
    ...uncalled.flatMap((index) => idle(message, 'units', index, 'arrives')),
    ...ofMoments,
  ].map((warning) => withPlace(warning, scenario, rules));
}
