import { afterEach, expect, test, vi } from "vitest";
import { Server } from "./server";

afterEach(() => vi.unstubAllGlobals());

test("a screen that opens while the owner's link is being checked learns the outcome", async () => {
  let owner = false;
  vi.stubGlobal("fetch", async (path: string) => {
    owner ||= path === "/api/owner" && (await new Promise((done) => setTimeout(done, 5, true)));
    const answer = Response.json({ owner });
    if (!owner) await new Promise((done) => setTimeout(done, 20));
    return answer;
  });
  const server = new Server();
  await Promise.all([server.becomeOwner({ ticket: "abc" }), server.refresh()]);
  expect(server.summary.value?.owner).toBe(true);
});
