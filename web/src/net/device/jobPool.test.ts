import { expect, test } from "vitest";
import { JobPool } from "./jobPool";

/** Stands for a worker, or for a port. */
class End {
  sent: unknown[] = [];
  ended = false;
  onmessage: ((event: { data: unknown }) => void) | null = null;
  postMessage = (data: unknown) => this.sent.push(data);
  terminate = () => (this.ended = true);
  close = () => {};
}

function pool() {
  const workers: End[] = [];
  const jobs = new JobPool(() => workers[workers.push(new End()) - 1] as unknown as Worker);
  const run = () => {
    const asker = new End();
    jobs.run(new Uint8Array(), asker as unknown as MessagePort);
    return asker;
  };
  return { workers, run };
}

test("jobs run side by side, and one worker is kept for the next", () => {
  const { workers, run } = pool();
  const askers = [run(), run()];
  for (const [at, worker] of workers.entries()) worker.onmessage?.({ data: `answer ${at}` });
  run();
  expect(askers.map(({ sent }) => sent)).toEqual([["answer 0"], ["answer 1"]]);
  expect(workers.map(({ ended }) => ended)).toEqual([false, true]);
});

test("a job that is stopped, or whose worker fails, ends that worker", () => {
  const { workers, run } = pool();
  run().onmessage?.({ data: null });
  const asker = run();
  workers[1]?.onmessage?.({ data: null });
  expect([asker.sent, workers.map(({ ended }) => ended)]).toEqual([[null], [true, true]]);
});
