import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { nameOf, words } from "../i18n/words";
import { asRefusal, describeTable } from "../net/api";
import { forgetVisit, visits } from "../net/memory";
import type { GameSummary, Player, TableSummary } from "../net/protocol";
import { Link } from "./route";

/** Tables asked after at a time. The server counts each one that has gone as a wrong code. */
const PAGE = 6;

/** The tables that this browser has sat at. */
export function MyGames() {
  const { start, tags } = words.value;
  const tables = useSignal<TableSummary[]>([]);
  const unasked = useSignal(
    Object.entries(visits())
      .sort(([, one], [, other]) => other.seen - one.seen)
      .map(([code]) => code),
  );
  const fetchMore = async () => {
    const codes = unasked.value.slice(0, PAGE);
    unasked.value = unasked.value.slice(PAGE);
    const found = await Promise.all(codes.map(lookUp));
    tables.value = [...tables.value, ...found.flat()];
  };
  useEffect(() => void fetchMore(), []);

  const row = (to: string, action: string, players: Player[], game?: GameSummary) => {
    const when = new Date((game?.started ?? 0) * 1000);
    const date = when.toLocaleString(tags[0], { dateStyle: "medium", timeStyle: "short" });
    return (
      <li key={to}>
        <Link to={to} class="game">
          <span class="grow">
            {players.map((_, seat) => nameOf(players, seat)).join(", ")}
            <small>{game ? `${date} · ${start.stacked(game.stacked)}` : start.notBegun}</small>
          </span>
          <strong>{action}</strong>
        </Link>
      </li>
    );
  };
  const unfinished = tables.value.flatMap(({ code, stage, players, games }) => {
    const game = stage === "play" ? games.at(-1) : undefined;
    return game && game.loser !== null ? [] : row(`/t/${code}`, start.resume, players, game);
  });
  const finished = tables.value.flatMap(({ code, games }) =>
    games
      .filter((game) => game.loser !== null)
      .reverse()
      .map((game) => row(`/t/${code}/games/${game.round}`, start.watch, game.players, game)),
  );

  return (
    <>
      {[[start.unfinished, unfinished] as const, [start.finished, finished] as const].map(
        ([title, rows]) =>
          rows.length > 0 && (
            <section key={title} aria-label={title}>
              <h2>{title}</h2>
              <ul class="games">{rows}</ul>
            </section>
          ),
      )}
      {unasked.value.length > 0 && (
        <button type="button" class="quiet" onClick={fetchMore}>
          {start.more}
        </button>
      )}
    </>
  );
}

async function lookUp(code: string): Promise<TableSummary[]> {
  try {
    return [await describeTable(code)];
  } catch (error) {
    if (asRefusal(error).code === "no_such_table") forgetVisit(code);
    return [];
  }
}
