import { CHARACTERS, SEAT_COLOURS } from "../../protocol/constants";
import { Button, Character, Dialog, type Look, seatStyle } from "../../ui";
import { words } from "./words";

interface LookProps {
  look: Look;
  /** Their colours cannot be had. */
  taken?: Look[];
  onChange(change: Partial<Pick<Look, "character" | "colour">>): void;
  onClose(): void;
}

export function LookDialog({ look, taken = [], onChange, onClose }: LookProps) {
  const { looks, characters } = words.value;
  return (
    <Dialog title={looks.title} onClose={onClose}>
      <div class="looks" data-repeats>
        {CHARACTERS.map((character) => (
          <Button
            key={character}
            aria-label={characters[character]}
            aria-pressed={character === look.character}
            onClick={() => onChange({ character })}
          >
            <Character
              look={{ ...look, character }}
              mood={character === look.character ? "glad" : "calm"}
            />
          </Button>
        ))}
        {SEAT_COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            class="swatch"
            style={seatStyle({ ...look, colour })}
            aria-label={looks.colours[colour]}
            aria-pressed={colour === look.colour}
            disabled={taken.some((other) => other.colour === colour)}
            onClick={() => onChange({ colour })}
          />
        ))}
      </div>
    </Dialog>
  );
}
