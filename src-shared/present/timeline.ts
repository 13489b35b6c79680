import { ableUnits } from '../battle/engine/idleness';
import { activationsLeft, cardsToCome } from '../battle/sequences/cards';
import { goesOf, refuseByCard, type Go } from '../battle/sequences/goes';
import { orderOfPlay } from '../battle/sequences/individual';
import { openingSide } from '../battle/sequences/initiative';
import { activeIn } from '../battle/sequences/phased';
import { sequenceOf } from '../battle/sequences/sequences';
import { memoryOf } from '../battle/state/sequence';
import type { Situation, Unit } from '../battle/state/state';
import { initiativeOf, presentUnits, sideName, unitById } from '../battle/state/units';
import { phaseNumbers } from '../rules/schema/chart';
import type { SequenceKind } from '../rules/schema/sequence';
import { otherSide, type Side } from '../rules/schema/side';
import { counted, present } from '../util/words';

export interface TimelineUnit {
  id: string;
  name: string;
  side: Side;
  /** `ready` can be given an order now; `declared` has one that is yet to be carried out. */
  status: 'done' | 'declared' | 'ready' | 'waiting';
}

/** A side's go, one unit's go, a phase, a card or a stage. */
export interface TimelineStep {
  label: string;
  /** Whose stage it is. */
  owner?: string;
  /** `null` where both sides may act, or nobody knows yet which will. */
  side: Side | null;
  when: 'past' | 'now' | 'future';
  /** In order of play. Ties in a phase that is not the present one are listed by id. */
  units: TimelineUnit[];
}

export interface Timeline {
  kind: SequenceKind;
  /** Where the turn stands: `Phase 2 of 6`. */
  title: string;
  /** What the `pass` action does now, as a button would say it. */
  passLabel: string;
  steps: TimelineStep[];
}

/** What one sequence says of its turn. The rest of a timeline follows from it. */
type Outline = Omit<Timeline, 'kind' | 'steps'> & {
  steps: (Pick<TimelineStep, 'label' | 'owner' | 'side'> & { units: Unit[] })[];
  /** The index of the present step, or −1 before the first. */
  now: number;
};

function sidesOutline(view: Situation): Outline {
  const first = openingSide(view) ?? 0;
  const sides = [first, otherSide(first)];
  const steps = sides.map((side) => ({
    label: sideName(view, side),
    side,
    units: presentUnits(view).filter((unit) => unit.side === side),
  }));
  const now = sides.findIndex((side) => side === view.acting);
  return { title: `${steps[now]?.label} to act`, passLabel: 'End turn', steps, now };
}

function individualOutline(view: Situation): Outline {
  const { current } = memoryOf(view, 'individual');
  const order = orderOfPlay(view);
  const now = order.findIndex(({ unit }) => unit.id === current);
  return {
    title: `Unit ${now + 1} of ${order.length}`,
    passLabel: 'Hold',
    steps: order.map(({ unit, total }) => ({ label: `${total}`, side: unit.side, units: [unit] })),
    now,
  };
}

function phasedOutline(view: Situation): Outline {
  const { phase, phases, declared, waiting } = memoryOf(view, 'phased');
  const inPhase = [...declared.map(({ unit }) => unit), ...waiting];
  const unitsIn = (one: number): Unit[] =>
    activeIn(view, one).sort((a, b) =>
      one === phase
        ? inPhase.indexOf(a.id) - inPhase.indexOf(b.id)
        : initiativeOf(view, a) - initiativeOf(view, b),
    );
  return {
    title: `Phase ${phase} of ${phases}`,
    passLabel: 'Hold',
    steps: phaseNumbers(phases).map((at) => ({ label: `${at}`, side: null, units: unitsIn(at) })),
    now: phase - 1,
  };
}

function cardsOutline(view: Situation): Outline {
  const { drawn } = memoryOf(view, 'cards');
  const now = drawn.length - 1;
  const left = activationsLeft(view);
  const steps: Outline['steps'] = drawn.map(({ side, units }, at) => ({
    label: `${sideName(view, side)} ${units}`,
    side,
    units: presentUnits(view).filter(
      (unit) => at === now && unit.side === side && (unit.acted || left > 0),
    ),
  }));
  const toCome = cardsToCome(view);
  const jokers = toCome.filter((card) => card === null).length;
  const rest = counted(toCome.length - jokers, 'card');
  const label = jokers > 0 ? `${rest} and ${counted(jokers, 'joker')}` : rest;
  return {
    title: `${counted(left, 'activation')} left`,
    passLabel: 'Next card',
    steps: [...steps, { label, side: null, units: [] }],
    now,
  };
}

/** In letters. A longer name would crowd the status line. */
const LONGEST_ON_BUTTON = 16;

function stagePassLabel(goes: readonly Go[], now: number): string {
  const { stage, side } = goes[now] ?? {};
  if (side === null) return 'Next card';
  if (!stage || now === goes.length - 1) return 'End turn';
  return `End ${stage.name.length > LONGEST_ON_BUTTON ? 'stage' : stage.name}`;
}

function stagesOutline(view: Situation): Outline {
  const memory = memoryOf(view, 'stages');
  const { go: now, card } = memory;
  const ready = sequenceOf(view).ready(view);
  const goes = goesOf(memory);
  const steps = goes.map(({ stage, side }, at) => ({
    label: stage.name,
    ...(side !== null && { owner: sideName(view, side) }),
    side: at === now ? view.acting : side,
    units:
      at === now
        ? presentUnits(view).filter(
            (unit) =>
              unit.side === view.acting &&
              (unit.acted || ready.includes(unit) || !refuseByCard(view, unit)),
          )
        : [],
  }));
  const title = present([steps[now]?.label, card?.name]).join(' · ');
  return { title, passLabel: stagePassLabel(goes, now), steps, now };
}

const OUTLINES: Record<SequenceKind, (view: Situation) => Outline> = {
  side: sidesOutline,
  individual: individualOutline,
  phased: phasedOutline,
  cards: cardsOutline,
  stages: stagesOutline,
};

/** Who acts when in this turn, and how far it has got. */
export function timelineOf(view: Situation): Timeline {
  const { sequence, verdict } = view;
  const { steps, passLabel, ...outline } = OUTLINES[sequence.kind](view);
  const now = verdict ? steps.length : outline.now;
  const ready = ableUnits(view);
  const declared = 'declared' in sequence ? sequence.declared.map(({ unit }) => unit) : [];
  // Only two people at one screen are shown this, since one of them must give the order.
  const isUnseen =
    view.sight !== undefined && sequence.kind === 'individual' && view.acting !== null;
  const statusOf = (id: string, at: number): TimelineUnit['status'] => {
    const unit = unitById(view, id);
    if (at !== now) return at < now || (isUnseen && now < 0 && unit.acted) ? 'done' : 'waiting';
    if (ready.includes(unit)) return 'ready';
    if (declared.includes(id)) return 'declared';
    return unit.acted ? 'done' : 'waiting';
  };
  const opening = isUnseen ? 'A unit out of sight' : 'The turn is opening';
  const title = now < 0 ? opening : outline.title;
  return {
    kind: sequence.kind,
    title: verdict ? 'The battle is over' : title,
    passLabel,
    steps: steps.map(({ units, ...step }, at) => ({
      ...step,
      when: at === now ? 'now' : at < now ? 'past' : 'future',
      units: units.map(({ id, name, side }) => ({ id, name, side, status: statusOf(id, at) })),
    })),
  };
}
