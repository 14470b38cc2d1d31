import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { explain } from "../../i18n/words";
import type { PlayerTables, TableSummary } from "../../protocol/types";
import { Button, IconButton, rescueFocus, useAttempt, usePage } from "../../ui";
import { TableRow } from "./TableRow";
import { words } from "./words";

/** The tables at which a player has had a seat. */
export function MyGames({ player }: { player: string }) {
  const { api, notices, players } = usePage();
  const { connection, list, older, resume, titles } = words.value;
  const known = useSignal<PlayerTables>({ tables: [], dismissed: [], more: false });
  const [refusal, showDismissed] = [useSignal<unknown>(null), useSignal(false)];
  const [{ tables, dismissed, more }, attempt] = [known.value, useAttempt()];
  const askMore = async () => {
    try {
      const next = await api.tablesOf(player, tables.length);
      // A table that is played meanwhile moves up, and pushes another into the next page.
      const byCode = new Map([...tables, ...next.tables].map((table) => [table.code, table]));
      const hidden = [...dismissed, ...next.dismissed];
      known.value = { tables: [...byCode.values()], dismissed: hidden, more: next.more };
      refusal.value = null;
    } catch (error) {
      refusal.value = error;
    }
  };
  useEffect(() => void askMore(), []);
  // A press here often removes the button that was pressed.
  const pressed = useRef(false);
  useEffect(() => {
    if (pressed.current) rescueFocus(".game", "main [data-first]");
  });

  const gone = (code: string) => () => {
    known.value = { ...known.value, tables: known.value.tables.filter((t) => t.code !== code) };
  };
  const dismiss = async (code: string) => {
    await players.change(player, { dismiss: code });
    known.value = { ...known.value, dismissed: [...known.value.dismissed, code] };
    showDismissed.value = false;
    notices.notify({ text: list.dismissed });
  };
  const open = tables.filter((table) => (current(table)?.loser ?? null) === null);
  const listed = open.filter(({ code }) => showDismissed.value || !dismissed.includes(code));
  const unfinished = listed.map((table) => (
    <TableRow
      key={table.code}
      table={table}
      game={current(table)}
      action={resume}
      onGone={gone(table.code)}
    >
      <IconButton
        icon="close"
        label={list.dismiss(list.table(table.code))}
        onClick={() => attempt(() => dismiss(table.code))}
      />
    </TableRow>
  ));
  const finished = tables.flatMap((table) =>
    table.games
      .filter((game) => game.loser !== null)
      .reverse()
      .map((game) => (
        <TableRow
          key={game}
          table={table}
          game={game}
          replay
          action={titles.replay}
          onGone={gone(table.code)}
        />
      )),
  );

  return (
    <div class="column" onFocusIn={() => (pressed.current = true)}>
      {[[list.unfinished, unfinished] as const, [list.finished, finished] as const].map(
        ([title, rows]) =>
          rows.length > 0 && (
            <section key={title} aria-label={title}>
              <h2>{title}</h2>
              <ul class="games">{rows}</ul>
            </section>
          ),
      )}
      {listed.length < open.length && (
        <Button
          class="quiet"
          label={list.showDismissed}
          onClick={() => (showDismissed.value = true)}
        />
      )}
      {refusal.value !== null && (
        <div class="row">
          <p class="grow soft" role="alert">
            {list.unlisted}. {explain(refusal.value)}
          </p>
          <Button label={connection.retry} onClick={askMore} />
        </div>
      )}
      {more && refusal.value === null && <Button class="quiet" label={older} onClick={askMore} />}
    </div>
  );
}

const current = ({ stage, games }: TableSummary) => (stage === "play" ? games.at(-1) : undefined);
