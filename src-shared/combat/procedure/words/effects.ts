import { FIGHT_ROLES, otherRole, type FightRole } from '../../../rules/formulas/inputs';
import { describeOptions } from '../../../rules/schema/describeEffects';
import type { Direction, Others } from '../../../rules/schema/direction';
import type { Effect } from '../../../rules/schema/effect';
import { inRuns, nameIn } from '../../../util/lists';
import { counted, listed } from '../../../util/words';
import type { CellEffects } from '../../cells';
import { forceWords, keeperOf, type Setting, type SubjectKind } from './cast';

// Effects as sentences: "the unit loses its action, and the rest of its command may not act".

/** Whom an effect falls on. */
interface Party {
  name: string;
  kind: SubjectKind;
  role: FightRole;
}

/** With no `who`, what it `does` is a whole clause. */
type Clause = [who: string, does: string];

interface Telling extends Setting {
  /** Its amounts are multiplied by this, such as `d6`. */
  times?: string | undefined;
  /** It happens several times over, so a fall-back always gives its squares. */
  isRepeated?: boolean | undefined;
}

function partyIn({ cast }: Setting, role: FightRole): Party {
  const { subject, names } = cast;
  if (subject === 'game') return { name: 'the game', kind: subject, role };
  const kind = subject === 'command' && role === 'attacker' ? 'side' : (subject ?? 'unit');
  return { name: names[role], kind, role };
}

/** The party's command or side, unless it is already as wide as that. */
function forceAround(party: Party, kind: 'command' | 'side', { cast }: Setting): Party {
  const isWide = party.kind === 'game' || party.kind === 'side';
  return isWide ? party : { ...party, kind, name: forceWords(cast, party.role, kind) };
}

function othersOf(party: Party, to: Others, setting: Setting): Party {
  if (to === 'command' || to === 'side') return forceAround(party, to, setting);
  const role = to === 'oneUnit' ? party.role : otherRole(party.role);
  const enemy: Party = { name: forceWords(setting.cast, role, 'side'), kind: 'side', role };
  const force =
    to === 'oneUnit' || party.kind === 'game' ? forceAround(party, 'command', setting) : enemy;
  if (to === 'enemySide') return force;
  const among = force.kind === 'game' ? '' : ` of ${force.name}`;
  return { name: `one unit${among}, drawn by lot,`, kind: 'unit', role };
}

function unitsOf({ name, kind }: Party): string {
  if (kind === 'unit') return name;
  return kind === 'game' ? 'every unit' : `every unit of ${name}`;
}

function amountOf(amount: number, { times }: Telling): string {
  if (!times) return `${amount}`;
  return amount === 1 ? times : `${times} × ${amount}`;
}

function several(amount: number, telling: Telling, one: string, many = `${one}s`): string {
  return telling.times ? `${amountOf(amount, telling)} ${many}` : counted(amount, one, many);
}

function counterKeeper(id: string, party: Party, { rules, cast }: Setting): string {
  const keeper = keeperOf(rules, id);
  if (keeper === null) return unitsOf(party);
  if (party.kind === 'game') return `each ${keeper}`;
  const isSeveral = party.kind === 'side' && keeper === 'command';
  return isSeveral ? `each command of ${party.name}` : forceWords(cast, party.role, keeper);
}

function holding(party: Party, { cast }: Setting): Clause {
  const isActing = party.name === cast.names[cast.at === 'charged' ? 'attacker' : 'defender'];
  if (party.kind === 'unit' && isActing && cast.at === 'beforeAction')
    return [party.name, 'loses its action'];
  if (isActing && cast.at === 'charged') return [party.name, 'loses its attack'];
  const when = cast.at === 'turnEnd' ? 'next turn' : 'for the rest of the turn';
  return party.kind === 'game'
    ? ['', `nobody may act ${when}`]
    : [party.name, `may not act ${when}`];
}

function endingGo(of: 'command' | 'side' | 'turn', party: Party, setting: Setting): Clause {
  if (of === 'turn') return ['', 'the turn ends'];
  if (party.kind === 'game') return ['', 'the go ends'];
  const { cast } = setting;
  if (cast.at === 'beforeAction' && party.name === cast.names.defender)
    return ['', `the rest of its ${of} may not act`];
  return ['', `${forceAround(party, of, setting).name}’s go ends`];
}

function arriving(
  { units, of }: Extract<Direction, { kind: 'arrive' }>,
  party: Party,
  telling: Telling,
): Clause {
  const { unitTypes = [], traits = [] } = telling.rules;
  const sort = of && nameIn([...unitTypes, ...traits], of);
  if (party.kind === 'unit') return [party.name, `comes on${sort ? ` if it is ${sort}` : ''}`];
  if (party.kind === 'game' && units === undefined)
    return ['', `all ${sort ? `${sort} in reserve` : 'reserves'} come on`];
  const some = units === undefined ? 'all' : `${amountOf(units, telling)} of`;
  const whose = party.kind === 'game' ? 'each side' : party.name;
  const verb = some === '1 of' ? 'comes' : 'come';
  return ['', `${some} ${whose}’s ${sort ? `${sort} in reserve` : 'reserves'} ${verb} on`];
}

