// The ways to a game that is already there: a code, a link or a file.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { notify } from "../game/notices";
import { explain, words } from "../i18n/words";
import { readInvitation, seatLink, tableAddress } from "../net/address";
import { asRefusal, describeTable, Refusal } from "../net/api";
import { openFile } from "../replay/opened";
import { go } from "./route";

/** Runs one request at a time, and goes to the address that it gives or says why not. */
export function useAttempt() {
  const busy = useRef(false);
  return async (work: () => Promise<string | undefined>) => {
    if (busy.current) return;
    busy.current = true;
    try {
      const address = await work();
      if (address) go(address);
    } catch (error) {
      notify({ text: explain(asRefusal(error)), mood: "trouble" });
    }
    busy.current = false;
  };
}

export function CodeBox({ first }: { first?: boolean }) {
  const { start } = words.value;
  const [typed, attempt] = [useSignal(""), useAttempt()];
  const join = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      const found = readInvitation(typed.value);
      if (!found) throw new Refusal("no_code");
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
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <button type="submit">{start.join}</button>
    </form>
  );
}

export function OpenFile({ quiet }: { quiet?: boolean }) {
  const attempt = useAttempt();
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    attempt(async () => {
      await openFile(file).finally(() => (input.value = ""));
      return "/replay";
    });
  };
  return (
    <label class={quiet ? "button quiet" : "button"} data-first={quiet ? undefined : true}>
      {words.value.start.open}
      <input class="unseen" type="file" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}
