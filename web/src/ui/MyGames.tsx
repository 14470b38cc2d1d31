import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { notify } from "../game/notices";
import { explain, nameOf, words } from "../i18n/words";
import { tableAddress } from "../net/address";
import { asRefusal, describeTable, Refusal } from "../net/api";
import { dismissVisit, forgetVisit, visits } from "../net/memory";
import type { GameSummary, Player, TableSummary } from "../net/protocol";
import { rescueFocus } from "./arrival";
import { IconButton } from "./pictures";
import { Link } from "./route";

/** Tables asked after at a time. The server counts each one that has gone as a wrong code. */
const PAGE = 6;

/** The tables that this browser has been at. */
export function MyGames() {
  const { start, link } = words.value;
  const known = useSignal(visits());
  const answers = useSignal<Record<string, TableSummary | Refusal>>({});
  const showDismissed = useSignal(false);
  const codes = Object.entries(known.value)
    .sort(([, one], [, other]) => other.seen - one.seen)
    .map(([code]) => code);
  const unasked = codes.filter((code) => !answers.value[code]);
  const ask = async (asked: string[]) => {
    const found = await Promise.all(asked.map(async (code) => [code, await lookUp(code)]));
    answers.value = { ...answers.value, ...Object.fromEntries(found) };
    known.value = visits();
  };
  useEffect(() => void ask(unasked.slice(0, PAGE)), []);
  // A press here often removes the button that was pressed.
  useEffect(() => {
    if (Object.keys(answers.value).length) rescueFocus(".game", ".code-entry + button");
  }, [known.value, showDismissed.value]);

  const failed = codes.filter((code) => answers.value[code] instanceof Refusal);
  const refusal = answers.value[failed[0] ?? ""];
  const tables = codes.flatMap((code) => {
    const answer = answers.value[code];
    return !answer || answer instanceof Refusal ? [] : answer;
  });
  const open = tables.filter((table) => (current(table)?.loser ?? null) === null);
  const listed = open.filter(({ code }) => showDismissed.value || !known.value[code]?.dismissed);
  const dismiss = (code: string) => {
    dismissVisit(code);
    known.value = visits();
    showDismissed.value = false;
    notify({ text: start.dismissed });
  };
  const unfinished = listed.map((table) => (
    <li key={table.code} class="row">
      <Game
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
          <Game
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
      {refusal instanceof Refusal && (
        <section aria-label={start.unlisted}>
          <h2>{start.unlisted}</h2>
          <div class="row">
            <p class="grow soft" role="alert">
              {explain(refusal)}
            </p>
            <button type="button" onClick={() => ask(failed)}>
              {link.retry}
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

function Game(props: { to: string; action: string; players: Player[]; game?: GameSummary }) {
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

async function lookUp(code: string): Promise<TableSummary | Refusal> {
  try {
    return await describeTable(code);
  } catch (error) {
    const refusal = asRefusal(error);
    if (refusal.code === "no_such_table") forgetVisit(code);
    return refusal;
  }
}
