import { parentPort, workerData } from 'node:worker_threads';
import { type Batch, type Playtest, playBatch } from '#shared/playtest/playtest';

parentPort?.on('message', (batch: Batch) => {
  parentPort?.postMessage(playBatch(workerData as Playtest, batch));
});
