<script lang="ts">
  import { describeFace } from '#shared/combat/procedure/faces';
  import { BLANKS } from '#shared/edit/blanks';
  import {
    deleteFace,
    faceCounts,
    freeFace,
    renameFace,
    testsOfFace,
    withFaceTimes,
  } from '#shared/edit/dieFaces';
  import { describeUser } from '#shared/edit/uses';
  import type { DieFace, NamedDie } from '#shared/rules/schema/values';
  import { LIMITS } from '#shared/util/limits';
  import { counted, listed } from '#shared/util/words';
  import { finePercent } from '../../charts/figures';
  import Fields from '../../ui/form/Fields.svelte';
  import RemoveButton from '../../ui/form/RemoveButton.svelte';
  import RetypedField from '../../ui/form/RetypedField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import type { Slot } from '../../ui/form/slot';
  import ListSection from '../ListSection.svelte';
  import NameField from '../NameField.svelte';
  import Dial from '../analysis/Dial.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  async function remove({ value: { id }, path }: Slot<NamedDie>, face: DieFace): Promise<void> {
    const { rules, session } = workshop;
    const users = testsOfFace(rules, id, face).map((one) => describeUser(rules, one));
    const question = {
      title: `Delete ${describeFace(face)}?`,
      text: `It is used by ${listed(users)}, which will no longer look for it.`,
      answers: ['Cancel', 'Delete'],
    };
    if (users.length > 0 && (await session.messages.ask(question)) !== 'Delete') return;
    workshop.edit(path, (draft) => deleteFace(draft, id, face));
  }
</script>

<ListSection
  {workshop}
  list="dice"
  blanks={[{ item: BLANKS.dice }]}
  detail={({ faces }) => counted(faces.length, 'face')}
>
  {#snippet children(die)}
    {const faces = $derived(die.at('faces'))}
    {const room = $derived(LIMITS.dieFaces - faces.value.length)}
    <Fields least={18}>
      <NameField {workshop} list="dice" of={die} hint="Choose it in a step that rolls dice." />
    </Fields>
    <section class="stack">
      <h3 class="eyebrow">{counted(faces.value.length, 'face')}, each a number or a symbol</h3>
      {#each faceCounts(faces.value) as { face, times }, at (at)}
        {const place = $derived(faces.value.indexOf(face))}
        <div class="face" role="group" aria-label="Face {at + 1}">
          <RetypedField
            label="Shows"
            of={faces.at(place)}
            draft={workshop.draft}
            change={(rules, text) => renameFace(rules, die.value.id, place, text)}
          />
          <Dial
            label="On how many faces"
            least={1}
            most={times + room}
            bind:value={
              () => times, (next) => faces.set(withFaceTimes(faces.value, face, next), true)
            }
          />
          <p class="muted">{finePercent(times / faces.value.length)}</p>
          <RemoveButton label="Delete {describeFace(face)}" onclick={() => remove(die, face)} />
        </div>
      {/each}
      {#if faces.value.length < 2}<p class="error">A die needs at least two faces.</p>{/if}
      <p>
        <button
          disabled={room < 1}
          onclick={() => faces.set([...faces.value, freeFace(faces.value)])}
        >
          Add face
        </button>
      </p>
    </section>
    <TextField label="Notes" of={die.at('notes')} lines={2} />
  {/snippet}
  {#snippet intro()}
    <p>
      Name a die here if it has symbols, or numbers of its own such as 2, 3, 3, 4, 4 and 5. A step
      can roll any plain die without one.
    </p>
  {/snippet}
</ListSection>

<style>
  .face {
    display: grid;
    grid-template-columns: minmax(0, 18rem) 9rem 3.5rem auto;
    gap: 0.8rem;
    justify-content: start;
  }

  .face p {
    margin-top: 1.9rem;
    text-align: right;
  }
</style>
