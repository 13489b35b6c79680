<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import { ENCODINGS, type SourceOptions, readWorkbook } from '#shared/import/sheets/read';
  import type { Workbook } from '#shared/import/sheets/sheet';
  import type { Problem, Result } from '#shared/util/result';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import Field from '../ui/form/Field.svelte';
  import Fields from '../ui/form/Fields.svelte';
  import Select from '../ui/form/Select.svelte';
  import { type ImportSource, pastedSource, readForImport } from './source';

  interface Props {
    title: string;
    /** The kinds of file that it reads. */
    formats?: string;
    /** Shown in the empty box. */
    example?: string;
    /** For an import that reads formats of its own besides sheets. */
    read?: typeof readWorkbook;
    source: ImportSource;
    onsource: (source: ImportSource) => void;
    /** The source as cells, or `null` while there are none. */
    workbook: Workbook | null;
    onclose: () => void;
    children: Snippet;
    buttons: Snippet;
  }

  let {
    workbook = $bindable(),
    read: readSource = readWorkbook,
    formats = 'CSV, TSV, xlsx, Markdown, a web page or a Foundry VTT roll table',
    ...props
  }: Props = $props();
  const { source } = $derived(props);
  let problems = $state.raw<Problem[]>([]);
  let picker: HTMLInputElement;
  let chooser = $state<HTMLElement>();
  // Corrections are dropped for another file or an emptied box, but kept while the text is edited.
  const origin = $derived(
    typeof source.content === 'string' ? source.content !== '' : source.content,
  );
  let corrected = $derived<{ origin: unknown; options: SourceOptions }>({ origin, options: {} });
  const options: SourceOptions = $derived({ ...corrected.options, fileName: source.fileName });

  const SEPARATORS = Object.entries({
    '\t': 'Tabs',
    ',': 'Commas',
    ';': 'Semicolons',
    '|': 'Bars',
    ' ': 'Spaces',
  }).map(([value, label]) => ({ value, label }));

  function correct(correction: SourceOptions): void {
    corrected = { origin, options: { ...corrected.options, ...correction } };
  }

  function show(read: Result<Workbook | null>): void {
    workbook = read.ok ? read.value : null;
    problems = read.ok ? [] : read.problems;
  }

  $effect(() => {
    if (source.content === '') return show({ ok: true, value: null });
    let wanted = true;
    void readSource(source.content, options).then((read) => wanted && show(read));
    return () => (wanted = false);
  });

  // Once a file has been read, Enter should take it, and not ask for another.
  $effect(() => {
    if (!workbook || source.fileName === undefined || document.activeElement !== chooser) return;
    void tick().then(() => chooser?.parentElement?.querySelector<HTMLElement>('.primary')?.focus());
  });

  /** A copied table takes the place of the whole box. Pasted into part of it, it is only text. */
  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    const pasted = pastedSource(event.clipboardData);
    if (pasted.shown === undefined || selectionEnd - selectionStart < value.length) return;
    event.preventDefault();
    props.onsource(pasted);
  }

  /** The guess may be one that the menu does not list. */
  function encodingChoices(current: string): { value: string; label: string }[] {
    const listed = ENCODINGS.map(({ id, name }) => ({ value: id, label: name }));
    const isListed = listed.some(({ value }) => value === current);
    return isListed ? listed : [{ value: current, label: current }, ...listed];
  }

  async function choose(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    const read = await readForImport(file);
    picker.value = '';
    if (read.ok) props.onsource(read.value);
    else show(read);
  }
</script>

<Dialog title={props.title} wide onclose={props.onclose}>
  <div class="stack">
    {#if source.fileName === undefined}
      <Field label="Paste cells here" hint="Or drop a file: {formats}.">
        {#snippet children(control)}
          <textarea
            {...control}
            rows={workbook ? 2 : 6}
            placeholder={props.example}
            value={source.shown ?? (typeof source.content === 'string' ? source.content : '')}
            {onpaste}
            oninput={({ currentTarget }) => props.onsource({ content: currentTarget.value })}
            {@attach (box) => void setTimeout(() => box.focus())}></textarea>
        {/snippet}
      </Field>
    {:else}
      <p class="muted">From {source.fileName}</p>
    {/if}
    {#if problems.length > 0}<div class="error" role="alert"><Problems {problems} /></div>{/if}
    {@render props.children()}
    {const encoding = $derived(options.encoding ?? workbook?.encoding)}
    {const separator = $derived(options.separator ?? workbook?.separator)}
    {#if encoding ?? separator}
      <Fields>
        {#if separator}
          <Select
            label="Cells are split by"
            value={separator}
            choices={SEPARATORS}
            onpick={(picked) => correct({ separator: picked })}
          />
        {/if}
        {#if encoding}
          <Select
            label="Encoding"
            value={encoding}
            choices={encodingChoices(encoding)}
            onpick={(picked) => correct({ encoding: picked })}
          />
        {/if}
      </Fields>
    {/if}
  </div>
  {#snippet buttons()}
    <input type="file" hidden bind:this={picker} onchange={choose} />
    <button class="choose" bind:this={chooser} onclick={() => picker.click()}>
      Choose a file…
    </button>
    <button onclick={props.onclose}>Cancel</button>
    {@render props.buttons()}
  {/snippet}
</Dialog>

<style>
  .choose {
    margin-right: auto;
  }
</style>
