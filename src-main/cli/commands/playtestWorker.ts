import { parentPort, workerData } from 'node:worker_threads';
import { type Batch, type Playtest, playBatch } from '#shared/playtest/playtest';

/** It comes as JSON, whose short strings V8 then compares without reading them. A clone's it must read. */
const job = JSON.parse(workerData as string) as Playtest;

parentPort?.on('message', (batch: Batch) => {
  parentPort?.postMessage(playBatch(job, batch));
});
