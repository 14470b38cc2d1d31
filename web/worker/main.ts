// A worker of the site's. Named "host" it runs the tables, and otherwise it does slow jobs.

import type { Failure, FromHost, ToHost } from "../src/net/device/messages";
import { Database } from "./database";
import { loadEngine } from "./engine";
import { loadPython, watchLoading } from "./python";

/** From the build: the size of all that the host downloads. */
declare const DOWNLOAD_BYTES: number;

const tell = (message: FromHost, ...ports: MessagePort[]) => postMessage(message, ports);
const stop = (cause: Failure) => tell({ type: "stopped", cause });

function startJob(job: Uint8Array) {
  const { port1, port2 } = new MessageChannel();
  tell({ type: "job", job }, port2);
  const answer = new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error("a worker failed")));
  });
  const end = () => {
    port1.postMessage(null);
    port1.close();
  };
  return { answer, stop: end };
}

function reportProgress(): (bytes: number) => void {
  let [part, shown] = [0, 0];
  return (bytes) => {
    part += bytes / DOWNLOAD_BYTES;
    if (part < shown + 0.02) return;
    shown = part;
    tell({ type: "loading", part });
  };
}

async function startDevice(opening: Promise<Database>) {
  watchLoading(reportProgress(), stop);
  const [python, Engine, database] = await Promise.all([loadPython(), loadEngine(), opening]);
  const device = await python.pyimport("stacko.device.app").Device.start(database, startJob);
  // Python imports the engine from here. The rest is for tests and benchmarks.
  Object.assign(self, { Engine, Database, python, device, startJob });
  tell({ type: "ready" });
  return device;
}

function runHost(): void {
  const name = `stacko${new URL("..", location.href).pathname}`;
  const opening = Database.open(name, () => stop("elsewhere"));
  opening.then(
    () => tell({ type: "writing" }),
    () => stop("storage"),
  );
  const starting = startDevice(opening);
  starting.catch((error) => {
    console.error(error);
    stop(error?.type === "StoreError" ? "storage" : "start");
  });
  self.onmessage = async ({ data, ports: [port] }: MessageEvent<ToHost>) => {
    if (data.type === "check") return (await opening).checkTab().catch(() => {});
    const device = await starting;
    // Python's answers are its own objects until they are awaited.
    if (data.type === "connect") return await device.serve(data.code, port);
    const answer = await device.ask(data.method, data.path, data.body).catch((error: unknown) => {
      console.error(error);
      return JSON.stringify({ error: "unknown" });
    });
    port?.postMessage(answer);
    port?.close();
  };
}

function runJobs(): void {
  const failing = new Promise<never>((_, reject) => watchLoading(() => {}, reject));
  const starting = Promise.race([loadPython(), failing]).then((python) => {
    python.runPython("import stacko.host.jobs.moves, stacko.host.jobs.records");
    return python.pyimport("stacko.device.workers").work;
  });
  self.onmessage = ({ data }) =>
    starting.then((work) => postMessage(work(data))).catch(() => postMessage(null));
}

if (self.name === "host") runHost();
else runJobs();
