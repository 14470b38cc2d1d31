// What the page and the host's worker say to each other. Whatever is answered comes with a port.

export type ToHost =
  | { type: "ask"; method: string; path: string; body: Blob }
  | { type: "connect"; code: string }
  /** Another tab has opened the store. Of two that do so at once, only the store knows the last. */
  | { type: "check" };

export type Failure = "download" | "storage" | "start" | "elsewhere";

export type FromHost =
  | { type: "loading"; part: number }
  /** From now on, no other tab can write. */
  | { type: "writing" }
  | { type: "ready" }
  | { type: "stopped"; cause: Failure }
  /** Its port is given the answer, or null if its worker failed. A message there stops it. */
  | { type: "job"; job: Uint8Array };
