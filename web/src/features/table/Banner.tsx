import { explain } from "../../i18n/words";
import type { AtTable } from "../../state/session";
import { words } from "./words";
import "./Banner.css";

export function lostText(reason: string): string {
  const { lost, trying } = words.value.connection;
  return reason === "offline" ? lost : `${explain(reason)} ${trying}`;
}

/** Why play is held up, if it is. */
export function Banner({ session: { transport }, room }: AtTable) {
  const open = transport.state.value === "open";
  const trouble = open ? room.trouble && explain(room.trouble) : lostText(transport.reason.value);
  return <div role="alert">{trouble && <p class="banner">{trouble}</p>}</div>;
}
