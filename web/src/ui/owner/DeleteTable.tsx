import { useSignal } from "@preact/signals";
import { nameOf, words } from "../../i18n/words";
import { asRequestError } from "../../net/host";
import type { TableSummary } from "../../protocol/types";
import { IconButton } from "../components/pictures";
import { useAttempt } from "../hooks/attempt";
import { usePage } from "../page";
import { Question } from "./Question";

/** For the server's owner and the table's maker. */
export function DeleteTable({ table, onGone }: { table: TableSummary; onGone(): void }) {
  const { api, notices, server, visits } = usePage();
  const { owner } = words.value;
  const [asking, attempt] = [useSignal(false), useAttempt()];
  const { code, players, may_delete } = table;
  if (!may_delete) return null;
  const remove = async () => {
    await api.deleteTable(code).catch((error) => {
      if (asRequestError(error).code !== "no_such_table") throw error;
    });
    visits.noteDeleted(code, server.summary.value?.store);
    notices.notify({ text: owner.deleted });
    onGone();
  };
  return (
    <>
      <IconButton
        icon="bin"
        label={owner.deleteTable(code)}
        onClick={() => (asking.value = true)}
      />
      {asking.value && (
        <Question
          title={`${owner.deleteTable(code)}?`}
          text={owner.deleteAbout(players.map((_, seat) => nameOf(players, seat)).join(", "))}
          yes={owner.delete}
          onYes={() => attempt(remove)}
          onClose={() => (asking.value = false)}
        />
      )}
    </>
  );
}
