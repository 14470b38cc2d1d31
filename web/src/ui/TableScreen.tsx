import { useEffect, useMemo } from "preact/hooks";
import { Session } from "../game/session";
import { explain, words } from "../i18n/words";
import { showShowpiece } from "../scene/showpiece";
import { Lobby } from "./Lobby";
import { Play } from "./Play";
import { Link } from "./route";
import { Window } from "./Window";

export function TableScreen({ code }: { code: string }) {
  const session = useMemo(() => new Session(code), [code]);
  useEffect(() => () => session.link.close(), [session]);
  const [room, { link }] = [session.room.value, session];
  const state = link.state.value;
  if (state === "shut") {
    const again = link.reason === "replaced" ? words.value.link.takeOver : words.value.link.retry;
    return <Message text={explain(link.reason)} action={[again, () => link.connect()]} />;
  }
  if (!room) {
    const why = link.reason ? explain(link.reason) : words.value.link.lost;
    return state === "lost" ? <Message text={why} /> : <Waiting />;
  }
  const trouble = state === "open" ? room.trouble && explain(room.trouble) : words.value.link.lost;
  return (
    <>
      {room.game ? (
        <Play session={session} room={room} game={room.game} />
      ) : (
        <Lobby session={session} room={room} />
      )}
      <div role="alert">{trouble && <p class="banner">{trouble}</p>}</div>
    </>
  );
}

export function Waiting() {
  return (
    <main class="screen waiting">
      <h1>{words.value.loading}</h1>
    </main>
  );
}

export function Message({ text, action }: { text: string; action?: [string, () => void] }) {
  useEffect(showShowpiece, []);
  return (
    <main class="screen beside message">
      <Window />
      <div class="panel">
        <div role="alert">
          <h1>{text}</h1>
        </div>
        {action && (
          <button type="button" class="main" onClick={action[1]}>
            {action[0]}
          </button>
        )}
        <Link to="/">{words.value.home}</Link>
      </div>
    </main>
  );
}
