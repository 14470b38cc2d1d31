import { addressOf } from "../../net/address";
import { Link, NoAnswer, PanelScreen, useAnswer, usePage, useToday } from "../../ui";
import { ProgressFile } from "../progress/ProgressFile";
import { words } from "./words";
import "./puzzles.css";

export function PathScreen() {
  const { api, progress } = usePage();
  const { puzzles: text } = words.value;
  const [{ answer, ...asking }, today] = [useAnswer(api.listPuzzles), useToday()];
  if (!answer) return <NoAnswer {...asking} />;
  const path = answer.path.map((puzzle, at) => ({
    ...puzzle,
    number: at + 1,
    address: addressOf("puzzle", { name: String(at + 1) }),
    solved: progress.solved(String(at + 1)),
  }));
  const next = path.find(({ solved }) => !solved);
  return (
    <PanelScreen name="puzzles" title={words.value.titles.puzzles}>
      <p class="soft">{text.about}</p>
      <div class="pair" data-first>
        {next && (
          <Link
            to={next.address}
            class="button main"
            label={text.number(next.number)}
            about={themeWords(next.themes[0])[0]}
          />
        )}
        <Link
          to={addressOf("puzzle", { name: today })}
          label={text.ofDay}
          about={progress.solved(today) ? text.solvedMark : text.harder}
        />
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

/** Its name, and the idea in a sentence. */
export function themeWords(theme = ""): string[] {
  const known: Record<string, string[]> = words.value.puzzles.themes;
  return known[theme] ?? [theme, ""];
}
