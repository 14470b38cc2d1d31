import { expect, test, vi } from "vitest";
import { apiOf, roomOf } from "../../testkit/table";
import { CLOSE_CODES, VERSION } from "../protocol/constants";
import type { ClientMessage } from "../protocol/types";
import type { SocketListener } from "./host";
import { SocketTransport } from "./socketTransport";

function connected() {
  vi.useFakeTimers();
  const sent: ClientMessage[] = [];
  let socket!: SocketListener;
  const connect = (_: string, listener: SocketListener) => {
    socket = listener;
    return { send: (text: string) => sent.push(JSON.parse(text)), close() {} };
  };
  for (const name of ["window", "document"]) vi.stubGlobal(name, new EventTarget());
  const transport = new SocketTransport({ ...apiOf(async () => ({})), connect }, "ENXEMK", {
    tokenFor: () => "abc",
    note() {},
  });
  socket.opened();
  const hear = (message: object) => socket.received(JSON.stringify(message));
  return { transport, socket, sent, hear };
}

test("hello carries the token and the version, and nothing is sent before the table is seen", () => {
  const { transport, sent } = connected();
  expect(transport.send({ type: "hint" })).toBeNull();
  expect(sent).toEqual([{ type: "hello", token: "abc", version: VERSION }]);
});

test("a command is not sent again while it is unanswered", () => {
  const { transport, sent, hear } = connected();
  hear({ type: "update", room: roomOf(), events: [] });
  expect([transport.send({ type: "sit" }), transport.send({ type: "sit" })]).toEqual([1, 1]);
  hear({ type: "done", id: 1 });
  expect(transport.send({ type: "sit" })).toBe(2);
  expect(sent).toHaveLength(3);
});

test.each([
  [CLOSE_CODES.REPLACED, "shut"],
  [CLOSE_CODES.REFUSED, "shut"],
  [CLOSE_CODES.TRY_AGAIN, "lost"],
])("a socket closed with %i is %s, for the reason given", (code, state) => {
  const { transport, socket, hear } = connected();
  hear({ type: "refused", id: null, code: "server_busy" });
  socket.closed(code);
  expect([transport.state.value, transport.reason.value]).toEqual([state, "server_busy"]);
});

test.each(["engine_fault", "server_busy"])(
  "%s on an open socket is no reason for a later close",
  (code) => {
    const { transport, socket, hear } = connected();
    hear({ type: "update", room: roomOf(), events: [] });
    hear({ type: "refused", id: null, code });
    expect(transport.state.value).toBe("open");
    socket.closed(1006);
    expect(transport.reason.value).toBe("offline");
  },
);

test.each([
  ["that goes on sending", true, 5_500],
  ["with nothing to send", false, 10_000],
])("a page %s gives up on a silent server", (_, dragging, after) => {
  const { transport, hear } = connected();
  hear({ type: "update", room: roomOf(), events: [] });
  const began = performance.now();
  while (transport.state.value === "open") {
    if (dragging) transport.send({ type: "drag", x: performance.now(), z: 0 });
    vi.advanceTimersByTime(50);
  }
  expect(performance.now() - began).toBe(after);
});

test("a page that sends is kept by the answers to its pings alone", () => {
  const { transport, sent, hear } = connected();
  hear({ type: "update", room: roomOf(), events: [] });
  for (let step = 0; step < 400; step++) {
    transport.send({ type: "drag", x: step, z: 0 });
    vi.advanceTimersByTime(50);
    if (sent.at(-20)?.type === "ping") hear({ type: "pong" });
    expect(transport.state.value).toBe("open");
  }
});
