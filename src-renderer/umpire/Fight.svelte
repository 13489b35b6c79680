<script lang="ts">
  import { statedEngagement, attackValue } from '#shared/battle/battlefield/table/facts';
  import { needsOfBlows, valuesNeeded, type Role } from '#shared/battle/battlefield/table/needs';
  import { moraleOf } from '#shared/battle/fighting/values';
  import { barTo } from '#shared/battle/sequences/bars';
  import { typeOf } from '#shared/battle/state/units';
  import { mechanicOf, settlesBothSides } from '#shared/combat/mechanics';
  import type { AttackAction, Order } from '#shared/rules/schema/order';
  import { ATTACK_RULES } from '#shared/rules/schema/unitType';
  import { present } from '#shared/util/words';
  import BlowOdds from '../play/odds/BlowOdds.svelte';
  import ChargeOdds from '../play/odds/ChargeOdds.svelte';
  import Combined from '../play/odds/Combined.svelte';
  import { UNIT_ACTION_WORDS, whyBarred } from '../play/wording';
  import { isFreeKey, shortcutKey } from '../ui/keys';
  import Combatant from './Combatant.svelte';
  import Figure from './Figure.svelte';
  import Hurdles from './Hurdles.svelte';
  import Partners from './Partners.svelte';
  import type { UmpireDesk } from './desk.svelte';
  import { figuresRead, type StatedFigure } from './figures';
  import { ticksFor } from './ticks';

  const { desk, order, attack }: { desk: UmpireDesk; order: Order; attack: AttackAction } =
    $props();
  const { view, blows } = $derived(desk);
  const engagement = $derived(statedEngagement(view, order, attack));
  const combatants = $derived({ own: engagement.attacker, enemy: engagement.defender });
  const fight = $derived(desk.fightOf());
  const method = $derived(blows[0]?.method);
  const needs = $derived(needsOfBlows(view.ruleset, blows));
  const bothWays = $derived(attack.kind === 'melee' && !!method && !settlesBothSides(method));
  const columns = $derived(method && mechanicOf(method).columns);
  const labels = $derived((method && columns?.labels(method)) ?? []);

  const barred = $derived(
    desk.actor &&
      !desk.inTurn &&
      (whyBarred(view, desk.actor) ?? barTo(view, desk.actor, attack.kind)),
  );

  const ROLES = ['own', 'enemy'] as const;
  const ATTACKS = ['melee', 'shoot', 'bombard'] as const;
  const kinds = $derived(
    ATTACKS.filter(
      (kind) => kind === 'melee' || !desk.actor || attackValue(view, order.unit, kind) > 0,
    ),
  );

  function figuresOf(role: Role): StatedFigure[] {
    const context = combatants[role];
    if (method && mechanicOf(method).parties && context.unit?.party) return [];
    const stated = order.stated?.[role] ?? {};
    const reads = (...ids: string[]): boolean =>
      valuesNeeded(needs, role).some(({ kind, id }) => kind !== 'stat' && ids.includes(id));
    // A target strikes back only if it has a Melee, so one that has none can be given one.
    const mayReply = bothWays && (blows.length < 2 || (role === 'enemy' && !context.unit));
    return present<StatedFigure>([
      (reads('attack') || (mayReply && role === 'enemy')) && {
        label: ATTACK_RULES[engagement.attack].label,
        amount: attackValue(view, role === 'own' ? order.unit : attack.target, attack.kind, stated),
        changed: (value) => ({ ...stated, value }),
      },
      (reads('defence', 'morale') || (mayReply && method && mechanicOf(method).valuesAreDice)) && {
        label: 'Morale',
        amount: moraleOf(view, context),
        changed: (morale) => ({ ...stated, morale }),
      },
      ...figuresRead(view, engagement, needs, role, stated),
    ]);
  }

  /** A unit's value at long range follows from the range, once that is known. */
  function setRange(range: number): void {
    const far = attack.kind === 'shoot' && desk.actor && typeOf(view, desk.actor).longShot;
    const { value, ...near } = order.stated?.own ?? {};
    if (!far) desk.state({ range });
    else desk.state({ range, own: range > far.beyond ? { ...near, value: far.shooting } : near });
  }

  /** A column, a unit's changed value and any partners belong to one kind of attack. */
  function switchTo(kind: AttackAction['kind']): void {
    if (kind === attack.kind) return;
    const { own = {}, enemy = {} } = order.stated ?? {};
    const { value, ...plain } = own;
    const { with: _partners, ...alone } = order;
    desk.order = {
      ...alone,
      deed: { ...attack, kind },
      stated: { own: desk.actor ? plain : own, enemy },
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    const kind =
      isFreeKey(event) && kinds.find((one) => UNIT_ACTION_WORDS[one].key === shortcutKey(event));
    if (kind) switchTo(kind);
  }
</script>

<svelte:window {onkeydown} />

<div class="row">
  <div class="kinds row" role="group" aria-label="Attack">
    {#each kinds as kind (kind)}
      <button aria-pressed={kind === attack.kind} onclick={() => switchTo(kind)}>
        {UNIT_ACTION_WORDS[kind].label} <kbd aria-hidden="true">{UNIT_ACTION_WORDS[kind].key}</kbd>
      </button>
    {/each}
  </div>
  <p class="muted">{desk.actor && !desk.inTurn ? 'Out of turn' : ''}</p>
  {#if attack.kind !== 'melee' && valuesNeeded(needs, null).some(({ id }) => id === 'range')}
    <Figure label="Range" amount={engagement.range} onchange={setRange} />
  {/if}
  {#if method && columns && labels.length > 1}
    <select
      aria-label="Column"
      bind:value={() => order.stated?.column, (column) => desk.state({ column })}
    >
      <option value={undefined}>
        {columns.unpicked(method)}
      </option>
      {#each labels as label, index (index)}<option value={index}>{label}</option>{/each}
    </select>
  {/if}
</div>
<div class="halves">
  {#each ROLES as role (role)}
    <Combatant
      {view}
      unit={combatants[role].unit}
      name={combatants[role].name}
      figures={figuresOf(role)}
      ticks={ticksFor(view, order, needs, role)}
      onchange={(stated) => desk.state({ [role]: stated })}
    />
  {/each}
</div>
<Partners {desk} />
{#if barred}<p class="warning why">{barred}. This attack is neither tested nor paid for.</p>{/if}
<Hurdles {desk} {order} brief />
{#if fight}
  <ChargeOdds {view} {fight} />
  <Combined {fight} />
{/if}
<section class={['odds', { halves: blows.length > 1 }]} aria-label="Odds">
  {#each blows as blow (blow.reply)}
    <div>
      <h4 class="eyebrow">
        {blow.after ? 'Then striking back' : blow.reply ? 'Striking back' : 'The attack'}
      </h4>
      <BlowOdds {view} {blow} {blows} />
    </div>
  {/each}
</section>

<style>
  .kinds {
    gap: 0.3rem;
  }

  button,
  select {
    padding: 0.2rem 0.6rem;
  }

  p {
    flex: 1;
    text-align: right;
  }

  .why {
    flex: none;
    text-align: left;
  }

  .halves {
    gap: 1.2rem;
  }

  .odds {
    padding-top: 0.5rem;
    border-top: 1px solid var(--border);
  }
</style>
