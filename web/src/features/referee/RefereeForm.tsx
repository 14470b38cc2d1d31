import { useSignal } from "@preact/signals";
import { MAX_NAME, MAX_PLAYERS } from "../../protocol/constants";
import { Button, IconButton, rescueFocus, useArrival, usePage } from "../../ui";
import { HouseRuleChoices, TimerChoice } from "../settings/RuleChoices";
import type { RefereeSetUp } from "./evening";
import { words } from "./words";

interface FormProps {
  before: RefereeSetUp;
  onBegin(setUp: RefereeSetUp): void;
}

export function RefereeForm({ before, onBegin }: FormProps) {
  const { players } = usePage();
  const { referee, player, seats } = words.value;
  const family = before.names.length ? null : players.progress.value?.family;
  const known = family?.seats?.flatMap(({ name = "", bot }) => (bot ? [] : name)) ?? before.names;
  const names = useSignal([...known, "", ""].slice(0, Math.max(2, known.length)));
  const rules = useSignal(family?.settings.house_rules ?? before.house_rules);
  const timer = useSignal(before.timer);
  useArrival();
  const begin = (event: Event) => {
    event.preventDefault();
    const trimmed = names.value.map((name) => name.trim());
    onBegin({ names: trimmed, house_rules: rules.value, timer: timer.value });
  };
  const remove = (seat: number) => {
    names.value = names.value.filter((_, at) => at !== seat);
    setTimeout(() => rescueFocus("form input"));
  };
  return (
    <form class="column" onSubmit={begin}>
      <p class="soft">{referee.order}</p>
      {names.value.map((name, seat) => (
        <div key={seat} class="row" data-first>
          <input
            class="grow"
            aria-label={seats.nameOf(seat + 1)}
            placeholder={player(seat + 1)}
            maxLength={MAX_NAME}
            value={name}
            onInput={({ currentTarget: { value } }) =>
              (names.value = names.value.map((each, at) => (at === seat ? value : each)))
            }
          />
          {names.value.length > 2 && (
            <IconButton
              icon="close"
              label={seats.remove(name || player(seat + 1))}
              onClick={() => remove(seat)}
            />
          )}
        </div>
      ))}
      <Button
        disabled={names.value.length >= MAX_PLAYERS}
        label={referee.add}
        onClick={() => (names.value = [...names.value, ""])}
      />
      <Button type="submit" class="main big" label={referee.begin} />
      <TimerChoice timer={timer.value} onChange={(chosen) => (timer.value = chosen)} />
      <HouseRuleChoices
        rules={rules.value}
        onChange={(change) => (rules.value = change(rules.value))}
      />
    </form>
  );
}
