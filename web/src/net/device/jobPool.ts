// The workers that do the host's slow jobs. The page starts them, since not every browser lets a
// service worker answer for a worker that another worker has started.

export class JobPool {
  private spare: Worker | null = null;
  private used = false;

  constructor(private readonly startWorker: () => Worker) {}

  warmUp(): void {
    if (!this.used) this.spare ??= this.startWorker();
  }

  /** Running Python cannot be interrupted, so stopping a job ends its worker. */
  run(job: Uint8Array, asker: MessagePort): void {
    const worker = this.spare ?? this.startWorker();
    this.spare = null;
    this.used = true;
    const finish = (answer: Uint8Array | null) => {
      asker.postMessage(answer);
      asker.onmessage = worker.onmessage = worker.onerror = null;
      asker.close();
      if (answer && !this.spare) this.spare = worker;
      else worker.terminate();
    };
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = asker.onmessage = () => finish(null);
    worker.postMessage(job);
  }

  close(): void {
    this.spare?.terminate();
  }
}
