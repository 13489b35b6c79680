import type { Figure } from '../../rules/schema/looks';
import type { SideColours } from '../palette';
import type { Drawing } from '../shapes';
import * as ancient from './ancient';
import * as delvers from './delvers';
import * as future from './future';
import * as machine from './machine';
import * as medieval from './medieval';
import * as powder from './powder';
import * as staples from './staples';

export const TROOPS: Record<Figure, (coat: SideColours) => Drawing> = {
  ...ancient,
  ...delvers,
  ...future,
  ...machine,
  ...medieval,
  ...powder,
  ...staples,
};
