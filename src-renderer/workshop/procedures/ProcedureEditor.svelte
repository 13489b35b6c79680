<script lang="ts">
  import type { MeleeReply, Procedure } from '#shared/combat/procedure/schema';
  import type { ProcedureDraft } from '#shared/edit/rulesetDraft';
  import { TABLE_USES } from '#shared/rules/schema/unitType';
  import { settlesFights } from '#shared/rules/warnings';
  import { byId } from '#shared/util/lists';
  import { listed } from '#shared/util/words';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { type Slot, choicesFrom } from '../../ui/form/slot';
  import MethodTitle from '../MethodTitle.svelte';
  import { analyse, asked } from '../analysis/questions.svelte';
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

  const checking = analyse('stepWarnings', () => study && [study.now, { ...asked.values }]);
  const warned = $derived(procedure.warnedOf(study ? (checking.answer ?? []) : []));

  const use = $derived.by(() => {
    const { id } = procedure.value;
    const uses = TABLE_USES.filter((one) => workshop.rules.combat[one] === id);
    if (uses.length > 0) return `It settles ${listed(uses)} attacks.`;
    return settlesFights(workshop.rules, id)
      ? 'Some unit types attack by it.'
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
<StepList {workshop} steps={warned.at('steps')} />
<ChoiceField label="In a melee, the defender" of={procedure.at('reply')} choices={REPLIES} />
<TextField label="Notes" of={procedure.at('notes')} lines={2} />
