<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { rulesToEdit } from '#shared/edit/scenario/ownRules';
  import { costsOf } from '#shared/edit/scenario/roster';
  import { moveUnit, typeOfUnit } from '#shared/edit/scenario/units';
  import { typedNumber } from '#shared/edit/typed';
  import { describeFacing } from '#shared/grid/facing';
  import { SIDES } from '#shared/rules/schema/side';
  import { startingStrength, strengthOf } from '#shared/rules/strength';
  import { capitalised, counted } from '#shared/util/words';
  import SideMark from '../../play/SideMark.svelte';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Notes from '../../ui/form/Notes.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import ParsedField from '../../ui/form/ParsedField.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import type { Choice } from '../../ui/form/slot';
  import type { Editor } from '../editor.svelte';
  import { profileWords } from '../unitTypes';
  import { CONCEALMENTS, commandChoices, copyUnit, removeFrom } from '../units';
  import DummyFields from './DummyFields.svelte';
  import SquareField from './SquareField.svelte';
  import type { Placer } from './placer.svelte';

  const { editor, placer }: { editor: Editor; placer: Placer } = $props();
  const { scenario } = $derived(editor);
  const index = $derived(editor.pickedIn('units'));
  const unit = $derived(editor.root.at('units').items()[index]);
  const dummy = $derived(editor.pickedIn('dummies'));
  const { ruleset } = $derived(scenario);
  const inHand = $derived(ruleset.unitTypes.find((type) => type === placer.type));
  const { markers: known } = $derived(rulesToEdit(scenario));
  const byName = ({ id, name }: { id: string; name: string }): Choice<string> => ({
    value: id,
    label: name,
  });
  const types = $derived(ruleset.unitTypes.map(byName));
  const facings = $derived(
    editor.grid.facings.map((value) => ({ value, label: capitalised(describeFacing(value)) })),
  );
</script>

{#each SIDES as side (side)}
  {const count = $derived(scenario.units.filter((one) => one.side === side).length)}
  <p class="row">
    <SideMark {side} />
    <strong class="fill">{editor.sideName(side)}</strong>
    {#if count === 0}
      <span class="error">Needs a unit</span>
    {:else}
      <span>{counted(count, 'unit')} · {costsOf(scenario, side).total} pts</span>
    {/if}
  </p>
{/each}
{#if unit}
  {const type = $derived(typeOfUnit(scenario, unit.value))}
  <Fields title="Unit" least={7}>
    <TextField label="Name" of={unit.at('name')} wide />
    <div class="full-width">
      <ChoiceField
        label="Type"
        of={unit.at('type')}
        choices={types}
        hint={type && profileWords(type, scenario.ruleset)}
      />
    </div>
    <Select
      label="Side"
      value={unit.value.side}
      choices={editor.sideChoices}
      onpick={(side) => unit.set({ ...unit.value, side, command: null })}
    />
    <ChoiceField
      label="Command"
      of={unit.at('command')}
      choices={commandChoices(editor, unit.value.side)}
    />
    <SquareField
      {editor}
      of={unit.at('at')}
      move={(draft, square) => moveUnit(draft, unit.value.id, square)}
    />
    {#if ruleset.movement.facing || unit.at('facing').problems.length > 0}
      <ChoiceField label="Facing" of={unit.at('facing')} choices={facings} />
    {/if}
    <div class="full-width">
      <ChoiceField label="The enemy sees" of={unit.at('concealed')} choices={CONCEALMENTS} />
    </div>
    {const arrives = $derived(unit.at('arrives'))}
    {#if arrives.value !== 'called'}
      <div class="full-width">
        <NumberField
          label="Arrives on turn"
          of={arrives}
          blank="There from the start"
          hint="A reinforcement comes on at its {editor.cellWord}, or the nearest that is free."
        />
      </div>
    {/if}
    <Tick
      label="Waits to be called"
      hint={arrives.value === 'called' ? 'It comes on when a rule says Arrive.' : undefined}
      checked={arrives.value === 'called'}
      ontick={(on) => arrives.set(on ? 'called' : null)}
    />
    {#if arrives.value === 'called'}<Notes of={arrives} />{/if}
    {#if !(unit.value.party ?? type?.party) || unit.value.sp !== undefined}
      <div class="full-width">
        <ParsedField
          label="Starting {strengthOf(ruleset).word}"
          of={unit.at('sp')}
          read={(text) => (text.trim() === '' ? undefined : typedNumber(text))}
          shown={String(unit.value.sp ?? '')}
          placeholder={type && `Full strength, ${startingStrength(ruleset, type)}`}
        />
      </div>
    {/if}
    {#if known.length > 0}
      {const markers = $derived(unit.at('markers'))}
      <TickList
        label="Starts with"
        of={{
          value: markers.value ?? [],
          problems: markers.problems,
          set: (ids: string[]) => markers.set(ids.length > 0 ? ids : undefined),
        }}
        choices={known.map(byName)}
      />
    {/if}
    <button onclick={() => copyUnit(editor, unit.value)}><Copy size="1em" /> Copy</button>
    <button onclick={() => removeFrom(editor, 'units', index)}><Trash size="1em" /> Delete</button>
  </Fields>
{:else if dummy >= 0}
  <DummyFields {editor} index={dummy} {facings} />
{:else if inHand}
  <div class="card">
    <h3 class="card-title">{inHand.name}</h3>
    <p class="muted">{profileWords(inHand, scenario.ruleset)}</p>
    <p class="muted">{inHand.notes}</p>
  </div>
{:else if placer.type}
  <p class="muted">
    A dummy is a blank base with no unit under it. Put some real units under blank bases too, so
    that the enemy cannot tell which is which.
  </p>
{:else}
  <p class="muted">
    Pick a unit on the board to name it, turn it, conceal it or make it a reinforcement.
  </p>
  <button onclick={() => (editor.importing = { content: '' })}>Import an army list…</button>
{/if}