function directing(direction: Direction, party: Party, telling: Telling): Clause {
  const { rules, cast } = telling;
  switch (direction.kind) {
    case 'hold':
      return holding(party, telling);
    case 'endGo':
      return endingGo(direction.of, party, telling);
    case 'extraMoves':
      return [unitsOf(party), `may make ${several(direction.moves, telling, 'extra move')}`];
    case 'actAgain':
      return [unitsOf(party), 'may act again'];
    case 'shoot':
      return party.kind === 'unit'
        ? [party.name, `shoots at ${cast.names[otherRole(party.role)]} at once`]
        : ['', 'nobody shoots, since only a single unit can'];
    case 'arrive':
      return arriving(direction, party, telling);
    case 'setCounter': {
      const { counter, to } = direction;
      const name = nameIn(rules.counters ?? [], counter);
      if (keeperOf(rules, counter) === 'game')
        return ['', `set ${name} to ${amountOf(to, telling)}`];
      return [
        counterKeeper(counter, party, telling),
        `sets its ${name} to ${amountOf(to, telling)}`,
      ];
    }
    case 'say':
      return ['', `announce “${direction.text.replace(/\.$/, '')}”`];
    case 'pursue':
      return [unitsOf(party), 'must Pursue'];
    case 'win':
    case 'lose':
    case 'endBattle':
      return direction.kind === 'endBattle' || party.kind === 'game'
        ? ['', 'the battle ends, as if time had run out']
        : [forceAround(party, 'side', telling).name, `${direction.kind}s the battle`];
  }
}

function clauseOf(effect: Effect, party: Party, telling: Telling): Clause {
  const { rules, fights, times, isRepeated } = telling;
  const who = unitsOf(party);
  switch (effect.kind) {
    case 'loss':
      return [who, `loses ${amountOf(effect.sp, telling)} SP`];
    case 'regain':
      return [who, `regains ${amountOf(effect.sp, telling)} SP`];
    case 'marker':
    case 'unmark': {
      const marker = nameIn(rules.markers, effect.marker);
      const isOn = effect.kind === 'marker';
      if (party.kind === 'unit') return [who, `is ${isOn ? '' : 'no longer '}${marker}`];
      // A whole force's marker may be a thing such as Rain, which no unit can be said to be.
      return [who, isOn ? `is marked ${marker}` : `loses its ${marker} marker`];
    }
    case 'eliminate':
      return [who, 'is Eliminated'];
    case 'retire':
    case 'retreat': {
      const isFar = isRepeated === true || times !== undefined || effect.squares > 1;
      const far = isFar ? ` ${several(effect.squares, telling, ...fights.squareWords)}` : '';
      return [who, `must ${effect.kind === 'retire' ? 'Retire' : 'Retreat'}${far}`];
    }
    case 'counter': {
      const { counter, by } = effect;
      const [amount, name] = [
        amountOf(Math.abs(by), telling),
        nameIn(rules.counters ?? [], counter),
      ];
      if (keeperOf(rules, counter) === 'game')
        return ['', by < 0 ? `take ${amount} from ${name}` : `add ${amount} to ${name}`];
      return [
        counterKeeper(counter, party, telling),
        `${by < 0 ? 'loses' : 'gains'} ${amount} ${name}`,
      ];
    }
    case 'choice':
      return [who, `chooses ${listed(describeOptions(effect.options, rules), 'or')}`];
    case 'rolled':
      return clauseOf(effect.effect, party, { ...telling, times: effect.dice });
    case 'passedOn':
      return clauseOf(effect.effect, othersOf(party, effect.to, telling), telling);
    case 'exchange':
      return [who, 'takes an Exchange'];
    case 'advance':
      return [who, 'must Advance'];
    case 'fightAgain':
      return [who, 'must Fight again'];
    case 'rollOn': {
      const name = nameIn([...(rules.tables ?? []), ...(rules.procedures ?? [])], effect.on);
      if (!telling.cast.subject) return [party.name, `must Roll on ${name}`];
      const isTable = rules.tables?.some(({ id }) => id === effect.on);
      const roll = isTable ? `roll on the ${name} table` : `follow the steps of ${name}`;
      return party.kind === 'game' ? ['', roll] : [party.name, `must ${roll}`];
    }
    default:
      return directing(effect, party, telling);
  }
}

/** What befalls the units of both sides is told once. */
function withBothSides(clauses: readonly Clause[]): Clause[] {
  const [ours, theirs] = ['every unit of the side', 'every unit of the enemy side'];
  const has = (who: string, does: string): boolean =>
    clauses.some((clause) => clause[0] === who && clause[1] === does);
  return clauses
    .filter(([who, does]) => who !== theirs || !has(ours, does))
    .map(([who, does]) => [who === ours && has(theirs, does) ? 'every unit' : who, does]);
}

/** Without a capital or a stop. Empty if nothing happens. */
export function effectsInWords(cell: CellEffects, telling: Telling): string {
  const roles = telling.cast.subject === null ? FIGHT_ROLES : FIGHT_ROLES.toReversed();
  const clauses = roles.flatMap((role) =>
    cell[role].map((effect) => clauseOf(effect, partyIn(telling, role), telling)),
  );
  const told = inRuns(
    withBothSides(clauses),
    ([who], [before]) => who !== '' && who === before,
  ).map((run) => `${run[0][0]} ${listed(run.map(([, does]) => does))}`.trim());
  return told.length < 2 ? told.join('') : `${told.slice(0, -1).join(', ')}, and ${told.at(-1)}`;
}
