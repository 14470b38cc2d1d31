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
import { chapterWords, pathOf, titleOf } from "./path";
import { words } from "./words";
import "./puzzles.css";

export function PathScreen() {
  const [{ api }, scores] = [usePage(), useProgress()?.puzzles];
  const mark = (name: string) => (scores?.[name]?.star ? 2 : scores?.[name]?.solved ? 1 : 0);
  const { puzzles: text } = words.value;
  const [{ answer, ...asking }, today] = [useAnswer(api.listPuzzles), useToday()];
  if (!answer) return <NoAnswer {...asking} />;
  const path = pathOf(answer).map((puzzle) => ({
    ...puzzle,
    address: addressOf("puzzle", puzzle),
    solved: mark(puzzle.name),
  }));
  // Whoever has begun on the tall towers is not sent back to the small ones.
  const tall = path.filter(({ chapter }) => chapter !== "small");
  const order = tall.some(({ solved }) => solved) ? [...tall, ...path] : path;
  const next = order.find(({ solved }) => !solved);
  return (
    <PanelScreen name="puzzles" title={words.value.titles.puzzles}>
      <p class="soft">{text.about}</p>
      <div class="pair" data-first>
        {next && (
          <Link
            to={next.address}
            class="button main"
            label={titleOf(next.name)}
            about={chapterWords(next.chapter)[0]}
          />
        )}
        <Link
          to={addressOf("puzzle", { name: today })}
          label={text.ofDay}
          about={mark(today) ? text.solvedMark : text.harder}
        />
      </div>
      {[...new Set(path.map(({ chapter }) => chapter))].map((theme) => {
        const chapter = path.filter((puzzle) => puzzle.chapter === theme);
        return (
          <details key={theme} class="card" open={next?.chapter === theme}>
            <summary>
              <strong>{chapterWords(theme)[0]}</strong>{" "}
              {chapter.filter(({ solved }) => solved).length}/{chapter.length}
            </summary>
            <div class="column">
              <p class="soft">{chapterWords(theme)[1]}</p>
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
