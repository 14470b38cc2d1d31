import { CHARACTERS, SEAT_COLOURS } from "../../protocol/constants";
import type { SeatView } from "../../protocol/types";
import type { AtTable } from "../../state/session";
import { Button, Character, Dialog, seatStyle } from "../../ui";
import { words } from "./words";

export function LookDialog(props: AtTable & { seat: SeatView; onClose(): void }) {
  const { session, room, seat, onClose } = props;
  const { looks } = words.value;
  const taken = room.seats
    .filter((other) => other !== seat && !other.bot)
    .map(({ colour }) => colour);
  return (
    <Dialog title={looks.title} onClose={onClose}>
      <div class="looks" data-repeats>
        {CHARACTERS.map((character) => (
          <Button
            key={character}
            aria-label={looks.characters[character]}
            aria-pressed={character === seat.character}
            onClick={() => session.send({ type: "edit", seat_id: seat.id, character })}
          >
            <Character
              look={{ ...seat, character }}
              mood={character === seat.character ? "glad" : "calm"}
            />
          </Button>
        ))}
        {SEAT_COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            class="swatch"
            style={seatStyle({ ...seat, colour })}
            aria-label={looks.colours[colour]}
            aria-pressed={colour === seat.colour}
            disabled={taken.includes(colour)}
            onClick={() => session.send({ type: "edit", seat_id: seat.id, colour })}
          />
        ))}
      </div>
    </Dialog>
  );
}
