<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { distinct } from '#shared/edit/items';
  import { costsOf, rosterRows } from '#shared/edit/scenario/roster';
  import { EDGES } from '#shared/grid/facing';
  import { fileNameFor } from '#shared/hostRules';
  import type { ExportFormat } from '#shared/import/export/table';
  import type { Side } from '#shared/rules/schema/side';
  import { counted } from '#shared/util/words';
  import { exportFile } from '../../session/files';
  import Menu from '../../ui/Menu.svelte';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import { choicesOf } from '../../ui/form/slot';
  import type { Editor } from '../editor.svelte';
  import { profileWords, typeGroups } from '../unitTypes';
  import { addUnit } from '../units';
  import Budget from './Budget.svelte';
  import SideColour from './SideColour.svelte';
  import UnitTable from './UnitTable.svelte';

  const { editor, side }: { editor: Editor; side: Side } = $props();
  const { scenario } = $derived(editor);
  const army = $derived(editor.root.at('sides').at(side));
  const name = $derived(editor.sideName(side));
  const costs = $derived(costsOf(scenario, side));
  const hasUnits = $derived(scenario.units.some((unit) => unit.side === side));

  const { ruleset } = $derived(scenario);
  let picked = $state<string>();
  const chosen = $derived(picked ?? scenario.units.find((unit) => unit.side === side)?.type);
  const type = $derived(ruleset.unitTypes.find(({ id }) => id === chosen) ?? ruleset.unitTypes[0]);

  const FORMATS: Record<ExportFormat, string> = {
    csv: 'CSV',
    xlsx: 'Excel workbook',
    md: 'Markdown',
  };

  async function exportAs(format: ExportFormat): Promise<void> {
    const { exportRoster } = await import('#shared/import/export/roster');
    const bytes = exportRoster(name, rosterRows(scenario, side), ruleset, format);
    await exportFile(editor.session, {
      suggestedName: fileNameFor(name, `.${format}`),
      bytes,
    });
  }

  function addCommand(): void {
    const { commands } = army.value;
    const command = { id: 'command', name: `Command ${commands.length + 1}`, briefing: '' };
    army.at('commands').set([...commands, distinct(command, commands)]);
  }

  function importList(): void {
    editor.side = side;
    editor.importing = { content: '' };
  }
</script>

<section class="card stack side-{side}" aria-label="Army of {name}">
  <div class="fields">
    <TextField label="Side" of={army.at('name')} />
    <ChoiceField label="Its edge" of={army.at('edge')} choices={choicesOf(EDGES)} />
    <div class="tick" title="It acts late for the first {counted(ruleset.surprise.turns, 'turn')}">
      <TickField label="Surprised" of={army.at('surprised')} />
    </div>
  </div>
  <SideColour {editor} {side} />
  <Budget {editor} {side} total={costs.total} />
  {#if type}
    <div>
      <div class="row">
        <select
          class="fill"
          aria-label="Unit type to add"
          bind:value={() => type.id, (id) => (picked = id)}
        >
          {#each typeGroups(ruleset) as { title, types }, at (at)}
            <optgroup label={title}>
              {#each types as one, index (index)}
                <option value={one.id}>{one.name} · {costs.ofType(one)} pts</option>
              {/each}
            </optgroup>
          {/each}
        </select>
        <button onclick={() => addUnit(editor, { name: type.name, type: type.id, side })}>
          <Plus size="1em" /> Add a unit
        </button>
      </div>
      <small class="muted">{profileWords(type, ruleset)}</small>
    </div>
  {/if}
  {#if hasUnits || army.value.commands.length > 0}<UnitTable {editor} {side} {costs} />{/if}
  {#if !hasUnits}<p class="muted">No units yet. Add one above, or import an army list.</p>{/if}
  <div class="row">
    <button
      title="One player’s part of the army, with its own briefing and roster"
      onclick={addCommand}
    >
      Add a command
    </button>
    <button class="import" onclick={importList}>Import a list…</button>
    <Menu
      label="Export"
      disabled={!hasUnits}
      items={(Object.keys(FORMATS) as ExportFormat[]).map((format) => ({
        label: FORMATS[format],
        run: () => exportAs(format),
      }))}
    />
  </div>
</section>

<style>
  section {
    gap: 0.7rem;
    border-top: 3px solid var(--side);
  }

  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7rem auto;
    gap: 0.8rem;
  }

  .tick {
    margin-top: 1.85rem;
  }

  .import {
    margin-left: auto;
  }
</style>
