import { useSignal } from "@preact/signals";
import { words } from "../../i18n/words";
import { readInvitation, seatLink, tableAddress } from "../../net/address";
import { describeTable, RequestError } from "../../net/api";
import { useAttempt } from "../hooks/attempt";

export function CodeBox({ first }: { first?: boolean }) {
  const { start } = words.value;
  const [typed, attempt] = [useSignal(""), useAttempt()];
  const join = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      const found = readInvitation(typed.value);
      if (!found) throw new RequestError("no_code");
      const address = tableAddress(found.code, found.round);
      if (found.token) return seatLink(address, found.token);
      await describeTable(found.code);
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
