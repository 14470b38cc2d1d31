import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { explain, words } from "../../../i18n/words";
import { addressOf } from "../../../net/address";
import { asRequestError, RequestError } from "../../../net/host";
import type { TableSummary } from "../../../protocol/types";
import { Link } from "../../components/Link";
import { IconButton } from "../../components/pictures";
import { rescueFocus } from "../../hooks/focus";
import { DeleteTable } from "../../owner/DeleteTable";
import { usePage } from "../../page";
import { GameLink } from "./GameLink";

/** Tables asked after at a time. */
const PAGE = 6;

/** The tables that this browser has been at. */
export function MyGames() {
  const { api, notices, server, visits } = usePage();
  const { start, connection } = words.value;
  const known = useSignal(visits.all());
  const answers = useSignal<Record<string, TableSummary | RequestError>>({});
  const showDismissed = useSignal(false);
  const store = () => server.summary.value?.store;
  const codes = visits.codesIn(store());
  const unasked = codes.filter((code) => !answers.value[code]);
  // Asking stops when newer asking begins, or the page is left.
  const turn = useRef(0);
  const ask = async (asked: string[]) => {
    const mine = ++turn.current;
    for (const code of asked) {
      if (visits.pause()) await new Promise((done) => setTimeout(done, visits.pause()));
      if (mine !== turn.current) return;
      const answer = await api.describeTable(code).catch(asRequestError);
      if (answer.code === "no_such_table") visits.noteMissing(code, store());
      answers.value = { ...answers.value, [code]: answer };
    }
  };
  useEffect(() => {
    server.refresh().then(() => {
      if (!turn.current) ask(visits.codesIn(store()).slice(0, PAGE));
    });
    return () => void turn.current++;
  }, []);
  const gone = () => (known.value = visits.all());
  // A press here often removes the button that was pressed.
  useEffect(() => {
    if (Object.keys(answers.value).length) rescueFocus(".game", ".code-entry + button");
  }, [known.value, answers.value, showDismissed.value]);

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
        to={addressOf("table", table)}
        action={start.resume}
        players={table.players}
        game={current(table)}
      />
      <IconButton
        icon="close"
        label={start.dismiss(start.table(table.code))}
        onClick={() => dismiss(table.code)}
      />
      <DeleteTable table={table} onGone={gone} />
    </li>
  ));
  const finished = tables.flatMap((table) =>
    table.games
      .filter((game) => game.loser !== null)
      .reverse()
      .map((game) => (
        <li key={`${table.code} ${game.round}`} class="row">
          <GameLink
            to={addressOf("game", { code: table.code, round: game.round })}
            action={start.watch}
            players={game.players}
            game={game}
          />
          <DeleteTable table={table} onGone={gone} />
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
                <Link to={addressOf("table", { code })} class="game">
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

const current = ({ stage, games }: TableSummary) => (stage === "play" ? games.at(-1) : undefined);
