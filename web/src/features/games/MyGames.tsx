import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { explain } from "../../i18n/words";
import { addressOf } from "../../net/address";
import { asRequestError, RequestError } from "../../net/host";
import type { TableSummary } from "../../protocol/types";
import { Button, IconButton, Link, rescueFocus, usePage } from "../../ui";
import { TableRow } from "./TableRow";
import { words } from "./words";

/** Tables asked after at a time. */
const PAGE = 6;

/** The tables that this browser has been at. */
export function MyGames() {
  const { api, notices, server, visits } = usePage();
  const { connection, list, resume, titles } = words.value;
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
    notices.notify({ text: list.dismissed });
  };
  const unfinished = listed.map((table) => (
    <TableRow key={table.code} table={table} game={current(table)} action={resume} onGone={gone}>
      <IconButton
        icon="close"
        label={list.dismiss(list.table(table.code))}
        onClick={() => dismiss(table.code)}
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
          onGone={gone}
        />
      )),
  );

  return (
    <>
      {refusal instanceof RequestError && (
        <section aria-label={list.unlisted}>
          <h2>{list.unlisted}</h2>
          <div class="row">
            <p class="grow soft" role="alert">
              {explain(refusal)}
            </p>
            <Button label={connection.retry} onClick={() => ask(failed)} />
          </div>
          <ul class="games">
            {failed.map((code) => (
              <li key={code}>
                <Link to={addressOf("table", { code })} class="game">
                  <span class="grow">{list.table(code)}</span>
                  <strong>{resume}</strong>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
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
      {unasked.length > 0 && Object.keys(answers.value).length > 0 && (
        <Button
          class="quiet"
          label={words.value.older}
          onClick={() => ask(unasked.slice(0, PAGE))}
        />
      )}
    </>
  );
}

const current = ({ stage, games }: TableSummary) => (stage === "play" ? games.at(-1) : undefined);
