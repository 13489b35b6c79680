import { possibleFollowers } from '#shared/battle/engine/groups';
import { needsRally } from '#shared/battle/fighting/rally';
import { abilitiesOf } from '#shared/battle/orders/legality';
import { refuseByStage } from '#shared/battle/sequences/bars';
import { blankName } from '#shared/battle/state/fog';
import type { Situation, Unit } from '#shared/battle/state/state';
import { isPresent, markersOf, strengthWord, unitById } from '#shared/battle/state/units';
import { inputsOf } from '#shared/combat/values';
import { describeConcealment } from '#shared/present/fog';
import { describeArrival, describeOnward } from '#shared/present/standings';
import { BARE_NUMBERS, type StatedFacts } from '#shared/rules/schema/order';
import { methodFor } from '#shared/rules/schema/ruleset';
import { listed, quoted } from '#shared/util/words';
import { describeHurdles } from '../play/odds/beforehand';
import type { OverruleTopic } from '../play/overrule/topic';
import { matching, typedNumbers, type SearchOption } from '../play/search';
import type { UmpireDesk } from './desk.svelte';

function unitOption(desk: UmpireDesk, unit: Unit, note?: string): SearchOption {
  const { view } = desk;
  const strength = !unit.dummy && `${unit.sp} ${strengthWord(view, unit.id)}`;
  const concealment = unit.dummy ? blankName(unit) : describeConcealment(unit);
  const detail = [note, ...markersOf(view, unit).map(({ name }) => name), strength];
  return {
    label: concealment ? `${unit.name} (${concealment.toLowerCase()})` : unit.name,
    side: unit.side,
    detail: detail.filter(Boolean).join(' · '),
    take: () => desk.choose({ unit: unit.id }),
  };
}

function onTable({ units }: Situation): Unit[] {
  return Object.values(units).filter(isPresent);
}

function reinforcements(desk: UmpireDesk): SearchOption[] {
  return Object.values(desk.view.units).flatMap((unit) => {
    const { id, name, side, arrival } = unit;
    if (!arrival) return [];
    const take = (): OverruleTopic => (desk.topic = { about: 'unit', unit: id });
    const detail = `${describeArrival(unit)} · bring on or change…`;
    return { label: name, side, detail, unlisted: true, take };
  });
}

function actors(desk: UmpireDesk): SearchOption[] {
  const { ready } = desk;
  const others = onTable(desk.view).filter((unit) => !ready.includes(unit));
  return [
    ...ready.map((unit) => unitOption(desk, unit, describeOnward(unit) || 'to act')),
    ...others.map((unit) => unitOption(desk, unit, unit.held && 'must hold')),
    ...reinforcements(desk),
  ];
}

/** Under rules that test, pay for or allow each order, a move is one to be given like any other. */
function moveOption(desk: UmpireDesk, unit: Unit): SearchOption[] {
  const { view } = desk;
  const order = { unit: unit.id, stated: { own: {} } };
  const hurdles = describeHurdles(view, order);
  const hasCard = hurdles !== '' || possibleFollowers(view, order).length > 0;
  const isOrdered = hasCard || view.sequence.kind === 'stages' || describeOnward(unit) !== '';
  if (!desk.ready.includes(unit) || !isOrdered || refuseByStage(view, ['move'])) return [];
  const take = (): unknown => (hasCard ? (desk.order = order) : desk.give(order));
  return [{ label: 'Move', detail: hurdles, take }];
}

export function offersMove(desk: UmpireDesk, unit: Unit): boolean {
  return moveOption(desk, unit).length > 0;
}

