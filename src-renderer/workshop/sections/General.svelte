<script lang="ts">
  import { deleteLevel } from '#shared/edit/uses';
  import { TABLE_USES } from '#shared/rules/schema/unitType';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import ParsedField from '../../ui/form/ParsedField.svelte';
  import RemoveButton from '../../ui/form/RemoveButton.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { inWords } from '../../ui/form/slot';
  import Page from '../Page.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { root } = $derived(workshop);
  const levels = $derived(root.at('technology'));

  async function removeLevel(level: number): Promise<void> {
    const users = workshop.rules.unitTypes.filter((type) => type.level === level);
    const names = users.map(({ name }) => name).join(', ');
    const question = {
      title: `Delete level ${level}?`,
      text: `It is used by ${names}, which will take the level ${level > 1 ? 'below' : 'above'}.`,
      answers: ['Cancel', 'Delete'],
    };
    if (users.length > 0 && (await workshop.session.messages.ask(question)) !== 'Delete') return;
    workshop.edit(levels.path, (rules) => deleteLevel(rules, level));
  }
</script>

<Page>
  <Fields least={18}>
    <TextField label="Name of the rules" of={root.at('name')} />
    <NumberField
      label="Faces on a die"
      of={root.at('die')}
      hint="For pools, rallies and initiative."
    />
    <div class="full-width">
      <ParsedField
        label="How it plays"
        of={root.at('summary')}
        read={(text) => (text.trim() === '' ? undefined : text)}
        shown={root.value.summary ?? ''}
        hint="One line, shown above its scenarios and wherever the rules are offered."
      />
    </div>
    <TextField
      label="Notes"
      of={root.at('notes')}
      lines={4}
      hint="For rules that Sandtable does not play for you."
    />
  </Fields>
  <Fields title="The table or procedure for each kind of attack" least={18}>
    {#each TABLE_USES as use (use)}
      <ChoiceField
        label="{inWords(use)} table"
        of={root.at('combat').at(use)}
        choices={workshop.methods}
      />
    {/each}
  </Fields>
  <Fields title="Levels of technology" least={18}>
    {#each levels.items() as level, index (index)}
      <div class="level">
        <TextField label="Level {index + 1}" of={level} />
        {#if levels.value.length > 1}
          <RemoveButton label="Delete level {index + 1}" onclick={() => removeLevel(index + 1)} />
        {/if}
      </div>
    {/each}
  </Fields>
  <p><button onclick={() => levels.update((all) => all.push('New level'))}>Add level</button></p>
</Page>

<style>
  .level {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }
</style>
