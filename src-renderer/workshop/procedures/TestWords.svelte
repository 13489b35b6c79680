<!-- Which dice a step counts, or rolls again. -->
<script lang="ts">
  import { describeFace, fixedDie, isSameFace } from '#shared/combat/procedure/faces';
  import { rollNamed } from '#shared/edit/steps';
  import { typedNumber } from '#shared/edit/typed';
  import type { DieFace } from '#shared/rules/schema/values';
  import Field from '../../ui/form/Field.svelte';
  import ParsedField from '../../ui/form/ParsedField.svelte';
  import Select from '../../ui/form/Select.svelte';
  import { type Slot, choicesFrom } from '../../ui/form/slot';
  import Formula from './Formula.svelte';
  import type { DraftOf, StepContext } from './stepContext';

  const { context, of }: { context: StepContext; of: Slot<DraftOf<'count' | 'reroll'>> } = $props();

  const TESTS = choicesFrom({
    atLeast: 'at least',
    atMost: 'at most',
    between: 'between',
    faces: 'any of',
    none: 'anything',
  });
  type Test = (typeof TESTS)[number]['value'];
  const MOST_BUTTONS = 20;

  const test: Test = $derived.by(() => {
    const { atLeast, atMost, faces } = of.value;
    if (faces) return 'faces';
    if (atLeast === undefined) return atMost === undefined ? 'none' : 'atMost';
    return atMost === undefined ? 'atLeast' : 'between';
  });

  /** The different faces of the dice. There are none where a formula picks the die. */
  const known = $derived.by(() => {
    const { dice, die } = context.workshop.rules;
    const roll = rollNamed(context.steps, of.value.dice);
    return fixedDie(roll?.die, { dice, die: Number(die) })?.distinct ?? [];
  });

  function pick(next: Test): void {
    const { atLeast, atMost, faces: _faces, ...rest } = of.value;
    const bound = atLeast ?? atMost ?? 4;
    const tests = {
      atLeast: { atLeast: bound },
      atMost: { atMost: bound },
      between: { atLeast: atLeast ?? 1, atMost: atMost ?? bound },
      faces: { faces: known.slice(-1) },
      none: {},
    };
    of.set({ ...rest, ...tests[next] });
  }

  function without(faces: readonly DieFace[], others: readonly DieFace[]): DieFace[] {
    return faces.filter((face) => !others.some((other) => isSameFace(face, other)));
  }

  function readFaces(text: string): DieFace[] {
    return text.split(',').flatMap((face) => (face.trim() ? typedNumber(face.trim()) : []));
  }
</script>

<span>showing</span>
<Select label="Test" value={test} choices={TESTS} onpick={pick} />
{#if of.value.faces}
  {const faces = $derived(of.at('faces').narrowed(of.value.faces))}
  {#if known.length > 0 && known.length <= MOST_BUTTONS}
    <Field label="Faces" problems={faces.problems} warnings={faces.warnings}>
      {#snippet children({ id, 'aria-describedby': note })}
        <div {id} class="row wrap" role="group" aria-label="Faces" aria-describedby={note}>
          {#each [...known, ...without(faces.value, known)] as face, at (at)}
            {const others = $derived(without(faces.value, [face]))}
            {const isOn = $derived(others.length < faces.value.length)}
            <button
              aria-pressed={isOn}
              onclick={() => faces.set(isOn ? others : [...others, face])}
            >
              {describeFace(face)}
            </button>
          {/each}
        </div>
      {/snippet}
    </Field>
  {:else}
    <ParsedField
      label="Faces"
      of={faces}
      read={readFaces}
      shown={faces.value.join(', ')}
      placeholder="1, 2"
    />
  {/if}
{:else}
  {#if 'atLeast' in of.value}<Formula {context} label="At least" of={of.at('atLeast')} />{/if}
  {#if test === 'between'}<span>and</span>{/if}
  {#if 'atMost' in of.value}<Formula {context} label="At most" of={of.at('atMost')} />{/if}
{/if}

<style>
  div {
    gap: 0.15rem;
  }

  button {
    min-width: 1.9rem;
    padding: var(--field-padding);
  }
</style>
