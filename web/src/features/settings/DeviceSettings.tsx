import { Checkbox, Dropdown, LanguageChoice, usePage } from "../../ui";
import { words } from "./words";

/** The choices that belong to this browser, and to no table. */
export function DeviceSettings() {
  const { muted, music, flat, picture } = usePage().preferences;
  const { device, tower } = words.value;
  return (
    <>
      <LanguageChoice />
      <Checkbox
        label={device.sound}
        checked={!muted.value}
        onChange={(on) => (muted.value = !on)}
      />
      <Checkbox
        label={device.music}
        checked={music.value}
        disabled={muted.value}
        onChange={(on) => (music.value = on)}
      />
      <Checkbox label={tower.flat} checked={flat.value} onChange={(on) => (flat.value = on)} />
      <Dropdown
        label={device.picture}
        value={picture.value}
        options={(["auto", "best", "fast"] as const).map((each) => [each, device.pictures[each]])}
        onChange={(chosen) => (picture.value = chosen)}
      />
    </>
  );
}
