// Makes localhost and 127.0.0.1 one device. A browser keeps their cookies apart, so the first
// visit to localhost goes to 127.0.0.1 for a pass, and comes back with it.

import type { Api } from "../../net/api";
import type { BrowserStorage } from "../../platform/storage";

/** `beforeReturn` runs at 127.0.0.1, which may hold progress of its own. */
export async function meetTwin(
  api: Api,
  storage: BrowserStorage,
  tab: BrowserStorage,
  beforeReturn: () => Promise<void>,
): Promise<"leaving" | "staying"> {
  const [, state, secret] = location.hash.match(/^#twin=(\w+)(?:\.(\w*))?$/) ?? [];
  if (location.hostname === "127.0.0.1" && state) {
    await beforeReturn();
    const pass = await api.giveTwinPass().catch(() => ({ secret: "" }));
    return leaveFor("localhost", `${state}.${pass.secret}`);
  }
  if (location.hostname !== "localhost") return "staying";
  if (state) {
    // Another site could send a pass too, so only a trip that this tab began is accepted.
    const trip = tab.read("twin", { state: "", hash: "" });
    const ours = trip.state === state;
    tab.remove("twin");
    history.replaceState(null, "", location.pathname + location.search + (ours ? trip.hash : ""));
    if (ours && secret) await api.takeTwinPass({ secret }).catch(() => storage.remove("twin"));
    return "staying";
  }
  const server = await api.describeServer().catch(() => null);
  if (!server?.twin || storage.read("twin", "") === server.store) return "staying";
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("_");
  storage.write("twin", server.store);
  tab.write("twin", { state: fresh, hash: location.hash });
  if (storage.failing.value || tab.failing.value) return "staying";
  return leaveFor("127.0.0.1", fresh);
}

function leaveFor(hostname: string, trip: string): "leaving" {
  location.replace(Object.assign(new URL(location.href), { hostname, hash: `twin=${trip}` }).href);
  return "leaving";
}
