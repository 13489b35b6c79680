// In a build, `scripts/readAhead.js` replaces this file with what it reads.
import { campaignSchema } from '../rules/schema/campaign';
import { readersOf } from './shippedFolder';

const FILES = import.meta.glob<string>('../../resources/campaigns/*.sandtable', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export default readersOf(FILES, campaignSchema);
