<!-- The side or the command that a moment or a card is limited to. -->
<script lang="ts" generics="T extends Whose">
  import { setAt } from '#shared/edit/paths';
  import Select from '../../ui/form/Select.svelte';
  import type { Slot } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import { type Whose, isSameWhose, whoseChoices } from './choices';

  interface Props {
    workshop: Workshop;
    label: string;
    of: Slot<T>;
    /** What having no limit is called. */
    anyone: string;
    withCommands: boolean;
  }

  const { workshop, label, of, anyone, withCommands }: Props = $props();
  const choices = $derived([
    { value: {}, label: anyone },
    ...whoseChoices(workshop, withCommands, of.value),
  ]);
  const chosen = $derived(choices.find(({ value }) => isSameWhose(value, of.value))?.value);
  const problems = $derived(
    chosen
      ? [...of.at('side').problems, ...of.at('command').problems]
      : [{ code: 'unknown-id', message: 'Its command is gone. Choose again.' }],
  );

  function pick({ side, command }: Whose = {}): void {
    of.update((item) => {
      setAt(item, ['side'], side);
      setAt(item, ['command'], command);
    });
  }
</script>

<Select {label} value={chosen} {choices} {problems} onpick={pick} />
