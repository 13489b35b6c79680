<script lang="ts">
  import { type Method, isProcedure } from '#shared/combat/mechanics';
  import type { DuelOdds } from '#shared/playtest/duel';
  import { sum } from '#shared/util/lists';
  import ChanceBars from '../../charts/ChanceBars.svelte';
  import Histogram from '../../charts/Histogram.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import { type Choice, choicesOf } from '../../ui/form/slot';
  import { matchFor, typeChoices } from '../sections/unitLists';
  import Panel from './Panel.svelte';
  import { type PanelProps, analyse, asked } from './questions.svelte';

  /** Beside a table or procedure, the duel is fought by it. Elsewhere there is no `study`. */
  interface Props extends PanelProps<Method> {
    /** Beside a unit type, that type attacks first. */
    first?: string;
  }

  const { workshop, study, first }: Props = $props();
  const { duel } = asked;
  const types = $derived(typeChoices(workshop.rules));
  const grounds = $derived(workshop.choices('terrain'));
  const among = (all: Choice<string>[], id: string | undefined): Choice<string> | undefined =>
    all.find(({ value }) => value === id);
  const one = $derived(among(types, first ?? duel.first) ?? types[0]);
  // From the rules before the edits, so that tuning a type does not change its opponent.
  const match = $derived(matchFor(workshop.draft.baseline, one?.value));
  const other = $derived(among(types, duel.second) ?? among(types, match) ?? types[0]);
  const terrain = $derived((among(grounds, duel.terrain) ?? grounds[0])?.value ?? '');

  // Members fall and spend magic dice one by one, which a count of SP and markers cannot follow.
  const hasParty = $derived(
    workshop.rules.unitTypes.some(
      ({ id, party }) => party && [one?.value, other?.value].includes(id),
    ),
  );

  const job = analyse('duel', () => {
    if (!workshop.checked.ok || !one || !other || hasParty) return null;
    const { attack, moved } = duel;
    const fought = { attack, moved, terrain, table: study?.now.method.id };
    return [workshop.checked.value, { ...fought, types: [one.value, other.value] }];
  });

  const obstacle = $derived.by(() => {
    if (!workshop.checked.ok) return 'A duel needs the whole ruleset, so mend its problems first.';
    if (hasParty) return 'A duel is between units without members.';
    return one ? undefined : 'Add a unit type to fight a duel.';
  });

  const foughtBy = $derived(
    study ? (isProcedure(study.now.method) ? ' by this procedure' : ' on this table') : '',
  );

  function endings({ wins, bothFall, undecided }: DuelOdds): { text: string; now: number }[] {
    const rest = [
      { text: 'Both fall', now: bothFall },
      { text: 'Undecided', now: undecided },
    ];
    return [
      { text: `${one?.label} (first) win`, now: wins[0] },
      { text: `${other?.label} (second) win`, now: wins[1] },
      ...rest.filter(({ now }) => now > 0),
    ];
  }
</script>

<Panel
  job={hasParty ? { answer: undefined, stale: true } : job}
  {obstacle}
  margin={job.answer?.margin}
>
  {#snippet controls()}
    {#if first === undefined}
      <Select
        label="First"
        value={one?.value ?? ''}
        choices={types}
        onpick={(id) => (duel.first = id)}
      />
    {/if}
    <Select
      label="Against"
      value={other?.value ?? ''}
      choices={types}
      onpick={(id) => (duel.second = id)}
    />
    <Select
      label="Fought by"
      value={duel.attack}
      choices={choicesOf(['melee', 'shooting', 'bombardment'] as const)}
      onpick={(attack) => (duel.attack = attack)}
    />
    <Select
      label="The second holds"
      value={terrain}
      choices={grounds}
      onpick={(id) => (duel.terrain = id)}
    />
    <Tick
      label="The first moves in to attack"
      checked={duel.moved}
      ontick={(on) => (duel.moved = on)}
    />
  {/snippet}
  {#snippet children(odds)}
    {const rounds = $derived(
      odds.rounds.map((probability, at) => ({ value: at + 1, probability })),
    )}
    {const decided = $derived(sum(odds.rounds))}
    <ChanceBars label="How the duel ends" rows={endings(odds)} />
    {#if decided > 0}
      {const mean = $derived(sum(rounds.map((r) => r.value * r.probability)) / decided)}
      {const last = $derived(rounds.findLast(({ probability }) => probability > decided / 2000))}
      <p>It ends in <strong>{mean.toFixed(1)} rounds</strong> on average:</p>
      <Histogram
        label="The round in which it ends"
        distribution={rounds}
        from={1}
        to={last?.value ?? 1}
      />
    {/if}
    <p class="muted">
      They take turns to attack{foughtBy}, one a round, with every modifier that applies. Neither
      rallies, and falling back does not part them. Given a choice, a unit takes what costs it
      fewest SP. To a formula, it is always turn 1 and range 1.
    </p>
  {/snippet}
</Panel>
