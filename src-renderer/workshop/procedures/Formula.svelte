<!-- A formula in a step, which can use the names of the steps before it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import FormulaField from '../../ui/form/FormulaField.svelte';
  import type { StepContext } from './stepContext';

  type Props = Omit<ComponentProps<typeof FormulaField>, 'names'> & { context: StepContext };

  const { context, ...field }: Props = $props();
</script>

<FormulaField
  {...field}
  names={context.workshop.rules}
  steps={context.steps}
  at={context.at}
  speech={context.speech}
/>
