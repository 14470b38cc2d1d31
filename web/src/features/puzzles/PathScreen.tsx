import { addressOf } from "../../net/address";
import {
  Link,
  NoAnswer,
  PanelScreen,
  PlayingAs,
  useAnswer,
  usePage,
  useProgress,
  useToday,
} from "../../ui";
import { words } from "./words";
import "./puzzles.css";

export function PathScreen() {
  const [{ api }, scores] = [usePage(), useProgress()?.puzzles];
  const mark = (name: string) => (scores?.[name]?.star ? 2 : scores?.[name]?.solved ? 1 : 0);
  const { puzzles: text } = words.value;
  const [{ answer, ...asking }, today] = [useAnswer(api.listPuzzles), useToday()];
  if (!answer) return <NoAnswer {...asking} />;
  const path = answer.path.map((puzzle, at) => ({
    ...puzzle,
    number: at + 1,
    address: addressOf("puzzle", { name: String(at + 1) }),
    solved: mark(String(at + 1)),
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
          about={mark(today) ? text.solvedMark : text.harder}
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
      <PlayingAs />
    </PanelScreen>
  );
}

/** Its name, and the idea in a sentence. */
export function themeWords(theme = ""): string[] {
  const known: Record<string, string[]> = words.value.puzzles.themes;
  return known[theme] ?? [theme, ""];
}
