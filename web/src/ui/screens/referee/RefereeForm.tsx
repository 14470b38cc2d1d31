import { useSignal } from "@preact/signals";
import { words } from "../../../i18n/words";
import { MAX_NAME, MAX_PLAYERS } from "../../../protocol/constants";
import type { RefereeSetUp } from "../../../state/evening";
import { checkedFamily } from "../../../state/family";
import { Dropdown } from "../../components/controls";
import { HouseRuleChoices } from "../../components/HouseRuleChoices";
import { IconButton } from "../../components/pictures";
import { rescueFocus, useArrival } from "../../hooks/focus";
import { usePage } from "../../page";

export function RefereeForm({
  before,
  onBegin,
}: {
  before: RefereeSetUp;
  onBegin(setUp: RefereeSetUp): void;
}) {
  const { preferences } = usePage();
  const { referee, lobby, player } = words.value;
  const family = before.names.length ? null : checkedFamily(preferences.family.get());
  const known = family?.seats.flatMap(({ name = "", bot }) => (bot ? [] : name)) ?? before.names;
  const names = useSignal([...known, "", ""].slice(0, Math.max(2, known.length)));
  const rules = useSignal(family?.settings.house_rules ?? before.house_rules);
  const timer = useSignal(before.timer);
  useArrival();
  const begin = (event: Event) => {
    event.preventDefault();
    onBegin({
      names: names.value.map((name) => name.trim()),
      house_rules: rules.value,
      timer: timer.value,
    });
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
            aria-label={lobby.nameOf(seat + 1)}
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
              label={lobby.remove(name || player(seat + 1))}
              onClick={() => remove(seat)}
            />
          )}
        </div>
      ))}
      <button
        type="button"
        disabled={names.value.length >= MAX_PLAYERS}
        onClick={() => (names.value = [...names.value, ""])}
      >
        {referee.add}
      </button>
      <button type="submit" class="main big">
        {referee.begin}
      </button>
      <Dropdown
        label={lobby.timer}
        value={timer.value}
        options={[null, 15, 30, 60, 120].map((each) => [
          each,
          each ? lobby.seconds(each) : lobby.noTimer,
        ])}
        onChange={(chosen) => (timer.value = chosen)}
      />
      <HouseRuleChoices
        rules={rules.value}
        onChange={(change) => (rules.value = change(rules.value))}
      />
    </form>
  );
}
