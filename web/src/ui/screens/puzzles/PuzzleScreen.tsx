import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { blockName, explain, words } from "../../../i18n/words";
import { matchNear } from "../../../input/grabbing";
import { addressOf, type Route } from "../../../net/address";
import { asRequestError } from "../../../net/host";
import { demandOf, moveText } from "../../../presenters/turnText";
import { COLOURS, PAGES } from "../../../protocol/constants";
import type { PuzzleStep, PuzzleView } from "../../../protocol/types";
import { PuzzleRun } from "../../../state/puzzleRun";
import { placeOf } from "../../../state/turn";
import { LayoutMotion } from "../../../view/layoutMotion";
import { towerFraming } from "../../../view/orbit";
import { RulesDialog } from "../../components/Help";
import { Link } from "../../components/Link";
import { MessageScreen, WaitingScreen } from "../../components/MessageScreen";
import { PassingNotice } from "../../components/PassingNotice";
import { BlockPicture, IconButton } from "../../components/pictures";
import { Rings } from "../../components/Tag";
import { TowerList } from "../../components/TowerList";
import { TowerSpace } from "../../components/TowerSpace";
import { useAnswer } from "../../hooks/answer";
import { rescueFocus } from "../../hooks/focus";
import { type Page, usePage } from "../../page";
import { themeWords } from "./themes";

/** In ms, for each move that plays by itself. */
const STEP = 650;

export function PuzzleScreen({ name = "" }: Route) {
  const { api } = usePage();
  const { answer, refusal, retry } = useAnswer(() => api.openPuzzle(name));
  if (refusal)
    return <MessageScreen text={explain(refusal)} action={[words.value.connection.retry, retry]} />;
  return answer ? <Solving name={name} puzzle={answer} /> : <WaitingScreen />;
}

function stepText({ mine, parsed, block }: PuzzleStep): string {
  const { puzzles } = words.value;
  return moveText(mine ? puzzles.you : puzzles.rival, parsed, block ?? "");
}

function startRun(
  { api, notices, progress, sound }: Page,
  name: string,
  puzzle: PuzzleView,
): PuzzleRun {
  return new PuzzleRun(puzzle, {
    ask: (tried) => api.tryPuzzle(name, tried),
    solved: (how) => progress.notePuzzle(name, how),
    show(step) {
      if (step.parsed.kind === "stack") sound.contacts(0, 0.4);
      else notices.announce(stepText(step));
      return new Promise((seen) => setTimeout(seen, STEP));
    },
  });
}

function Solving({ name, puzzle }: { name: string; puzzle: PuzzleView }) {
  const page = usePage();
  const { notices, preferences, sound, viewStatus } = page;
  const { puzzles: text, rules, menu } = words.value;
  const run = useMemo(() => startRun(page, name, puzzle), []);
  const [board, state, showRules] = [run.board.value, run.state.value, useSignal(false)];
  const play = (move: string) =>
    run
      .play(move)
      .catch((error) => notices.notify({ text: explain(asRequestError(error)), mood: "trouble" }));
  const take = (block: number) => {
    if (run.state.value === "choose") play(placeOf(run.board.value, block));
  };
  useTower(run, take);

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
    const next = document.querySelector<HTMLElement>(".dock [data-first] :is(a, button)");
    if (next) next.focus();
    else rescueFocus(page.byKeyboard.peek() ? ".flat-tower .match" : "main h1");
  }, [state]);

  const onlyFlat = preferences.flat.value || !viewStatus.working.value;
  const last = !(Number(name) < (useAnswer(page.api.listPuzzles).answer?.path.length ?? 0));
  const flat = onlyFlat || preferences.flatPuzzles.value;
  const mood = { choose: "mine", solved: "won", wrong: "fallen" }[state as string] ?? "";
  return (
    <main
      class={`screen play puzzle ${flat ? "flat" : ""}`}
      data-state={state}
      data-position={board.position}
    >
      <header class={`prompt ${mood}`}>
        <div class="grow">
          <h1 tabIndex={-1}>{title}</h1>
          <p class="asked">
            {state === "solved"
              ? themeWords(puzzle.themes[0])[0]
              : state === "choose"
                ? asked.text
                : ""}
          </p>
        </div>
        <div class="pictures">
          {asked.pictures.map((block) => (
            <BlockPicture key={block} block={block} />
          ))}
        </div>
      </header>
      <TowerSpace>
        <TowerList
          game={board}
          matches={board.matches}
          hinted={run.hinted.value}
          onPress={take}
          onFocus={(block) => (run.pointed.value = page.byKeyboard.peek() ? block : null)}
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
          <Choices key={state === "choose"} last={last} {...{ name, puzzle, run, play }} />
        </div>
      </div>
      <p class="seats tally">
        <strong>{name.includes("-") ? text.ofDay : text.number(Number(name))}</strong>
        <span>{text.grade(puzzle.grade)}</span>
        {!name.includes("-") && <span>{themeWords(puzzle.themes[0])[0]}</span>}
      </p>
      <div class="tools">
        <IconButton icon="close" label={text.all} onClick={() => page.router.go(PAGES.puzzles)} />
        <IconButton icon="rules" label={rules.title} onClick={() => (showRules.value = true)} />
        {!onlyFlat && (
          <IconButton
            icon="flat"
            label={flat ? text.solid : menu.flat}
            onClick={() => (preferences.flatPuzzles.value = !flat)}
          />
        )}
      </div>
      {showRules.value && <RulesDialog onClose={() => (showRules.value = false)} />}
    </main>
  );
}

