import type { Outcome } from '#shared/combat/mechanic';
import { strikeWith } from '#shared/combat/procedure/strikes';
import { inputNamed } from '#shared/rules/formulas/inputs';
import type { Harm } from '#shared/rules/schema/effect';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { checkRuleset } from '#shared/rules/validate/ruleset';
import { assertDefined, unwrap } from '#shared/util/result';
import { standardRules } from '../support/shipped';
import known from './known-chances.json';

export const KNOWN_CASES = known.cases;
export const EIGHT_PROCEDURES = known.rules.procedures.map(({ id }) => id);

/** The standard rules, with the eight known procedures and whatever else is given. Not yet checked. */
export function draftWith(more: Record<string, unknown[]> = {}) {
  const draft = standardRules();
  for (const part of [known.rules, more]) {
    for (const [list, items] of Object.entries(part)) {
      const added = items.filter(({ id }) => !draft[list].some((one) => one.id === id));
      draft[list].push(...structuredClone(added));
    }
  }
  return draft;
}

export function rulesWith(more?: Record<string, unknown[]>): Ruleset {
  return unwrap(checkRuleset(draftWith(more)));
}

/** A procedure with the id `test`. */
export function procedureOf(steps: object[], reply = 'none') {
  return { id: 'test', name: 'Test', reply, steps };
}

/** For a layout's `rules`: every attack is settled by one procedure. */
export function foughtBy(procedure: string, more?: Record<string, unknown[]>) {
  return (ruleset: Ruleset) => {
    Object.assign(ruleset, rulesWith(more));
    Object.assign(ruleset.combat, { melee: procedure, shooting: procedure });
  };
}

export function strikeOf(rules: Ruleset, set: Record<string, number> = {}) {
  return strikeWith(
    Object.entries(set).map(([name, value]) => [
      assertDefined(inputNamed(rules, name), name),
      value,
    ]),
  );
}

function harmInWords({ eliminated, spLoss, markers, fallBack, choices }: Harm): string {
  if (eliminated) return 'eliminated';
  const parts = [
    spLoss > 0 && `${spLoss} SP`,
    ...markers.toSorted(),
    fallBack && `${fallBack.kind} ${fallBack.squares}`,
    choices && `${choices.length} to choose`,
  ];
  return parts.filter(Boolean).join(' + ') || 'nothing';
}

/** As `known-chances.json` writes it. */
export function outcomeInWords({ striker, target }: Outcome): string {
  return `${harmInWords(striker)} / ${harmInWords(target)}`;
}
