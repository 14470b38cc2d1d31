import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { demandOf, moveText, placeText } from "../../i18n/moves";
import { blockName, explain } from "../../i18n/words";
import { addressOf, type Route } from "../../net/address";
import { stopAll } from "../../platform/events";
import { PAGES } from "../../protocol/constants";
import type { PuzzleStep, PuzzleView } from "../../protocol/types";
import { placeOf } from "../../state/turn";
import {
  BlockPicture,
  Button,
  IconButton,
  Link,
  NoAnswer,
  type Page,
  PassingNotice,
  RulesDialog,
  rescueFocus,
  TowerSpace,
  useAnswer,
  useAttempt,
  usePage,
} from "../../ui";
import { ColourButtons, Prompt } from "../board/Prompt";
import { Rings } from "../board/Tag";
import { TowerList } from "../board/TowerList";
import { chapterOf, chapterWords, pathOf, titleOf } from "./path";
import { PuzzleRun } from "./puzzleRun";
import { words } from "./words";

/** In ms, for each move that plays by itself. */
const STEP = 650;

export function PuzzleScreen({ name = "" }: Route) {
  const { api } = usePage();
  const { answer, ...asking } = useAnswer(() => api.openPuzzle(name));

  return answer ? <Solving name={name} puzzle={answer} /> : <NoAnswer {...asking} />;
}

function stepText({ mine, parsed, block }: PuzzleStep): string {
  const { puzzles } = words.value;
  return moveText(mine ? puzzles.you : puzzles.rival, parsed, block ?? "");
}

function startRun(
  { api, notices, players, sound }: Page,
  name: string,
  puzzle: PuzzleView,
): PuzzleRun {
  const player = async () => (await players.ensure())?.id;
  return new PuzzleRun(puzzle, {
    ask: async (tried) => api.tryPuzzle(name, { ...tried, player: await player() }),
    noteHint: async () => api.takePuzzleHint(name, { player: await player() }),
    show(step) {
      if (step.parsed.kind === "stack") sound.contacts(0, 0.4);
      else notices.announce(stepText(step));
      return new Promise((seen) => setTimeout(seen, STEP));
    },
  });
}

