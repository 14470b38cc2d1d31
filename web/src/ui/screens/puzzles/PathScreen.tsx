import { explain, words } from "../../../i18n/words";
import { addressOf } from "../../../net/address";
import { Link } from "../../components/Link";
import { MessageScreen, WaitingScreen } from "../../components/MessageScreen";
import { PanelScreen } from "../../components/PanelScreen";
import { ProgressFile } from "../../components/ProgressFile";
import { useAnswer } from "../../hooks/answer";
import { useToday } from "../../hooks/today";
import { usePage } from "../../page";
import { themeWords } from "./themes";

export function PathScreen() {
  const { api, progress } = usePage();
  const { puzzles: text, connection } = words.value;
  const [{ answer, refusal, retry }, today] = [useAnswer(api.listPuzzles), useToday()];
  if (refusal) return <MessageScreen text={explain(refusal)} action={[connection.retry, retry]} />;
  if (!answer) return <WaitingScreen />;
  const path = answer.path.map((puzzle, at) => ({
    ...puzzle,
    number: at + 1,
    address: addressOf("puzzle", { name: String(at + 1) }),
    solved: progress.solved(String(at + 1)),
  }));
  const next = path.find(({ solved }) => !solved);
  return (
    <PanelScreen name="puzzles" title={text.title}>
      <p class="soft">{text.about}</p>
      <div class="pair" data-first>
        {next && (
          <Link to={next.address} class="button main">
            {text.number(next.number)} <small>{themeWords(next.themes[0])[0]}</small>
          </Link>
        )}
        <Link to={addressOf("puzzle", { name: today })}>
          {text.ofDay} <small>{progress.solved(today) ? text.solvedMark : text.harder}</small>
        </Link>
      </div>
      {[...new Set(path.map(({ themes }) => themes[0]))].map((theme) => {
        const chapter = path.filter(({ themes }) => themes[0] === theme);
        return (
          <details key={theme} class="card" open={next?.themes[0] === theme}>
            <summary>
              <strong>{themeWords(theme)[0]}</strong>{" "}
              {chapter.filter(({ solved }) => solved).length}/{chapter.length}
            </summary>
            <div class="column">
              <p class="soft">{themeWords(theme)[1]}</p>
              <ol class="path">
                {chapter.map(({ number, address, grade, solved }) => (
                  <li key={number}>
                    <Link to={address} class={`button solved-${solved}`}>
                      {number}
                      <small aria-hidden="true">{["•".repeat(grade), "✓", "★"][solved]}</small>
                      <span class="unseen">
                        {[text.grade(grade), text.solvedMark, text.starred][solved]}
                      </span>
                    </Link>
                  </li>
                ))}
              </ol>
            </div>
          </details>
        );
      })}
      <ProgressFile />
    </PanelScreen>
  );
}
