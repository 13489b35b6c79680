<script lang="ts">
  import OverruleForm from './OverruleForm.svelte';
  import type { OverruleProps } from './topic';

  const common: OverruleProps = $props();
  let text = $state('');
</script>

<OverruleForm
  {...common}
  title="Add a note"
  confirm="Add to the log"
  action={() => ({ type: 'note', text })}
>
  <label class="full-width">
    Note <input bind:value={text} required maxlength="2000" autocomplete="off" data-first />
  </label>
</OverruleForm>
