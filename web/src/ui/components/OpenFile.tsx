import { words } from "../../i18n/words";
import { PAGES } from "../../protocol/constants";
import { useAttempt } from "../hooks/attempt";
import { usePage } from "../page";

export function OpenFile({ quiet }: { quiet?: boolean }) {
  const { openedReplay } = usePage();
  const attempt = useAttempt();
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    attempt(async () => {
      await openedReplay.open(file).finally(() => (input.value = ""));
      return PAGES.replay;
    });
  };
  return (
    <label class={quiet ? "button quiet" : "button"} data-first={quiet ? undefined : true}>
      {words.value.start.open}
      <input class="unseen" type="file" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}
