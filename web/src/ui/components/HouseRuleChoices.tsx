import { words } from "../../i18n/words";
import { HOUSE_RULES } from "../../protocol/constants";
import type { Settings } from "../../protocol/types";
import { Checkbox } from "./controls";

type Rules = Settings["house_rules"];

/** Mercy comes first, since the presets set it. */
const IN_ORDER = [...new Set(["mercy", ...HOUSE_RULES] as const)];

/** `onChange` is given the change, so that it can be made to the very latest rules. */
export function HouseRuleChoices(props: {
  rules: Rules;
  disabled?: boolean;
  onChange(change: (rules: Rules) => Rules): void;
}) {
  const { lobby, houseRules } = words.value;
  return (
    <>
      <h2>{lobby.houseRules}</h2>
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