function Solving({ name, puzzle }: { name: string; puzzle: PuzzleView }) {
  const page = usePage();
  const { hands, notices, preferences, sound, stage } = page;
  const { puzzles: text, rules, tower } = words.value;
  const run = useMemo(() => startRun(page, name, puzzle), []);
  const [board, state, showRules] = [run.board.value, run.state.value, useSignal(false)];
  const play = (move: string) => run.play(move).catch((error) => notices.complain(explain(error)));
  const take = (block: number) => {
    if (run.state.value === "choose") play(placeOf(run.board.value, block));
  };
  useLayoutEffect(() => {
    const shown = stage.showBoard(run.board, () => run.pointed.value ?? run.hinted.value);
    return stopAll(
      shown,
      hands.onBlockPress(() => run.board.value.matches, take),
      () => run.stop(),
    );
  }, []);

  const asked = demandOf(board);
  const ended = {
    solved: text.solved,
    wrong: board.fallen ? text.fell : text.wrong,
    slow: text.slow,
  };
  const title =
    state === "refuting"
      ? text.refuting
      : (ended[state as keyof typeof ended] ?? text.goal(run.left.value));
  useEffect(() => {
    if (state === "busy") return;
    notices.announce(state === "choose" ? `${title}. ${asked.text}.` : title);
    if (state === "solved" || state === "refuting") sound.cue(state === "solved" ? "won" : "no");
    const first = document.querySelector<HTMLElement>(".dock .main, .dock .colours button");
    if (first) first.focus();
    else rescueFocus(hands.byKeyboard.peek() ? ".flat-tower .match" : "main h1");
  }, [state]);

  const onlyFlat = preferences.flat.value || !stage.working.value;
  const list = useAnswer(page.api.listPuzzles).answer;
  const next = list && pathOf(list).find((_, at, path) => path[at - 1]?.name === name);
  const flat = onlyFlat || preferences.flatPuzzles.value;
  const theme = chapterWords(chapterOf(name, puzzle))[0];
  const lines: Partial<Record<typeof state, string>> = {
    solved: run.star.value ? `★ ${text.starred}` : theme,
    choose: asked.text,
  };
  const mood = { choose: "mine", solved: "won", wrong: "fallen" }[state as string] ?? "";
  return (
    <main
      class={`screen play puzzle ${flat ? "flat listed" : ""}`}
      data-state={state}
      data-position={board.position}
    >
      <Prompt title={title} text={lines[state] ?? ""} pictures={asked.pictures} mood={mood} />
      <TowerSpace>
        <TowerList
          game={board}
          matches={board.matches}
          hinted={run.hinted.value}
          onPress={take}
          onFocus={(block) => (run.pointed.value = hands.byKeyboard.peek() ? block : null)}
        />
      </TowerSpace>
      {!flat && state === "choose" && (
        <div class="tags" aria-hidden="true">
          <Rings hinted={run.hinted.value} chosen={run.pointed.value} />
        </div>
      )}
      <div class="foot">
        <PassingNotice />
        <div class="dock">
          <ol class="line">
            {run.line.value
              .filter(({ parsed }) => parsed.kind !== "stack")
              .map((step) => (
                <li key={step.board.position} class={step.mine ? "mine" : ""}>
                  <BlockPicture block={step.block ?? step.parsed.colour ?? ""} />
                  <span class="unseen">{stepText(step)}</span>
                </li>
              ))}
          </ol>
          <Choices key={state === "choose"} next={next?.name} {...{ name, puzzle, run, play }} />
        </div>
      </div>
      <p class="seats tally">
        <strong>{titleOf(name)}</strong>
        <span>{text.grade(puzzle.grade)}</span>
        {Number(name) > 0 && <span>{theme}</span>}
      </p>
      <div class="tools">
        <IconButton icon="close" label={text.all} onClick={() => page.router.go(PAGES.puzzles)} />
        <IconButton icon="rules" label={rules.title} onClick={() => (showRules.value = true)} />
        {!onlyFlat && (
          <IconButton
            icon="flat"
            label={flat ? text.solid : tower.flat}
            onClick={() => (preferences.flatPuzzles.value = !flat)}
          />
        )}
      </div>
      {showRules.value && <RulesDialog onClose={() => (showRules.value = false)} />}
    </main>
  );
}

interface ChoicesProps {
  name: string;
  puzzle: PuzzleView;
  run: PuzzleRun;
  /** The name of the puzzle after this one. */
  next?: string;
  play(move: string): void;
}

function Choices({ name, puzzle, run, next, play }: ChoicesProps) {
  const { notices } = usePage();
  const { puzzles: text, hand, connection } = words.value;
  const [state, board] = [run.state.value, run.board.value];
  const attempt = useAttempt();
  const hint = async () => {
    await run.hint();
    const kind = board.blocks[puzzle.first] ?? "";
    notices.notify({ text: text.hint(blockName(kind)), block: kind });
    notices.announce(placeText(board, puzzle.first));
  };
  if (state === "busy") return null;
  if (state === "solved") {
    return (
      <div class="row" data-first>
        <Link
          to={next ? addressOf("puzzle", { name: next }) : PAGES.puzzles}
          class="button main"
          label={next ? text.next : text.all}
        />
      </div>
    );
  }
  if (state !== "choose") {
    return (
      <div class="row" data-first>
        <Button class="main" label={connection.retry} onClick={() => run.undo()} />
      </div>
    );
  }
  if (board.asked.naming) {
    return (
      <div class="row colours" data-first>
        <ColourButtons onName={(colour) => play(`=${colour}`)} />
      </div>
    );
  }
  if (!run.atStart) return <p class="tip">{text.goOn}</p>;
  return (
    <div class="row">
      <p class="tip grow">
        {name.includes("-") ? text.about : chapterWords(chapterOf(name, puzzle))[1]}
      </p>
      <Button label={hand.hint} onClick={() => attempt(hint)} />
    </div>
  );
}
