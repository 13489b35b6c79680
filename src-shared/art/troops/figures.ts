import type { Figure } from '../../rules/schema/looks';
import type { SideColours } from '../palette';
import type { Drawing } from '../shapes';
import * as ancient from './ancient';
import * as crypt from './crypt';
import * as delvers from './delvers';
import * as foot from './foot';
import * as future from './future';
import * as guns from './guns';
import * as horse from './horse';
import * as machine from './machine';
import * as medieval from './medieval';
import * as powder from './powder';

export const TROOPS: Record<Figure, (coat: SideColours) => Drawing> = {
  ...ancient,
  ...crypt,
  ...delvers,
  ...foot,
  ...future,
  ...guns,
  ...horse,
  ...machine,
  ...medieval,
  ...powder,
};
