// The host on this device, in a worker. The tab that was opened last has it.

import { signal } from "@preact/signals-core";
import type { Problem } from "../../protocol/types";
import { type Host, type HostRequest, refusalOf, type SocketListener } from "../host";
import { JobPool } from "./jobPool";
import type { Failure, FromHost, ToHost } from "./messages";

/** In ms. The first tower comes before a worker that no job needs yet. */
const WARM_UP_AFTER = 1_000;

export class DeviceHost implements Host {
  readonly reachable = false;
  readonly state = signal<"loading" | "ready" | Failure>("loading");
  /** The part of the download that has arrived. */
  readonly loaded = signal(0);
  private readonly worker: Worker;
  private readonly jobs: JobPool;
  private readonly tabs: BroadcastChannel;

  constructor(address: string) {
    const start = (name: string) => new Worker(address, { type: "module", name });
    this.jobs = new JobPool(() => start("jobs"));
    this.worker = start("host");
    this.worker.onmessage = ({ data, ports }) => this.hear(data, ports[0] as MessagePort);
    this.worker.onerror = (event) => this.stop(event.message ? "start" : "download");
    this.tabs = new BroadcastChannel(new URL("..", address).href);
    this.tabs.onmessage = () => this.post({ type: "check" });
  }

  /** It waits for as long as the host takes to start. */
  async ask({ method, path, body = "" }: HostRequest): Promise<Blob> {
    const port = this.post({ type: "ask", method, path, body: new Blob([body]) });
    const answer = await new Promise<BlobPart>((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
    });
    port.close();
    if (typeof answer === "string") throw refusalOf(JSON.parse(answer) as Problem);
    return new Blob([answer]);
  }

  connect(code: string, listener: SocketListener) {
    const port = this.post({ type: "connect", code });
    port.onmessage = ({ data }) =>
      typeof data === "number" ? listener.closed(data) : listener.received(data);
    queueMicrotask(() => port.onmessage && listener.opened());
    return {
      send: (text: string) => port.postMessage(text),
      close() {
        port.onmessage = null;
        port.postMessage(0);
        port.close();
      },
    };
  }

  private post(message: ToHost): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.worker.postMessage(message, [port2]);
    return port1;
  }

  private hear(message: FromHost, port: MessagePort): void {
    if (message.type === "loading") this.loaded.value = message.part;
    else if (message.type === "writing") this.tabs.postMessage(null);
    else if (message.type === "stopped") this.stop(message.cause);
    else if (message.type === "job") this.jobs.run(message.job, port);
    else {
      this.state.value = "ready";
      setTimeout(() => this.state.peek() === "ready" && this.jobs.warmUp(), WARM_UP_AFTER);
    }
  }

  private stop(cause: Failure): void {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.jobs.close();
    this.state.value = cause;
  }
}
