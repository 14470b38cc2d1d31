import { useSignal } from "@preact/signals";
import { words } from "../../i18n/words";
import { addressOf, readInvitation, seatLink } from "../../net/address";
import { RequestError } from "../../net/host";
import { useAttempt } from "../hooks/attempt";
import { usePage } from "../page";

export function CodeBox({ first }: { first?: boolean }) {
  const { api } = usePage();
  const { start } = words.value;
  const [typed, attempt] = [useSignal(""), useAttempt()];
  const join = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      const found = readInvitation(typed.value);
      if (!found) throw new RequestError("no_code");
      const address = addressOf(found.round ? "game" : "table", found);
      if (found.token) return seatLink(address, found.token);
      await api.describeTable(found.code);
      return address;
    });
  };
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
      <button type="submit">{start.join}</button>
    </form>
  );
}
