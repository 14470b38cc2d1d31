import { HOUSE_RULES } from "../../protocol/constants";
import type { HouseRule, Settings } from "../../protocol/types";
import { Checkbox, Dropdown } from "../../ui";
import { words } from "./words";

type Rules = HouseRule[];

/** Mercy comes first, since the presets set it. */
const IN_ORDER = [...new Set(["mercy", ...HOUSE_RULES] as const)];

/** `onChange` is given the change, so that it can be made to the very latest rules. */
export function HouseRuleChoices(props: {
  rules: Rules;
  disabled?: boolean;
  onChange(change: (rules: Rules) => Rules): void;
}) {
  const { houseRules, rules } = words.value;
  return (
    <>
      <h2>{rules.houseRules}</h2>
      {IN_ORDER.map((rule) => (
        <Checkbox
          key={rule}
          label={houseRules[rule][0] ?? ""}
          about={houseRules[rule][1]}
          disabled={props.disabled}
          checked={props.rules.includes(rule)}
          onChange={(on) =>
            props.onChange((rules) =>
              IN_ORDER.filter((each) => (each === rule ? on : rules.includes(each))),
            )
          }
        />
      ))}
    </>
  );
}

type Timer = Settings["timer"];

export function TimerChoice(props: {
  timer: Timer;
  disabled?: boolean;
  onChange(to: Timer): void;
}) {
  const { timer, seconds, noTimer } = words.value.options;
  const timers = [...new Set([null, 15, 30, 60, 120, props.timer])];
  const options = timers.map((each): [Timer, string] => [each, each ? seconds(each) : noTimer]);
  return <Dropdown {...props} label={timer} value={props.timer} options={options} />;
}
