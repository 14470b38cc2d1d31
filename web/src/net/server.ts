// What the server has said of itself, and of whether this browser owns it.

import { signal } from "@preact/signals-core";
import type { OwnerProof, PhonesChange, ServerSummary } from "../protocol/types";
import type { Api } from "./api";

export class Server {
  readonly summary = signal<ServerSummary | null>(null);
  /** This browser has made it quit. */
  readonly stopped = signal(false);
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly api: Api) {}

  /** With no answer, what was last known stands. */
  async refresh(): Promise<void> {
    await this.inTurn(this.api.describeServer).catch(() => {});
  }

  becomeOwner(proof: OwnerProof): Promise<void> {
    return this.inTurn(() => this.api.proveOwner(proof).then(this.api.describeServer));
  }

  async letPhonesJoin(change: PhonesChange): Promise<void> {
    await this.api.changePhones(change);
    await this.refresh();
  }

  async quit(): Promise<void> {
    await this.api.quit();
    this.stopped.value = true;
  }

  /** One at a time, so that an old answer never replaces a newer one. */
  private async inTurn(ask: () => Promise<ServerSummary>): Promise<void> {
    const answer = this.last.then(ask);
    this.last = answer.catch(() => {});
    this.summary.value = await answer;
  }
}
