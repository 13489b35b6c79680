<script lang="ts" generics="List extends ListName">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { type Item, copyOf, distinct, nameOf, stamped } from '#shared/edit/items';
  import { setAt } from '#shared/edit/paths';
  import type { ListName, RulesetDraft } from '#shared/edit/rulesetDraft';
  import { deleteItem, isGround, usesOf } from '#shared/edit/uses';
  import { RULESET_REFERENTS } from '#shared/rules/validate/ruleset';
  import { listed } from '#shared/util/words';
  import Menu from '../ui/Menu.svelte';
  import ItemList from '../ui/form/ItemList.svelte';
  import Notes from '../ui/form/Notes.svelte';
  import { Slot, inWords } from '../ui/form/slot';
  import DeleteDialog from './DeleteDialog.svelte';
  import Page from './Page.svelte';
  import Panes from './Panes.svelte';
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
    tables:
      'An attack or a step that used it will need another. A moment that ran it is deleted too.',
    procedures: 'An attack that used it will need another. A moment that ran it is deleted too.',
    decks: 'A step that drew from it will need another. A stage does without.',
  };
  const noun = $derived(RULESET_REFERENTS.find((one) => one.list === list)?.noun);
  const items: Entry[] = $derived(workshop.rules[list]);
  const index = $derived(workshop.picked(list));
  const item = $derived(items[index]);
  const uses = $derived(item ? usesOf(workshop.rules, list, item.id) : []);
  const shown = $derived.by(() => {
    const indexes = workshop.listed(list);
    return [...items.entries()].filter(([at]) => indexes.includes(at));
  });
  /** In a scenario, its ruleset's version of the item, and those of its items that it has left alone. */
  const usual = $derived(item && workshop.inherited(list, item.id));
  const others = $derived([...items.entries()].filter(([at]) => !workshop.isOwn(list, at)));
  let panes: { focusName: () => Promise<void> };
  let deleting = $state(false);

  const slotOf = (entry: Entry, at: number): Slot<Entry> => new Slot(workshop, [list, at], entry);

  const heirs = $derived.by((): Item[] => {
    const { tables, procedures } = workshop.rules;
    const all = list === 'tables' || list === 'procedures' ? [...tables, ...procedures] : items;
    return all.filter((other) => other !== item);
  });

  function insert(added: Item, at?: number): void {
    workshop.insert(list, stamped(added, Math.random()), at);
    void panes.focusName();
  }

  function add(blank: Props['blanks'][number]): void {
    if ('item' in blank) return insert(distinct(blank.item, items));
    blank.add();
    if (workshop.part === list) void panes.focusName();
  }

  function remove(heir?: Item): void {
    deleting = false;
    if (!item) return;
    const { id } = item;
    if (usual) {
      workshop.session.messages.say(`${nameOf(usual)} is as the ruleset has it again.`);
      return workshop.edit([list, index], (rules) => setAt(rules, [list, index], usual));
    }
    workshop.session.messages.say(`Deleted ${nameOf(item)}. Undo brings it back.`);
    workshop.edit([list, index], (rules) => deleteItem(rules, list, id, heir));
  }
</script>

<!-- A warning comes and goes with each slip, so it stands where it cannot move the fields. -->
{#snippet odds()}{#if item}<Notes of={slotOf(item, index)} />{@render beside?.(
      slotOf(item, index),
    )}{/if}{/snippet}

<Panes bind:this={panes} beside={item && beside && odds}>
  <ItemList
    label={inWords(list)}
    items={shown.map(([at, entry]) => ({
      name: nameOf(entry),
      detail: detail?.(entry),
      group: group?.(entry),
      faulty: slotOf(entry, at).problems.length > 0,
    }))}
    current={shown.findIndex(([at]) => at === index)}
    onpick={(place) => workshop.reveal([list, shown[place]?.[0] ?? 0])}
    oncopy={() => item && insert(copyOf(item, items), index + 1)}
    ondelete={() => (uses.length > 0 && !usual ? (deleting = true) : remove())}
    isKept={!workshop.isOwn(list, index)}
  >
    {const adds = $derived(
      blanks.map((blank) => ({ label: blank.label ?? '', run: () => add(blank) })),
    )}
    {#if adds.length > 1}
      <Menu label="Add {noun}" items={adds} />
    {:else}
      <button data-once onclick={adds[0]?.run}><Plus size="1em" /> Add {noun}</button>
    {/if}
    {#if others.length > 0}
      <Menu
        label="From the ruleset"
        items={others.map(([at, one]) => ({
          label: nameOf(one),
          run: () => workshop.reveal([list, at]),
        }))}
      />
    {/if}
    {@render tools?.()}
  </ItemList>
  {#if item}
    {const slot = $derived(slotOf(item, index))}
    {#key item.id}<Page>
        {#if usual}
          <p class="muted">
            {workshop.isOwn(list, index)
              ? 'Changed for this scenario alone. Delete brings back the ruleset’s.'
              : 'This is the ruleset’s. Any change here is for this scenario alone.'}
          </p>
        {/if}
        {@render children(slot)}
        {#if uses.length > 0}<p class="muted">Used by {listed(uses)}.</p>{/if}
      </Page>{/key}
  {:else}
    <Page>
      {@render intro?.((at) => blanks[at] && add(blanks[at]))}
      <p class="muted">
        {workshop.draft.usual
          ? `This ${workshop.scenario ? 'scenario' : 'campaign'} has no ${noun} of its own`
          : `These rules have no ${noun} yet`}. Choose Add {noun} to make one.
      </p>
    </Page>
  {/if}
</Panes>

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
