import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { explain, nameOf, words } from "../../../i18n/words";
import { tableAddress } from "../../../net/address";
import { asRequestError, describeTable, RequestError } from "../../../net/api";
import type { Visits } from "../../../platform/visits";
import type { GameSummary, PlayerView, TableSummary } from "../../../protocol/types";
import { Link } from "../../components/Link";
import { IconButton } from "../../components/pictures";
import { rescueFocus } from "../../hooks/focus";
import { usePage } from "../../page";

/** Tables asked after at a time. The server counts each one that has gone as a wrong code. */
const PAGE = 6;

/** The tables that this browser has been at. */
export function MyGames() {
  const { notices, visits } = usePage();
  const { start, connection } = words.value;
  const known = useSignal(visits.all());
  const answers = useSignal<Record<string, TableSummary | RequestError>>({});
  const showDismissed = useSignal(false);
  const codes = Object.entries(known.value)
    .sort(([, one], [, other]) => other.seen - one.seen)
    .map(([code]) => code);
  const unasked = codes.filter((code) => !answers.value[code]);
  const ask = async (asked: string[]) => {
    const found = await Promise.all(asked.map(async (code) => [code, await lookUp(code, visits)]));
    answers.value = { ...answers.value, ...Object.fromEntries(found) };
    known.value = visits.all();
  };
  useEffect(() => void ask(unasked.slice(0, PAGE)), []);
  // A press here often removes the button that was pressed.
  useEffect(() => {
    if (Object.keys(answers.value).length) rescueFocus(".game", ".code-entry + button");
  }, [known.value, showDismissed.value]);

  const failed = codes.filter((code) => answers.value[code] instanceof RequestError);
  const refusal = answers.value[failed[0] ?? ""];
  const tables = codes.flatMap((code) => {
    const answer = answers.value[code];
    return !answer || answer instanceof RequestError ? [] : answer;
  });
  const open = tables.filter((table) => (current(table)?.loser ?? null) === null);
  const listed = open.filter(({ code }) => showDismissed.value || !known.value[code]?.dismissed);
  const dismiss = (code: string) => {
    visits.dismiss(code);
    known.value = visits.all();
    showDismissed.value = false;
    notices.notify({ text: start.dismissed });
  };
  const unfinished = listed.map((table) => (
    <li key={table.code} class="row">
      <GameLink
        to={tableAddress(table.code)}
        action={start.resume}
        players={table.players}
        game={current(table)}
      />
      <IconButton
        icon="close"
        label={start.dismiss(start.table(table.code))}
        onClick={() => dismiss(table.code)}
      />
    </li>
  ));
  const finished = tables.flatMap(({ code, games }) =>
    games
      .filter((game) => game.loser !== null)
      .reverse()
      .map((game) => (
        <li key={`${code} ${game.round}`}>
          <GameLink
            to={tableAddress(code, game.round)}
            action={start.watch}
            players={game.players}
            game={game}
          />
        </li>
      )),
  );

  return (
    <>
      {refusal instanceof RequestError && (
        <section aria-label={start.unlisted}>
          <h2>{start.unlisted}</h2>
          <div class="row">
            <p class="grow soft" role="alert">
              {explain(refusal)}
            </p>
            <button type="button" onClick={() => ask(failed)}>
              {connection.retry}
            </button>
          </div>
          <ul class="games">
            {failed.map((code) => (
              <li key={code}>
                <Link to={tableAddress(code)} class="game">
                  <span class="grow">{start.table(code)}</span>
                  <strong>{start.resume}</strong>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      {[[start.unfinished, unfinished] as const, [start.finished, finished] as const].map(
        ([title, rows]) =>
          rows.length > 0 && (
            <section key={title} aria-label={title}>
              <h2>{title}</h2>
              <ul class="games">{rows}</ul>
            </section>
          ),
      )}
      {listed.length < open.length && (
        <button type="button" class="quiet" onClick={() => (showDismissed.value = true)}>
          {start.showDismissed}
        </button>
      )}
      {unasked.length > 0 && Object.keys(answers.value).length > 0 && (
        <button type="button" class="quiet" onClick={() => ask(unasked.slice(0, PAGE))}>
          {start.more}
        </button>
      )}
    </>
  );
}

function GameLink(props: {
  to: string;
  action: string;
  players: PlayerView[];
  game?: GameSummary;
}) {
  const [{ start, tags }, { to, action, players, game }] = [words.value, props];
  const when = new Date((game?.started ?? 0) * 1000);
  const date = when.toLocaleString(tags[0], { dateStyle: "medium", timeStyle: "short" });
  return (
    <Link to={to} class="game grow">
      <span class="grow">
        {players.map((_, seat) => nameOf(players, seat)).join(", ")}
        <small>{game ? `${date} · ${start.stacked(game.stacked)}` : start.notBegun}</small>
      </span>
      <strong>{action}</strong>
    </Link>
  );
}

const current = ({ stage, games }: TableSummary) => (stage === "play" ? games.at(-1) : undefined);

async function lookUp(code: string, visits: Visits): Promise<TableSummary | RequestError> {
  try {
    return await describeTable(code);
  } catch (error) {
    const refusal = asRequestError(error);
    if (refusal.code === "no_such_table") visits.forget(code);
    return refusal;
  }
}
