import type { Host } from '#shared/host';

export const MESSAGE_CHANNEL = 'sandtable:message';
export const PLAYER_STATUS_CHANNEL = 'sandtable:player-status';

export function channelFor(operation: keyof Host): string {
  return `sandtable:${operation}`;
}
