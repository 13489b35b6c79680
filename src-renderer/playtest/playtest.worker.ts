import { expose } from 'comlink';
import { type Batch, type Playtest, playBatch, replayGame } from '#shared/playtest/playtest';
import { assertDefined } from '#shared/util/result';

/** Sent once, because the odds that a worker remembers belong to its one copy of the rules. */
let job: Playtest | undefined;

const jobs = {
  brief: (playtest: Playtest) => void (job = playtest),
  play: (batch: Batch) => playBatch(assertDefined(job, 'a playtest'), batch),
  replay: replayGame,
};

export type PlaytestJobs = typeof jobs;

expose(jobs);
