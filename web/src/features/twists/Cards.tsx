// The card that announces a twist, and the two that last place picks from.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { TwistName } from "../../protocol/parts";
import type { InGame } from "../../state/session";
import { sideOf } from "../../state/turn";
import { Button } from "../../ui";
import { LOOKS } from "./looks";
import { words } from "./words";
import "./Cards.css";

/** In ms: how long a card stays, even if the tray goes at once. */
const READING = 3_500;

const isPicking = ({ session, room, game }: InGame): boolean =>
  sideOf(game, room.offer?.seat ?? null).some((seat) => session.mySeats.value.includes(seat));

function Face({ twist }: { twist: TwistName }) {
  const [name, line] = words.value.twists.names[twist];
  return (
    <>
      <img src={LOOKS[twist].picture} alt="" />
      <strong>{name}</strong> <span>{line}</span>
    </>
  );
}

const paint = (twist: TwistName) => ({ "--wall": LOOKS[twist].wall });

export function TwistCards(props: InGame) {
  const { session, room, game } = props;
  const { twist, offer } = room;
  const read = useSignal<TwistName | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => (read.value = twist), twist ? READING : 0);
    return () => clearTimeout(timer);
  }, [twist]);
  const fresh = room.stage === "build" || (read.value !== twist && !game.moves);
  const shown = offer?.twists ?? (twist && fresh ? [twist] : []);
  if (!shown.length) return null;
  return (
    <div class={`twist-cards ${offer ? "offer" : ""}`}>
      {shown.map((each) =>
        isPicking(props) ? (
          <Button
            key={each}
            class="twist-card"
            style={paint(each)}
            data-first
            onClick={() => session.send({ type: "pick", twist: each }, true)}
          >
            <Face twist={each} />
          </Button>
        ) : (
          <p key={`${each} ${!offer}`} class="twist-card" style={paint(each)}>
            <Face twist={each} />
          </p>
        ),
      )}
    </div>
  );
}

/** Names the twist for as long as it lasts, unless it has a gauge to show. */
export function TwistTag({ twist, children }: { twist: TwistName; children?: ComponentChildren }) {
  const [name, line] = words.value.twists.names[twist];
  return (
    <div class="twist-tag" style={paint(twist)}>
      <img src={LOOKS[twist].picture} alt={children ? name : ""} />
      {children || (
        <p>
          <strong>{name}</strong> <span class="line">{line}</span>
        </p>
      )}
    </div>
  );
}
