// In a build, `scripts/readAhead.js` replaces this file with what it reads.
import { rulesetSchema } from '../rules/schema/ruleset';
import { readersOf } from './shippedFolder';

const FILES = import.meta.glob<string>('../../resources/rulesets/*.sandtable', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export default readersOf(FILES, rulesetSchema);
