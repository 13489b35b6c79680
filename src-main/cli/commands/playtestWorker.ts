import { parentPort, workerData } from 'node:worker_threads';
import { type Batch, type Playtest, playBatch } from '#shared/playtest/playtest';

/** It is sent as JSON, since V8 compares parsed strings faster than cloned ones. */
const job = JSON.parse(workerData as string) as Playtest;

parentPort?.on('message', (batch: Batch) => {
  parentPort?.postMessage(playBatch(job, batch));
});
