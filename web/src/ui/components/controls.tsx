import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { languages, words } from "../../i18n/words";
import { DOUBLE_PRESS } from "../../input/doublePress";
import { usePage } from "../page";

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
  const { preferences } = usePage();
  return (
    <Dropdown
      bare={bare}
      label={words.value.chooseLanguage}
      value={words.value.tags[0] ?? ""}
      options={languages.map((each) => [each.tags[0] ?? "", each.language])}
      onChange={(tag) => {
        preferences.language.value = tag;
      }}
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
    <button type="button" onClick={press} onBlur={() => (asked.value = false)}>
      {asked.value ? words.value.menu.confirm : label}
    </button>
  );
}
