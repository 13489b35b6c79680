/** Apart from `channels.ts`: a module that both preloads used would be split into a shared file. */
export const PLAYER_CHANNEL = 'sandtable:players';
