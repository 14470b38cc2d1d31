// One attempt at a puzzle. The server judges each move, and this plays out its answer.

import { signal } from "@preact/signals-core";
import type { PuzzleAnswer, PuzzleStep, PuzzleTry, PuzzleView } from "../../protocol/types";

export interface PuzzleHost {
  ask(tried: PuzzleTry): Promise<PuzzleAnswer>;
  /** Show a step, and return once it has been seen. */
  show(step: PuzzleStep): Promise<void>;
  /** Returns once the host knows of the hint. */
  noteHint(): Promise<unknown>;
}

export class PuzzleRun {
  readonly board;
  readonly left;
  readonly state = signal<"choose" | "busy" | "refuting" | "solved" | "wrong" | "slow">("choose");
  readonly hinted = signal<number | null>(null);
  /** The block that has the keyboard's focus. */
  readonly pointed = signal<number | null>(null);
  /** The moves of the latest answer, as far as they have been shown. */
  readonly line = signal<PuzzleStep[]>([]);
  readonly star = signal(false);
  private moves: string[] = [];
  private beforeTry;
  /** Rises when what is being played out is no longer wanted. */
  private epoch = 0;

  constructor(
    private readonly puzzle: PuzzleView,
    private readonly host: PuzzleHost,
  ) {
    this.board = signal(puzzle.board);
    this.beforeTry = puzzle.board;
    this.left = signal(puzzle.takes);
  }

  get atStart(): boolean {
    return this.moves.length === 0;
  }

  /** Throws what `ask` throws, and is then as it was. */
  async play(move: string): Promise<void> {
    if (this.state.value !== "choose") return;
    const epoch = ++this.epoch;
    this.state.value = "busy";
    this.beforeTry = this.board.value;
    const { kind, steps, left, star } = await this.host
      .ask({ moves: this.moves, move })
      .catch((error) => {
        this.state.value = "choose";
        throw error;
      });
    const right = kind === "on" || kind === "solved";
    this.star.value = Boolean(star);
    this.hinted.value = this.pointed.value = null;
    this.line.value = [];
    if (!right) this.state.value = "refuting";
    for (const step of steps) {
      if (epoch !== this.epoch) return;
      this.board.value = step.board;
      this.line.value = [...this.line.value, step];
      await this.host.show(step);
    }
    if (epoch !== this.epoch) return;
    if (right)
      [this.moves, this.left.value] = [[...this.moves, ...steps.map((step) => step.move)], left];
    this.state.value = kind === "on" ? "choose" : kind;
  }

  /** Back to before a wrong try, even while its refutation is being shown. */
  undo(): void {
    this.stop();
    this.board.value = this.beforeTry;
    this.line.value = [];
    this.state.value = "choose";
  }

  async hint(): Promise<void> {
    await this.host.noteHint();
    this.pointed.value = null;
    this.hinted.value = this.puzzle.first;
  }

  stop(): void {
    this.epoch++;
  }
}
