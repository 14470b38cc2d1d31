// What the page tells the player: a passing notice on screen, and lines for a screen reader.

import { signal } from "@preact/signals-core";

export interface Notice {
  text: string;
  detail?: string;
  /** A block to picture beside it. */
  block?: string;
  mood?: "trouble" | "action";
  /** It explains a rule, so it gets its full time. This replaces `text` once play has moved on. */
  rule?: string;
}

/** Asked before something is lost. */
export interface Question {
  title: string;
  text: string;
  yes: string;
}

const wordsOf = ({ text, detail }: Notice) => `${text} ${detail ?? ""}`;

export class Notices {
  readonly shown = signal<Notice | null>(null);
  readonly spoken = signal<{ id: number; text: string }[]>([]);
  readonly question = signal<(Question & { answer(yes: boolean): void }) | null>(null);
  /** How many are open. Each shows the notice itself. */
  readonly dialogs = signal(0);
  private waiting: Notice[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lines = 0;

  announce(text: string): void {
    this.spoken.value = [...this.spoken.peek().slice(-5), { id: this.lines++, text }];
  }

  /** Shown at once. A rule that it interrupts is shown again afterwards. */
  notify(shown: Notice): void {
    const interrupted = this.shown.peek();
    if (interrupted?.rule) this.waiting.unshift(interrupted);
    this.announce(wordsOf(shown));
    this.show(shown);
  }

  complain(text: string, detail?: string): void {
    this.notify({ text, detail, mood: "trouble" });
  }

  async confirm(question: Question): Promise<boolean> {
    const yes = await new Promise<boolean>(
      (answer) => (this.question.value = { ...question, answer }),
    );
    this.question.value = null;
    return yes;
  }

  /** News of the game, which waits while a rule is being read. */
  report(news: Notice): void {
    this.announce(wordsOf(news));
    if (this.shown.peek()?.rule || this.waiting.length) this.waiting.push(news);
    else this.show(news);
  }

  /** Play has moved on, and only rules are still true. */
  outdate(): void {
    const aged = (each: Notice) => (each.rule ? [{ ...each, text: each.rule }] : []);
    const shown = this.shown.peek();
    this.waiting = this.waiting.flatMap(aged);
    if (shown?.rule) this.shown.value = { ...shown, text: shown.rule };
    else this.showNext();
  }

  clear(): void {
    this.waiting = [];
    this.showNext();
  }

  /** News of a game does not follow the player out of it. */
  dropNews(): void {
    this.waiting = [];
    if (this.shown.peek()?.block) this.showNext();
  }

  private showNext(): void {
    this.show(this.waiting.shift() ?? null);
  }

  private show(shown: Notice | null): void {
    this.shown.value = shown;
    clearTimeout(this.timer);
    // Long enough for a child to read.
    if (shown) this.timer = setTimeout(() => this.showNext(), 2_200 + 65 * wordsOf(shown).length);
  }
}
