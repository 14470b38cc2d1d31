// A saved game's file. This tab keeps it, so that its replay and its review outlast a reload.

import type { Api } from "../../net/api";
import { RequestError } from "../../net/host";
import type { OpenStorage } from "../../platform/storage";
import type { Replay, Review } from "../../protocol/types";

const KEY = "stacko.record";
/** In bytes. No browser has room for more. */
const MOST_KEPT = 5_000_000;

export class OpenedReplay {
  private opened: { file: Blob; replay: Replay } | null = null;

  constructor(
    private readonly api: Pick<Api, "fileReplay" | "fileReview">,
    private readonly tabStorage: OpenStorage,
  ) {}

  async open(file: Blob): Promise<void> {
    this.opened = { file, replay: await this.api.fileReplay(file) };
    try {
      // If there is no room for this one, a reload must not show an earlier one.
      this.tabStorage().setItem(KEY, "");
      if (file.size > MOST_KEPT) return;
      const bytes = new Uint8Array(await file.arrayBuffer());
      this.tabStorage().setItem(
        KEY,
        Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
      );
    } catch {
      // A reload asks for the file again.
    }
  }

  async get(): Promise<Replay> {
    return this.opened?.replay ?? this.api.fileReplay(this.kept());
  }

  async review(): Promise<Review> {
    return this.api.fileReview(this.opened?.file ?? this.kept());
  }

  /** With no file opened here, the server has the one that `stacko replay` was given. */
  private kept(): Blob | undefined {
    const text = this.keptText();
    if (text === null) return undefined;
    if (!text) throw new RequestError("no_such_game");
    return new Blob([Uint8Array.from(text, (each) => each.charCodeAt(0))]);
  }

  private keptText(): string | null {
    try {
      return this.tabStorage().getItem(KEY);
    } catch {
      return null;
    }
  }
}
