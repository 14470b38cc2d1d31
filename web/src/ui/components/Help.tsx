import { words } from "../../i18n/words";
import type { Settings } from "../../protocol/types";
import { Dialog } from "./Dialog";
import { BlockPicture } from "./pictures";

const EXAMPLES = { D: "RD", R: "GR", S: "BS", W: "W" } as const;

export function RulesDialog({ settings, onClose }: { settings?: Settings; onClose(): void }) {
  const { rules, actions, houseRules, lobby } = words.value;
  return (
    <Dialog title={rules.title} onClose={onClose}>
      <ol class="steps">
        {rules.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <ul class="actions">
        {(["D", "R", "S", "W"] as const).map((face) => (
          <li key={face}>
            <BlockPicture block={EXAMPLES[face]} />
            <p>
              <strong>{rules.names[face]}.</strong> {actions[face]}
            </p>
          </li>
        ))}
      </ul>
      <p>{rules.trap}</p>
      {settings?.physics !== false && <p>{rules.care}</p>}
      <p>{rules.camera}</p>
      {settings?.house_rules.length ? <h3>{lobby.houseRules}</h3> : null}
      {settings?.house_rules.map((rule) => (
        <p key={rule}>
          <strong>{houseRules[rule][0]}.</strong> {houseRules[rule][1]}
        </p>
      ))}
    </Dialog>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const { keys } = words.value;
  return (
    <Dialog title={keys.title} onClose={onClose}>
      <dl class="keys">
        {keys.list.map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
