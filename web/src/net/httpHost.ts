// The server that gave out this page, over HTTP and a WebSocket.

import type { Problem } from "../protocol/types";
import { type Host, RequestError, refusalOf } from "./host";
import { ownLink, underRoot } from "./root";

/** What a proxy means by its own error pages, which are not JSON. */
const BY_STATUS: Record<number, string> = {
  404: "not_found",
  413: "too_large",
  429: "too_fast",
  502: "server_down",
  503: "server_down",
  504: "server_down",
};

function offline(): never {
  throw new RequestError("offline");
}

export const httpHost: Host = {
  reachable: true,

  /** Only silence is called a lost connection. */
  async ask({ method, path, body, patience }) {
    const waiting = new AbortController();
    if (patience) setTimeout(() => waiting.abort(), patience);
    const request = { method, body, signal: waiting.signal };
    const response = await fetch(underRoot(path), request).catch(offline);
    const answer = await response.blob().catch(offline);
    if (response.status === 204 || (response.ok && !answer.type.startsWith("text/"))) return answer;
    const problem: Partial<Problem> =
      answer.type.includes("json") && JSON.parse(await answer.text());
    const error = problem?.error ?? BY_STATUS[response.status] ?? "odd_answer";
    throw refusalOf({ ...problem, error });
  },

  connect(code, listener) {
    const socket = new WebSocket(
      ownLink(`/t/${encodeURIComponent(code)}/ws`).replace("http", "ws"),
    );
    socket.binaryType = "arraybuffer";
    socket.onopen = () => listener.opened();
    socket.onmessage = ({ data }) => listener.received(data);
    socket.onclose = (event) => listener.closed(event.code);
    return {
      send(text) {
        if (socket.readyState === WebSocket.OPEN) socket.send(text);
      },
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
