import { expect, test, vi } from "vitest";
import { inputAt } from "../../testkit/input";

test("easing stops by itself at a warning", () => {
  const { table, input } = inputAt();
  input.sender.ease(0);
  vi.advanceTimersByTime(100);
  table.frame({ phase: "pull", warning: true });
  vi.advanceTimersByTime(100);
  expect(table.sent.map(({ type }) => type)).toEqual(["grip", "drag", "drag", "drag", "hold"]);
  expect(input.notices.shown.value?.text).toContain("The tower is moving!");
});

test("a drag waits for a server that has gone quiet, and ends with the connection", () => {
  const { table, input } = inputAt();
  input.sender.ease(0);
  vi.advanceTimersByTime(700);
  const sent = table.sent.length;
  vi.advanceTimersByTime(2_000);
  expect(table.sent).toHaveLength(sent);
  table.frame({ phase: "pull" });
  vi.advanceTimersByTime(40);
  expect(table.sent.length).toBeGreaterThan(sent);
  table.state.value = "lost";
  expect(input.sender.active).toBe(false);
});

test("easing ends when the server undoes it", () => {
  const { table, input } = inputAt();
  input.sender.ease(0);
  table.refuse(null, "engine_fault");
  vi.advanceTimersByTime(100);
  expect([input.sender.easing.value, table.sent.length]).toEqual([false, 1]);
});
