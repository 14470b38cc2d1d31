import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { blockName } from "../../i18n/words";
import { COLOURS } from "../../protocol/constants";
import { FACES } from "../../state/blockSets";
import { BlockPicture, Button } from "../../ui";
import { words } from "./words";

interface PadProps {
  naming: boolean;
  onBlock(block: string): void;
  onColour(colour: string): void;
}

/** Two taps for any block: its colour and its face, or a Wild and the colour named. */
export function BlockPad({ naming, onBlock, onColour }: PadProps) {
  const { referee, turn, colour: colourName } = words.value;
  const [chosen, faces] = [useSignal<string | null>(null), useRef<HTMLDivElement>(null)];
  useEffect(
    () => faces.current?.querySelector<HTMLElement>(":enabled")?.focus({ preventScroll: true }),
    [chosen.value],
  );
  const label = naming ? turn.name : referee.stacked;
  return (
    <section class="column pad" aria-label={label}>
      <p class="soft">{label}</p>
      <div data-first>
        {COLOURS.map((colour) => (
          <Button
            key={colour}
            aria-label={colourName(colour)}
            aria-pressed={naming ? undefined : chosen.value === colour}
            onClick={() => {
              if (naming) onColour(colour);
              else chosen.value = colour;
            }}
          >
            <BlockPicture block={colour} />
          </Button>
        ))}
        <Button aria-label={blockName("W")} disabled={naming} onClick={() => onBlock("W")}>
          <BlockPicture block="W" />
        </Button>
      </div>
      <div ref={faces} class="faces">
        {FACES.map((face) => (
          <Button
            key={face}
            disabled={!chosen.value || naming}
            aria-label={chosen.value ? blockName(chosen.value + face) : referee.colourFirst}
            onClick={() => onBlock(chosen.value + face)}
          >
            <BlockPicture block={(chosen.value ?? "-") + face} />
          </Button>
        ))}
      </div>
    </section>
  );
}