function unitActions(desk: UmpireDesk, unit: Unit): SearchOption[] {
  const { view } = desk;
  const order = { unit: unit.id, stated: { own: {} } };
  const offered: (SearchOption | false)[] = [
    needsRally(view, unit) && {
      label: 'Rally',
      take: () => (desk.order = { ...order, deed: { kind: 'rally' } }),
    },
    abilitiesOf(view, unit).includes('plan') && {
      label: 'Plan fire',
      detail: 'lands next turn',
      take: () => (desk.order = { ...order, deed: { kind: 'plan', square: '' } }),
    },
    abilitiesOf(view, unit).includes('leave') && {
      label: 'Leave the table',
      detail: `by the ${listed(view.setting.sides[unit.side].exit?.edges ?? [], 'or')} edge`,
      take: () => desk.give({ ...order, deed: { kind: 'leave' } }),
    },
    desk.ready.includes(unit) &&
      !offersMove(desk, unit) && {
        label: 'Done',
        detail: refuseByStage(view, ['move']) ? 'it held' : 'it only moved, or held',
        take: () => desk.give(order),
      },
    unit.concealed !== undefined && {
      label: 'Reveal',
      detail: unit.dummy ? 'it is taken off' : 'it has been seen',
      take: () => desk.reveal(unit),
    },
    !unit.dummy &&
      strengthWord(view, unit.id) === 'HP' && {
        label: unit.party ? 'Heal, hurt, add or save…' : 'Bring in a party…',
        take: () => (desk.tended = unit.id),
      },
    { label: 'Overrule…', take: () => (desk.topic = { about: 'unit', unit: unit.id }) },
  ];
  return offered.filter((option) => option !== false);
}

function targets(desk: UmpireDesk, actor: Unit | null): SearchOption[] {
  const others = onTable(desk.view).filter((unit) => unit !== actor && !actor?.dummy);
  const friends = others.filter(({ side }) => side === actor?.side);
  return [
    ...(actor ? moveOption(desk, actor) : []),
    ...others.filter((unit) => !friends.includes(unit)).map((unit) => unitOption(desk, unit)),
    ...(actor ? unitActions(desk, actor) : []),
    ...friends.map((unit) => ({ ...unitOption(desk, unit, 'a friend'), unlisted: true })),
  ];
}

/** Whether a melee reads its target's attack, as an opposed roll does, and not its Morale. */
function isMetByAttack({ ruleset }: Situation): boolean {
  const pools = inputsOf(methodFor(ruleset, null, 'melee'), ruleset).filter(
    ({ kind, role }) => kind === 'pool' && role === 'defender',
  );
  return pools.length > 0 && pools.every(({ id }) => id === 'attack');
}

/** One number is what that combatant rolls first: an attacker's value, or a target's Morale. */
function bareNumbers(desk: UmpireDesk, text: string): SearchOption[] {
  const numbers = typedNumbers(text);
  if (!numbers) return [];
  const { first, second } = numbers;
  const alone = desk.own && !isMetByAttack(desk.view) ? { morale: first } : { value: first };
  const facts: StatedFacts = second === null ? alone : { value: first, morale: second };
  const parts = [
    facts.value !== undefined && `Attack ${facts.value}`,
    facts.morale !== undefined && `Morale ${facts.morale}`,
  ];
  return [
    {
      label: parts.filter(Boolean).join(', '),
      detail: 'bare numbers',
      take: () => desk.choose({ unit: BARE_NUMBERS, facts }),
    },
  ];
}

/** Those that have only moved come first: they were most likely brought up for this. */
export function partnerOptions(desk: UmpireDesk, text: string): SearchOption[] {
  const { view, partners, order } = desk;
  const all = [
    ...partners.filter(({ acted }) => acted).map((unit) => unitOption(desk, unit, 'has moved')),
    ...partners.filter(({ acted }) => !acted).map((unit) => unitOption(desk, unit)),
    ...(order?.with ?? []).map((id) => unitOption(desk, unitById(view, id), 'take out again')),
  ];
  return matching(all, text);
}

export function concealedOptions(desk: UmpireDesk, text: string): SearchOption[] {
  const concealed = onTable(desk.view).filter((unit) => unit.concealed);
  return matching(
    concealed.map((unit) => unitOption(desk, unit)),
    text,
  );
}

/** What the umpire could mean by the letters typed so far, likeliest first. */
export function optionsFor(desk: UmpireDesk, text: string): SearchOption[] {
  const all = desk.own ? targets(desk, desk.actor) : actors(desk);
  const found = [...matching(all, text), ...bareNumbers(desk, text)];
  const name = text.trim();
  if (found.length > 0 || name === '') return found;
  return [
    {
      label: `Add a unit called ${quoted(name)}…`,
      take: () => (desk.topic = { about: 'recruit', name }),
    },
  ];
}
