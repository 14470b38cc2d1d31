import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { words } from "../../i18n/words";
import { addressOf } from "../../net/address";
import type { TableList } from "../../protocol/types";
import { useAttempt } from "../hooks/attempt";
import { rescueFocus } from "../hooks/focus";
import { usePage } from "../page";
import { GameLink } from "../screens/start/GameLink";
import { DeleteTable } from "./DeleteTable";

export function ServerTables() {
  const { api } = usePage();
  const { owner, start } = words.value;
  const [list, attempt] = [useSignal<TableList>({ tables: [], more: true }), useAttempt()];
  const { tables, more } = list.value;
  const askMore = () =>
    attempt(async () => {
      const next = await api.listTables(tables.length);
      // A table that is played meanwhile moves up, and pushes another into the next page.
      const byCode = new Map([...list.value.tables, ...next.tables].map((t) => [t.code, t]));
      list.value = { tables: [...byCode.values()], more: next.more };
    });
  useEffect(() => void askMore(), []);
  useEffect(() => rescueFocus(".tables h2"), [tables]);
  const drop = (gone: string) => {
    list.value = { ...list.value, tables: list.value.tables.filter(({ code }) => code !== gone) };
  };
  return (
    <section class="column tables" aria-label={owner.tables}>
      <h2>{owner.tables}</h2>
      {!tables.length && !more && <p class="soft">{owner.noTables}</p>}
      <ul class="games">
        {tables.map((table) => (
          <li key={table.code} class="row">
            <GameLink
              to={addressOf("table", table)}
              action={table.code}
              players={table.players}
              game={table.games.at(-1)}
            />
            <DeleteTable table={table} onGone={() => drop(table.code)} />
          </li>
        ))}
      </ul>
      {more && (
        <button type="button" class="quiet" onClick={askMore}>
          {start.more}
        </button>
      )}
    </section>
  );
}
