import { useSignal } from "@preact/signals";
import { addressOf, playerLink, readInvitation, seatLink, secretIn } from "../../net/address";
import { RequestError } from "../../net/host";
import { Button, useAttempt, usePage } from "../../ui";
import { words } from "./words";

/** With `screen`, or if this browser was that table's big screen, the code opens the big screen. */
export function CodeBox({ first, screen }: { first?: boolean; screen?: boolean }) {
  const { api, preferences } = usePage();
  const { start } = words.value;
  const [typed, attempt] = [useSignal(""), useAttempt()];
  const join = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      const secret = secretIn(typed.value);
      if (secret) return playerLink("", secret);
      const found = readInvitation(typed.value);
      if (!found) throw new RequestError("no_code");
      const address = addressOf(found.round ? "game" : "table", found);
      if (found.token) return seatLink(address, found.token);
      await api.describeTable(found.code);
      const shown = !found.round && preferences.screen.get().code === found.code;
      return screen || shown ? addressOf("screen", found) : address;
    });
  };
  if (!api.reachable) return null;
  return (
    <form class="row" data-first={first} onSubmit={join}>
      <input
        class="grow code-entry"
        aria-label={start.code}
        placeholder={start.code}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <Button type="submit" label={screen ? start.show : start.join} />
    </form>
  );
}
