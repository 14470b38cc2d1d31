import { words } from "../../../../i18n/words";
import { CHARACTERS, SEAT_COLOURS } from "../../../../protocol/constants";
import type { SeatView } from "../../../../protocol/types";
import { SEAT_PAINT } from "../../../../view/blockArt";
import { Character } from "../../../components/Character";
import { Dialog } from "../../../components/Dialog";
import type { AtTable } from "../common/props";

export function LookDialog({
  session,
  room,
  seat,
  onClose,
}: AtTable & { seat: SeatView; onClose(): void }) {
  const { looks } = words.value;
  const taken = room.seats
    .filter((other) => other !== seat && !other.bot)
    .map(({ colour }) => colour);
  return (
    <Dialog title={looks.title} onClose={onClose}>
      <div class="looks" data-repeats>
        {CHARACTERS.map((character) => (
          <button
            key={character}
            type="button"
            aria-label={looks.characters[character]}
            aria-pressed={character === seat.character}
            onClick={() => session.send({ type: "edit", seat_id: seat.id, character })}
          >
            <Character
              look={{ ...seat, character }}
              mood={character === seat.character ? "glad" : "calm"}
            />
          </button>
        ))}
        {SEAT_COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            class="swatch"
            style={{ "--paint": SEAT_PAINT[colour] }}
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
