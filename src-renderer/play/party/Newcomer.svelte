<script lang="ts">
  import { produce } from 'immer';
  import { tick } from 'svelte';
  import { type MemberDraft, checkMember, nextMember } from '#shared/edit/members';
  import type { Member } from '#shared/rules/schema/party';
  import Select from '../../ui/form/Select.svelte';
  import { type Form, Slot } from '../../ui/form/slot';
  import MemberFields from './MemberFields.svelte';

  interface Props {
    members: readonly Member[];
    /** Those that the newcomer can be modelled on. */
    models: readonly Member[];
    onadd: (member: Member) => void;
    oncancel: () => void;
  }

  const { members, models, onadd, oncancel }: Props = $props();
  let model = $state.raw<Member>();
  let draft: MemberDraft = $derived(nextMember(members, model));
  const checked = $derived(checkMember(draft));
  const form: Form = $derived({
    problems: checked.ok ? [] : checked.problems,
    warnings: [],
    edit: (_, recipe) => (draft = produce(draft, (root) => void recipe(root))),
  });

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLElement }): Promise<void> {
    event.preventDefault();
    if (checked.ok) return onadd(checked.value);
    const fields = event.currentTarget;
    await tick();
    fields.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }
</script>

<form
  class="card stack"
  aria-label="New member"
  {onsubmit}
  {@attach (fields) => fields.querySelector('select')?.focus()}
>
  <Select
    label="Start from"
    value={model}
    choices={[
      { value: undefined, label: 'A plain fighter' },
      ...models.map((value) => ({ value, label: value.name })),
    ]}
    onpick={(picked) => (model = picked)}
  />
  <MemberFields member={new Slot(form, [], draft)} />
  <div class="row">
    <button class="primary">Add to the party</button>
    <button type="button" onclick={oncancel}>Cancel</button>
  </div>
</form>
