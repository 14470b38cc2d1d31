import type { ComponentChildren } from "preact";
import { words } from "../../i18n/words";
import { COLOURS } from "../../protocol/constants";
import type { Colour, SeatView } from "../../protocol/types";
import { BlockPicture, BlockPictures, Button, Character, type Mood, seatStyle } from "../../ui";
import "./layout.css";
import "./Prompt.css";

interface PromptProps {
  title: string;
  text: string;
  pictures: string[];
  mood?: string;
  /** Whose colour it has, and with `face` whose character. */
  seat?: SeatView;
  face?: Mood;
  live?: "polite" | "off";
  children?: ComponentChildren;
}

/** What is going on and what is asked, over a tower. Its children are asides. */
export function Prompt({ title, text, pictures, mood, seat, face, live, children }: PromptProps) {
  return (
    <header class={`prompt ${mood ?? ""}`} style={seat && seatStyle(seat)}>
      {seat && face && <Character look={seat} mood={face} />}
      <div class="grow">
        <h1 tabIndex={-1}>{title}</h1>
        <p class="asked" aria-live={live}>
          {text}
        </p>
      </div>
      <div class="pictures">
        <BlockPictures blocks={pictures} />
      </div>
      <div class="asides">{children}</div>
    </header>
  );
}

/** Part of the page and not a dialog, so there is nothing to close by mistake. */
export function ColourButtons(props: { hinted?: string | null; onName(colour: Colour): void }) {
  return COLOURS.map((colour) => (
    <Button
      key={colour}
      class={colour === props.hinted ? "hinted" : ""}
      data-first
      label={words.value.colour(colour)}
      onClick={() => props.onName(colour)}
    >
      <BlockPicture block={colour} />
    </Button>
  ));
}
