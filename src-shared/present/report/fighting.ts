import type { BattleEvent, EventOf } from '../../battle/state/events';
import type { Situation } from '../../battle/state/state';
import { strengthWord } from '../../battle/state/units';
import { meansNothing } from '../../rules/effectWords';
import type { Attack } from '../../rules/schema/modifier';
import { groupedBy, sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { counted, inSentence, listed, listedNames, present, sentences } from '../../util/words';
import { unitName } from '../narration/line';
import { isMomentRun } from '../narration/moments';
import { strikersIn } from '../together';

/** All that befell one unit. */
interface Fate {
  unit: string;
  blows: EventOf<'struck'>[];
  /** For each blow, all the units behind it. */
  strikers: Map<EventOf<'struck'>, string[]>;
  /** The names of the moments that did something to it. */
  tests: Set<string>;
  lost: number;
  regained: number;
  markers: Set<string>;
  gaveWay: 'fell back' | 'retreated' | 'could not fall back' | null;
  destroyed: boolean;
}

const MOST_TOLD = 5;

const SUFFERED: Record<Attack, string> = {
  melee: 'in melee with',
  shooting: 'under fire from',
  bombardment: 'bombarded by',
  plannedFire: 'shelled by',
};

function fatesOf(events: readonly BattleEvent[]): Fate[] {
  const fates = new Map<string, Fate>();
  const of = (unit: string): Fate => {
    const unharmed = {
      lost: 0,
      regained: 0,
      tests: new Set<string>(),
      markers: new Set<string>(),
      gaveWay: null,
      destroyed: false,
    };
    return getOrCompute(fates, unit, () => ({ unit, blows: [], strikers: new Map(), ...unharmed }));
  };
  for (const event of events) {
    if (event.type === 'struck' && event.target.unit) {
      of(event.target.unit).blows.push(event);
      of(event.target.unit).strikers.set(event, strikersIn(events, event));
    }
    if (
      isMomentRun(event) &&
      event.unit &&
      event.moment.at !== 'beforeAction' &&
      !meansNothing(event.result)
    )
      of(event.unit).tests.add(event.working.table);
    if (event.type === 'spLost') of(event.unit).lost += event.sp;
    if (event.type === 'spRegained') of(event.unit).regained += event.sp;
    if (event.type === 'marked') of(event.unit).markers.add(event.marker);
    if (event.type === 'destroyed') of(event.unit).destroyed = true;
    if (event.type === 'blocked') of(event.unit).gaveWay = 'could not fall back';
    if (event.type === 'moved' || event.type === 'fellBack') {
      const how = event.type === 'moved' ? event.cause : event.kind;
      if (how === 'retire') of(event.unit).gaveWay ??= 'fell back';
      if (how === 'retreat') of(event.unit).gaveWay = 'retreated';
    }
  }
  return [...fates.values()];
}

function weightOf({ lost, regained, markers, gaveWay, destroyed }: Fate): number {
  return (
    lost +
    regained / 4 +
    (destroyed ? 100 : 0) +
    (gaveWay ? 0.5 : 0) +
    (markers.size > 0 ? 0.25 : 0)
  );
}

function namesOf(
  view: Situation,
  { striker, target, attack }: EventOf<'struck'>,
  units: string[] = [],
): string[] {
  const nameless = attack === 'plannedFire' ? 'off-board guns' : 'the enemy';
  const names = units.length > 0 ? units.map((id) => inSentence(unitName(view, id))) : [nameless];
  return names.map((name) => (striker.side === target.side ? `${name} (friendly fire)` : name));
}

function causes(view: Situation, { blows, strikers }: Fate): string[] {
  return [...groupedBy(blows, ({ attack }) => attack)].map(([attack, alike]) => {
    const names = [...new Set(alike.flatMap((blow) => namesOf(view, blow, strikers.get(blow))))];
    return `${SUFFERED[attack]} ${names.length > 3 ? counted(names.length, 'unit') : listed(names)}`;
  });
}

/** With no "was" or "were", which a name such as "Hussars" or "General" would have to choose. */
function tell(view: Situation, fate: Fate): string {
  const { unit, lost, regained, gaveWay, destroyed } = fate;
  const markers = view.ruleset.markers.filter(({ id }) => fate.markers.has(id));
  const became = markers.length > 0 && `became ${listedNames(markers)}`;
  const results = present([
    lost > 0 && `lost ${lost} ${strengthWord(view, unit)}`,
    regained > 0 && `regained ${regained} ${strengthWord(view, unit)}`,
    ...(destroyed ? ['left the field'] : [became, gaveWay]),
  ]);
  const tests = fate.tests.size > 0 && `after ${listed([...fate.tests])}`;
  const why = listed(present([...causes(view, fate), tests]));
  return `${unitName(view, unit)}${why && `, ${why},`} ${listed(results)}.`;
}

/** A sentence for each of the units that came off worst, and one for the rest. */
export function fightingIn(view: Situation, events: readonly BattleEvent[]): string {
  const fates = fatesOf(events);
  const harmed = fates.filter((fate) => weightOf(fate) > 0);
  const worst = harmed.toSorted((a, b) => weightOf(b) - weightOf(a));
  // Summing up a single unit would be no shorter than telling of it.
  const rest = worst.length > MOST_TOLD + 1 ? worst.slice(MOST_TOLD) : [];
  const told = harmed.filter((fate) => !rest.includes(fate)).map((fate) => tell(view, fate));
  if (rest[0]) {
    const lost = sum(rest.map((fate) => fate.lost));
    const how = `lost ${lost} ${strengthWord(view, rest[0].unit)} between them`;
    told.push(`Another ${rest.length} units ${lost > 0 ? how : 'were shaken'}.`);
  }
  const vain = fates
    .filter((fate) => weightOf(fate) === 0)
    .flatMap(({ blows }) => blows.filter(({ reply }) => !reply));
  const attacks = counted(vain.length, harmed.length > 0 ? 'other attack' : 'attack');
  return sentences(...told, vain.length > 0 && `Nothing came of ${attacks}.`);
}
