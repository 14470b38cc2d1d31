import { signal } from "@preact/signals";
import { addressOf, type PageName, type Route, routeOf, ticketIn } from "../net/address";
import { currentAddress, ownLink, underRoot, withoutRoot } from "../net/root";

export type Router = ReturnType<typeof createRouter>;

export function createRouter(onLeave: () => void, onTicket: (ticket: string) => void) {
  const arrive = () => {
    const ticket = ticketIn(location.hash);
    if (ticket) onTicket(ticket);
    return readAddressBar();
  };
  const route = signal(arrive());
  // This also tells of a link that is pasted in, and differs only in its fragment.
  window.addEventListener("popstate", () => {
    route.value = arrive();
  });
  return {
    route,
    go(to: string): void {
      history.pushState(null, "", underRoot(to.replace(/#.*/, "")));
      onLeave();
      route.value = routeOf(to);
    },
    /** Shows another path in the address bar. A reload in this tab still comes back here. */
    showAs(path: string): void {
      history.replaceState({ real: history.state?.real ?? location.pathname }, "", path);
    },
    /** The screen stays, and has a new address. */
    rename: (to: string) => history.replaceState(null, "", underRoot(to)),
  };
}

/** A table's address is put right, which also takes a token or a ticket out of sight and history. */
function readAddressBar(): Route {
  if (history.state?.real) return routeOf(withoutRoot(history.state.real));
  const address = currentAddress();
  const found = routeOf(address);
  // Its settings are in the fragment, which is no secret and must outlast a reload.
  if (found.page === "family") return found;
  const tidy = found.code ? addressOf(found.page as PageName, found) : address.replace(/#.*/, "");
  if (tidy !== address) history.replaceState(null, "", ownLink(tidy));
  return found;
}