function Choices(props: {
  name: string;
  puzzle: PuzzleView;
  run: PuzzleRun;
  last: boolean;
  play(move: string): void;
}) {
  const { name, puzzle, run, last, play } = props;
  const { notices } = usePage();
  const { puzzles: text, hand, connection, colour: colourName } = words.value;
  const [state, board] = [run.state.value, run.board.value];
  const hint = () => {
    run.hint();
    const kind = board.blocks[puzzle.first] ?? "";
    notices.notify({ text: text.hint(blockName(kind), placeOf(board, puzzle.first)), block: kind });
  };
  if (state === "busy") return null;
  if (state === "solved") {
    return (
      <div class="row" data-first>
        <Link
          to={last ? PAGES.puzzles : addressOf("puzzle", { name: String(Number(name) + 1) })}
          class="button main"
        >
          {last ? text.all : text.next}
        </Link>
      </div>
    );
  }
  if (state !== "choose") {
    return (
      <div class="row" data-first>
        <button type="button" class="main" onClick={() => run.undo()}>
          {connection.retry}
        </button>
      </div>
    );
  }
  if (board.asked.naming) {
    return (
      <div class="row colours" data-first>
        {COLOURS.map((colour) => (
          <button key={colour} type="button" onClick={() => play(`=${colour}`)}>
            <BlockPicture block={colour} />
            {colourName(colour)}
          </button>
        ))}
      </div>
    );
  }
  if (!run.atStart) return <p class="tip">{text.goOn}</p>;
  return (
    <div class="row">
      <p class="tip grow">{name.includes("-") ? text.about : themeWords(puzzle.themes[0])[1]}</p>
      <button type="button" onClick={hint}>
        {hand.hint}
      </button>
    </div>
  );
}

/** Shows the board in 3D, where a press on a block takes it. */
function useTower(run: PuzzleRun, take: (block: number) => void): void {
  const { view, pointers } = usePage();
  const board = run.board.value;
  const height = board.layout.length * view.measures.height;
  // A late tower is tall, and nothing is carried above it here.
  const framing = { ...towerFraming(height), top: height + 2, foot: 1 };
  const motion = useMemo(() => new LayoutMotion(board.blocks.length), []);
  useLayoutEffect(() => {
    view.show(board.blocks, motion);
    view.tray.putAway();
    view.orbit.showAll();
    view.orbit.frame(framing, true);
    pointers.handler = {
      canGrab: (point) =>
        run.board.value.matches.includes(view.picker.pick(view.poses, point)?.block ?? -1),
      grab({ point, finger, second }) {
        const hit =
          (finger && matchNear(view, point, run.board.value.matches)) ||
          view.picker.pick(view.poses, point);
        let moved = false;
        if (!hit || second) return null;
        return {
          move: (to) => (moved ||= to.distanceTo(point) > 24),
          end: () => moved || take(hit.block),
          cancel() {},
        };
      },
    };
    return () => {
      pointers.handler = null;
      run.stop();
    };
  }, []);
  useLayoutEffect(() => {
    motion.show(board.layout, board.held, view.orbit.camera.position);
    view.blocks.highlight(board.matches);
    view.markers.mark({
      outlined: board.held ?? run.pointed.value ?? run.hinted.value,
      alarmed: board.fallen,
      colour: "#ffd23f",
      spots: [],
    });
    view.orbit.frame(framing);
    view.redraw();
  }, [board, run.hinted.value, run.pointed.value]);
}
