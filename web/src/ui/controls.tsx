import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LANGUAGES, language, playerName, words } from "../i18n/words";
import { addressOf } from "../net/address";
import { underRoot } from "../net/root";
import { DOUBLE_PRESS } from "../platform/doublePress";
import { PAGES } from "../protocol/constants";
import type { PlayerCard } from "../protocol/types";
import { Character } from "./art/Character";
import { Icon, type IconName } from "./art/pictures";
import { usePage } from "./page";
import { usePolled } from "./timers";
import "./controls.css";

interface Labelled {
  label?: ComponentChildren;
  /** A smaller second line. */
  about?: ComponentChildren;
}

type ButtonProps = Labelled & Omit<ComponentProps<"button">, "label" | "about">;

export function Button({ label, about, children, ...rest }: ButtonProps) {
  return (
    <button type="button" {...rest}>
      {children}
      {label}
      {about && <small> {about}</small>}
    </button>
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button class="round" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

/** The same file can be chosen again. */
export function FileButton(props: { label: string; class?: string; onFile(file: File): void }) {
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = "";
    if (file) props.onFile(file);
  };
  return (
    <label class={`button ${props.class ?? ""}`}>
      {props.label}
      <input class="unseen" type="file" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}

interface DropdownProps<T> {
  label: string;
  value: T;
  options: [T, string][];
  onChange(value: T): void;
  /** Only a screen reader needs the label. */
  bare?: boolean;
  disabled?: boolean;
}

export function Dropdown<T>({ label, value, options, onChange, bare, disabled }: DropdownProps<T>) {
  return (
    <label class="choice">
      <span class={bare ? "unseen" : ""}>{label}</span>
      <select
        disabled={disabled}
        value={options.findIndex(([each]) => each === value)}
        onChange={(event) => {
          const chosen = options[Number(event.currentTarget.value)];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([each, text], index) => (
          <option key={String(each)} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckboxProps {
  label: string;
  about?: string;
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
  /** Makes it one of a group of radio buttons. */
  group?: string;
}

export function Checkbox({ label, about, checked, onChange, disabled, group }: CheckboxProps) {
  return (
    <label class="tick">
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label} {about && <small>{about}</small>}
      </span>
    </label>
  );
}

export function LanguageChoice({ bare }: { bare?: boolean }) {
  const chosen = usePage().preferences.language;
  const options = Object.entries(LANGUAGES).map(([tag, each]): [string, string] => [
    tag,
    each.language,
  ]);
  return (
    <Dropdown
      bare={bare}
      label={words.value.chooseLanguage}
      value={language.value}
      options={options}
      onChange={(tag) => (chosen.value = tag)}
    />
  );
}

/** For what cannot be undone. */
export function SureButton({ label, onClick }: { label: string; onClick(): void }) {
  const asked = useSignal(false);
  const askedAt = useRef(0);
  const press = ({ timeStamp }: MouseEvent) => {
    // Two quick presses of a key are no more a confirmation than a double click is.
    if (asked.value && timeStamp - askedAt.current < DOUBLE_PRESS) return;
    askedAt.current = timeStamp;
    if (asked.value) onClick();
    asked.value = !asked.value;
  };
  return (
    <Button
      label={asked.value ? words.value.confirm : label}
      onClick={press}
      onBlur={() => (asked.value = false)}
    />
  );
}

export function Link(
  props: Labelled & { to: string; class?: string; children?: ComponentChildren },
) {
  const { router } = usePage();
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    router.go(props.to);
  };
  return (
    <a href={underRoot(props.to)} class={props.class ?? "button"} onClick={follow}>
      {props.children}
      {props.label}
      {props.about && <small> {props.about}</small>}
    </a>
  );
}

export const HomeLink = () => <Link to={PAGES.start} label={words.value.home} />;

/** To a player's own page. */
export function PlayerLink({ player, about }: { player: PlayerCard; about?: string }) {
  return (
    <Link to={addressOf("player", { player: player.id })} class="button player-link grow">
      <Character look={player} />
      <span class="grow name">
        <bdi>{playerName(player)}</bdi> {about && <small>{about}</small>}
      </span>
    </Link>
  );
}

/** Who is playing, and the way to change that. */
export function PlayingAs() {
  const [player, { myPage, titles }] = [usePage().players.current.value, words.value];
  if (!player) return null;
  return (
    <nav class="row" aria-label={titles.players}>
      <PlayerLink player={player} about={myPage} />
      <Link to={PAGES.players} class="button quiet" label={words.value.switchPlayer} />
    </nav>
  );
}

/** `left` gives the seconds, and `say` their words. */
export function Countdown(props: { left(): number; say(left: number): string; onOut?(): void }) {
  const left = usePolled(250, () => Math.max(0, Math.ceil(props.left())));
  useEffect(() => void (left || props.onOut?.()), [left === 0]);
  return (
    <span class={`clock ${left <= 5 ? "urgent" : ""}`} role="timer">
      {props.say(left)}
    </span>
  );
}
