import type { Host } from '#shared/host';

export const MESSAGE_CHANNEL = 'sandtable:message';

export function channelFor(operation: keyof Host): string {
  return `sandtable:${operation}`;
}
