import { expect, test } from 'vitest';
import { strengthOf } from '#shared/rules/strength';
import { assertDefined } from '#shared/util/result';
import { profileWords } from '../../src-renderer/scenario/unitTypes';
import { scenarioNamed, standardRules } from '../support/shipped';

test('a type’s strength is given as its counter will show it', () => {
  const type = { ...assertDefined(standardRules().unitTypes[0], 'a type'), sp: 3 };
  const { ruleset } = scenarioNamed('barrow');
  expect(profileWords(type, standardRules())).toMatch(/^SP\s3 /);
  expect(profileWords(type, ruleset)).toContain(`HP\u00a0${3 * strengthOf(ruleset).perSp} `);
});
