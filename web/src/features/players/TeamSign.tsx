import { Icon } from "../../ui";
import { words } from "./words";
import "./TeamSign.css";

const SIGNS = ["sun", "moon", "leaf", "wave"] as const;

export function TeamSign({ team }: { team: number }) {
  const [sign, name] = [SIGNS[team - 1], words.value.teams[team - 1]];
  if (!sign) return null;
  return (
    <span class={`team-sign ${sign}`} role="img" aria-label={name}>
      <Icon name={sign} />
    </span>
  );
}
