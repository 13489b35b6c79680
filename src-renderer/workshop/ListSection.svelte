<script lang="ts" generics="List extends ListName">
  import Plus from '@lucide/svelte/icons/plus';
  import { type Snippet, tick } from 'svelte';
  import { type Item, copyOf, distinct, nameOf, stamped } from '#shared/edit/items';
  import type { ListName, RulesetDraft } from '#shared/edit/rulesetDraft';
  import { deleteItem, isGround, usesOf } from '#shared/edit/uses';
  import { RULESET_REFERENTS } from '#shared/rules/validate/ruleset';
  import { listed } from '#shared/util/words';
  import Menu from '../ui/Menu.svelte';
  import ItemList from '../ui/form/ItemList.svelte';
  import { Slot, inWords } from '../ui/form/slot';
  import DeleteDialog from './DeleteDialog.svelte';
  import Page from './Page.svelte';
  import type { Workshop } from './workshop.svelte';

  type Entry = RulesetDraft[List][number];

  interface Props {
    workshop: Workshop;
    list: List;
    /** What can be added. With several, the author chooses by label. */
    blanks: readonly ({ label?: string } & ({ item: Item } | { add: () => void }))[];
    detail?: (item: Entry) => string;
    /** The heading that an item comes under. */
    group?: (item: Entry) => string;
    children: Snippet<[Slot<Entry>]>;
    beside?: Snippet<[Slot<Entry>]>;
    /** More ways to add. */
    tools?: Snippet;
    /** What the list is for, shown while it is empty. It can add the blank at a place. */
    intro?: Snippet<[add: (at: number) => void]>;
  }

  const { workshop, list, blanks, detail, group, children, beside, tools, intro }: Props = $props();
  /** What becomes of those that use an item, where it is deleted with nothing in its place. */
  const WITHOUT: Partial<Record<ListName, string>> = {
    stats:
      'Formulas take its default instead, and any modifier that changes or tests it is deleted too.',
    dice: 'These roll the usual die instead.',
    tables: 'An attack or a step that used it will need another.',
    procedures: 'An attack that used it will need another.',
  };
  const noun = $derived(RULESET_REFERENTS.find((one) => one.list === list)?.noun);
  const items: Entry[] = $derived(workshop.rules[list]);
  const index = $derived(workshop.picked(list));
  const item = $derived(items[index]);
  const uses = $derived(item ? usesOf(workshop.rules, list, item.id) : []);
  let frame: HTMLElement;
  let deleting = $state(false);

  const slotOf = (entry: Entry, at: number): Slot<Entry> => new Slot(workshop, [list, at], entry);

  const heirs = $derived.by((): Item[] => {
    const { tables, procedures } = workshop.rules;
    const all = list === 'tables' || list === 'procedures' ? [...tables, ...procedures] : items;
    return all.filter((other) => other !== item);
  });

  function insert(added: Item, at?: number): void {
    workshop.insert(list, stamped(added, Math.random()), at);
    void focusName();
  }

  function add(blank: Props['blanks'][number]): void {
    if ('item' in blank) return insert(distinct(blank.item, items));
    blank.add();
    void focusName();
  }

  async function focusName(): Promise<void> {
    await tick();
    const name = frame.querySelector<HTMLInputElement>('input:not([type="search"])');
    name?.focus();
    name?.select();
  }

  function remove(heir?: Item): void {
    deleting = false;
    if (!item) return;
    const { id } = item;
    workshop.session.messages.say(`Deleted ${nameOf(item)}. Undo brings it back.`);
    workshop.edit([list, index], (rules) => deleteItem(rules, list, id, heir));
  }
</script>

<div class="section" bind:this={frame}>
  <ItemList
    label={inWords(list)}
    items={items.map((entry, at) => ({
      name: nameOf(entry),
      detail: detail?.(entry),
      group: group?.(entry),
      faulty: slotOf(entry, at).problems.length > 0,
    }))}
    current={index}
    onpick={(at) => workshop.reveal([list, at])}
    oncopy={() => item && insert(copyOf(item, items), index + 1)}
    ondelete={() => (uses.length > 0 ? (deleting = true) : remove())}
  >
    {const adds = $derived(
      blanks.map((blank) => ({ label: blank.label ?? '', run: () => add(blank) })),
    )}
    {#if adds.length > 1}
      <Menu label="Add {noun}" items={adds} />
    {:else}
      <button data-once onclick={adds[0]?.run}><Plus size="1em" /> Add {noun}</button>
    {/if}
    {@render tools?.()}
  </ItemList>
  {#if item}
    {const slot = $derived(slotOf(item, index))}
    {#key item.id}<Page>
        {@render children(slot)}
        {#if uses.length > 0}<p class="muted">Used by {listed(uses)}.</p>{/if}
      </Page>{/key}
    {#if beside}<aside class="stack" aria-label="Odds">{@render beside(slot)}</aside>{/if}
  {:else}
    <Page>
      {@render intro?.((at) => blanks[at] && add(blanks[at]))}
      <p class="muted">These rules have no {noun} yet. Choose Add {noun} to make one.</p>
    </Page>
  {/if}
</div>

{#if deleting && item}
  <DeleteDialog
    name={nameOf(item)}
    {uses}
    {heirs}
    without={WITHOUT[list]}
    needsHeir={isGround(workshop.rules, list, item.id)}
    ondelete={remove}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  .section {
    display: grid;
    grid-template: minmax(0, 1fr) / 13.5rem minmax(0, 1fr);
    grid-auto-columns: clamp(24rem, 35vw, 38rem);
    grid-auto-flow: column;
  }

  aside {
    padding: 0.5rem 0.9rem 0.7rem;
    border-left: 1px solid var(--border);
    background: var(--panel);
  }
</style>
