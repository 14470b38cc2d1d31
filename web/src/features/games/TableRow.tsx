import type { ComponentChildren } from "preact";
import { language, namesOf } from "../../i18n/words";
import { addressOf } from "../../net/address";
import { asRequestError } from "../../net/host";
import type { GameSummary, TableSummary } from "../../protocol/types";
import { IconButton, Link, useAttempt, usePage } from "../../ui";
import { words } from "./words";
import "./TableRow.css";

interface RowProps {
  table: TableSummary;
  game?: GameSummary;
  /** It leads to the game's replay, and not to the table. */
  replay?: boolean;
  action: string;
  onGone(): void;
  children?: ComponentChildren;
}

export function TableRow({ table, game, replay, action, onGone, children }: RowProps) {
  const { list } = words.value;
  const when = new Date((game?.started ?? 0) * 1000);
  const date = when.toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const to = addressOf(replay ? "game" : "table", { code: table.code, round: game?.round });
  return (
    <li class="row">
      <Link to={to} class="game grow">
        <span class="grow name">
          {namesOf(replay && game ? game.players : table.players)}
          <small>{game ? `${date} · ${list.stacked(game.stacked)}` : list.notBegun}</small>
        </span>
        <strong>{action}</strong>
      </Link>
      {children}
      <DeleteTable table={table} onGone={onGone} />
    </li>
  );
}

/** For the server's owner and the table's maker. */
function DeleteTable({ table, onGone }: { table: TableSummary; onGone(): void }) {
  const { api, notices } = usePage();
  const [{ deleting }, attempt] = [words.value, useAttempt()];
  if (!table.may_delete) return null;
  const label = deleting.deleteTable(table.code);
  const remove = async () => {
    const text = deleting.deleteAbout(namesOf(table.players));
    if (!(await notices.confirm({ title: `${label}?`, text, yes: deleting.delete }))) return;
    await api.deleteTable(table.code).catch((error) => {
      if (asRequestError(error).code !== "no_such_table") throw error;
    });
    notices.notify({ text: deleting.deleted });
    onGone();
  };
  return <IconButton icon="bin" label={label} onClick={() => attempt(remove)} />;
}
