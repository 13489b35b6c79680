/**
 * Not in `channels.ts`: the build would put a module that both preloads use in a file of its own,
 * which a sandboxed preload cannot load.
 */
export const PLAYER_CHANNEL = 'sandtable:players';
