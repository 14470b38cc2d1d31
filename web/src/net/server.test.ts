import { expect, test } from "vitest";
import { apiOf } from "../../testkit/table";
import { Server } from "./server";

test("a screen that opens while the owner's link is being checked learns the outcome", async () => {
  let owner = false;
  const api = apiOf(async ({ path }) => {
    owner ||= path === "/api/owner" && (await new Promise((done) => setTimeout(done, 5, true)));
    const answer = { owner };
    if (!owner) await new Promise((done) => setTimeout(done, 20));
    return answer;
  });
  const server = new Server(api);
  await Promise.all([server.becomeOwner({ ticket: "abc" }), server.refresh()]);
  expect(server.summary.value?.owner).toBe(true);
});
