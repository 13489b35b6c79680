import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { checkRuleset } from '#shared/model/checkRuleset';
import { type Subject, subjectName } from '#shared/print/job';
import { type Result, ok } from '#shared/result';
import type { Session } from '../session/session.svelte';

/** Something to print from. */
export interface Source {
  key: string;
  group: string;
  label: string;
  /** A draft that cannot be played cannot be printed either. */
  read: () => Result<Subject>;
}

export const HANDED = 'handed';

function ready(key: string, group: string, subject: Subject, label = subjectName(subject)): Source {
  return { key, group, label, read: () => ok(subject) };
}

const verdicts = new WeakMap<object, Result<Subject>>();

/** A draft never changes in place, so each is checked once. */
function checkedRules(draft: object): Result<Subject> {
  let verdict = verdicts.get(draft);
  if (!verdict) {
    const checked = checkRuleset(draft);
    verdict = checked.ok ? ok({ kind: 'ruleset', ruleset: checked.value }) : checked;
    verdicts.set(draft, verdict);
  }
  return verdict;
}

function openWork({ toPrint, game, rules }: Session): Source[] {
  const group = 'Your work';
  const sources: Source[] = [];
  if (toPrint)
    sources.push(ready(HANDED, group, toPrint, `${subjectName(toPrint)} (${toPrint.kind})`));
  if (game) {
    const label = `Battle in progress: ${game.battle.state.setting.name}`;
    sources.push(ready('battle', group, { kind: 'battle', battle: game.battle }, label));
  }
  if (rules) {
    const read = (): Result<Subject> => checkedRules(rules.value);
    sources.push({ key: 'workshop', group, label: `Workshop: ${rules.name}`, read });
  }
  return sources;
}

export function sourcesIn(session: Session): Source[] {
  return [
    ...openWork(session),
    ...shippedScenarios().map((scenario) =>
      ready(`scenario ${scenario.id}`, 'Scenarios', { kind: 'scenario', scenario }),
    ),
    ...shippedRulesets().map((ruleset) =>
      ready(`ruleset ${ruleset.id}`, 'Rulesets', { kind: 'ruleset', ruleset }),
    ),
  ];
}
