import { afterEach, expect, test, vi } from "vitest";
import { createApi } from "./api";
import { httpHost } from "./httpHost";

afterEach(() => vi.unstubAllGlobals());

const { describeTable } = createApi(httpHost);
const page = (status: number) => new Response("<h1>nginx</h1>", { status });

test.each([
  ["no_such_table", Response.json({ error: "no_such_table" }, { status: 404 })],
  ["not_found", page(404)],
  ["too_large", page(413)],
  ["too_fast", page(429)],
  ["server_down", page(502)],
  ["odd_answer", page(500)],
  ["odd_answer", page(200)],
  ["odd_answer", Response.json({ detail: "Sign in" }, { status: 401 })],
])("an answer is never a lost connection: %s", async (code, response) => {
  vi.stubGlobal("fetch", async () => response);
  await expect(describeTable("ENXEMK")).rejects.toMatchObject({ code });
});

test("silence is", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError()));
  await expect(describeTable("ENXEMK")).rejects.toMatchObject({ code: "offline" });
});

test("and so is a host that outlasts the request's patience", async () => {
  vi.stubGlobal(
    "fetch",
    (_: string, { signal }: RequestInit) =>
      new Promise((_, fail) => signal?.addEventListener("abort", fail)),
  );
  await expect(httpHost.ask({ method: "GET", path: "/", patience: 1 })).rejects.toMatchObject({
    code: "offline",
  });
});
