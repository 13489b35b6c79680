<script lang="ts">
  import { effectsCompleter, slipInEffects } from '#shared/edit/completion';
  import type { Ruleset } from '#shared/rules/schema/ruleset';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import CompletingField from '../../ui/form/CompletingField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';

  type Blocked = Ruleset['switches']['blocked'];

  const { workshop }: { workshop: Workshop } = $props();
  const { root, rules } = $derived(workshop);
  const movement = $derived(root.at('movement'));
  const blocked = $derived(root.at('switches').at('blocked'));

  const WAYS = choicesFrom({
    away: 'Straight away from its attacker',
    home: 'Towards its own edge',
    chosen: 'Away, or to either side as its owner chooses',
  });
  const PENALTIES = choicesFrom<Blocked['penalty']>({
    marker: 'Gains a marker, or else loses 1 SP',
    loss: 'Loses 1 SP',
    nothing: 'Suffers nothing',
    effect: 'Takes the effects that you write',
  });

  function blankFor(penalty: Blocked['penalty']): Blocked {
    if (penalty === 'marker') return { penalty, marker: rules.markers[0]?.id ?? '' };
    return penalty === 'effect' ? { penalty, effect: '1 SP', each: false } : { penalty };
  }
</script>

<Fields title="Falling back and advancing" least={18}>
  <ChoiceField label="A unit falls back" of={movement.at('fallBack')} choices={WAYS} />
  <Select
    label="A unit that cannot fall back"
    value={blocked.value.penalty}
    choices={PENALTIES}
    onpick={(penalty) => blocked.set(blankFor(penalty))}
  />
  {#if blocked.value.penalty === 'marker'}
    <ChoiceField
      label="The marker"
      hint="A unit that had it already loses 1 SP."
      of={blocked.narrowed(blocked.value).at('marker')}
      choices={workshop.choices('markers')}
    />
  {:else if blocked.value.penalty === 'effect'}
    {const penalty = $derived(blocked.narrowed(blocked.value))}
    {const effect = $derived(penalty.at('effect'))}
    <CompletingField
      label="Its effects"
      hint="As in a table, such as Eliminated, but not another fall-back."
      text={effect.value}
      ontype={(text) => effect.set(text, true)}
      complete={effectsCompleter(rules)}
      slip={slipInEffects(effect.value, rules)}
      problems={effect.problems}
      warnings={effect.warnings}
    />
    <TickField label="It takes them for each square that it falls short" of={penalty.at('each')} />
  {/if}
  {#if movement.value.zone !== 'none'}
    <TickField label="No unit can fall back into an enemy’s zone" of={movement.at('zoneBlocks')} />
  {/if}
  <TickField
    label="A melee attacker advances"
    hint="It moves into the square that its enemy leaves."
    of={root.at('switches').at('advance')}
  />
  <TickField
    label="Its owner chooses whether a unit advances"
    hint="Whether by the rule above, or by a result that says Advance."
    of={movement.at('advanceByChoice')}
  />
</Fields>
