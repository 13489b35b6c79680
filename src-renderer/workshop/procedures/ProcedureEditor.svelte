<script lang="ts">
  import type { MeleeReply, Procedure } from '#shared/combat/procedure/schema';
  import type { ProcedureDraft } from '#shared/edit/rulesetDraft';
  import { usesOf } from '#shared/edit/uses';
  import { MOMENT_TIMES } from '#shared/rules/schema/moment';
  import { TABLE_USES } from '#shared/rules/schema/unitType';
  import { settlesFights, speechOf } from '#shared/rules/speech';
  import { byId } from '#shared/util/lists';
  import { listed } from '#shared/util/words';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { type Slot, choicesFrom } from '../../ui/form/slot';
  import MethodTitle from '../MethodTitle.svelte';
  import type { Study } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import StepList from './StepList.svelte';

  interface Props {
    workshop: Workshop;
    procedure: Slot<ProcedureDraft>;
    study: Study<Procedure> | null;
  }

  const { workshop, procedure, study }: Props = $props();

  const REPLIES = choicesFrom<MeleeReply>({
    none: 'Does not strike back: these steps settle both sides',
    simultaneous: 'Strikes back at the same time',
    after: 'Strikes back afterwards, if both stand their ground',
  });

  const speech = $derived(speechOf(workshop.rules, procedure.value.id));

  const use = $derived.by(() => {
    const { id } = procedure.value;
    if (workshop.draft.useOf) return workshop.draft.useOf(id);
    const uses = TABLE_USES.filter((one) => workshop.rules.combat[one] === id);
    if (uses.length > 0) return `It settles ${listed(uses)} attacks.`;
    if (settlesFights(workshop.rules, id)) return 'Some unit types attack by it.';
    const times = workshop.rules.moments.flatMap((one) => (one.procedure === id ? one.at : []));
    if (times.length > 0)
      return `It runs ${listed([...new Set(times)].map((at) => MOMENT_TIMES[at].toLowerCase()))}.`;
    if (usesOf(workshop.rules, 'procedures', id).length > 0)
      return 'It is rolled on as a further roll.';
    return workshop.scenario
      ? 'Nothing uses it yet. Run it at a moment, or name it in an effect, after Roll on.'
      : 'No attack uses it yet. Choose Use for to put it into play.';
  });

  function print(): void {
    const { checked, session } = workshop;
    if (!checked.ok)
      return session.messages.report('Mend these rules to print them', checked.problems);
    const ruleset = checked.value;
    const sound = byId(ruleset.procedures, procedure.value.id);
    session.printing.show({ kind: 'procedure', procedure: sound, ruleset }, 'reference');
  }
</script>

<MethodTitle {workshop} list="procedures" of={procedure} hint={use}>
  <button aria-label="Print procedure" onclick={print}>Print</button>
</MethodTitle>
<StepList {workshop} {procedure} {study} />
{#if speech === 'fight'}<ChoiceField
    label="In a melee, the defender"
    of={procedure.at('reply')}
    choices={REPLIES}
  />{/if}
<TextField label="Notes" of={procedure.at('notes')} lines={2} />
