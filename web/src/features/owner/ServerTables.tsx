import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { TableList } from "../../protocol/types";
import { Button, rescueFocus, useAttempt, usePage } from "../../ui";
import { TableRow } from "../games/TableRow";
import { words } from "./words";

export function ServerTables() {
  const { api } = usePage();
  const { owner } = words.value;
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
          <TableRow
            key={table.code}
            table={table}
            game={table.games.at(-1)}
            action={table.code}
            onGone={() => drop(table.code)}
          />
        ))}
      </ul>
      {more && <Button class="quiet" label={words.value.older} onClick={askMore} />}
    </section>
  );
}
