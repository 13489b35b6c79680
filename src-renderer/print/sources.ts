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
    const read = (): Result<Subject> => {
      const checked = checkRuleset(rules.value);
      return checked.ok ? ok({ kind: 'ruleset', ruleset: checked.value }) : checked;
    };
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
