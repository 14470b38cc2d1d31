import { useSignal } from "@preact/signals";
import { addressOf, playerLink, readInvitation, seatLink, secretIn } from "../../net/address";
import { RequestError } from "../../net/host";
import { Button, useAttempt, usePage } from "../../ui";
import { words } from "./words";

export function CodeBox({ first }: { first?: boolean }) {
  const { api } = usePage();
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
      return address;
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
      <Button type="submit" label={start.join} />
    </form>
  );
}
