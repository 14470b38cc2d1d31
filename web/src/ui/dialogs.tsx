import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../i18n/words";
import type { Settings } from "../protocol/types";
import { BlockPicture } from "./art/pictures";
import { Button, IconButton } from "./controls";
import { PassingNotice } from "./PassingNotice";
import { usePage } from "./page";
import "./dialogs.css";

export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [{ notices }, close] = [usePage(), () => dialog.current?.close()];
  useLayoutEffect(() => {
    dialog.current?.showModal();
    notices.dialogs.value++;
    return () => notices.dialogs.value--;
  }, []);
  return (
    <dialog ref={dialog} class="card" aria-label={props.title} onClose={props.onClose}>
      <header class="row spread">
        <h2>{props.title}</h2>
        <IconButton icon="close" label={words.value.close} onClick={close} />
      </header>

      <div class="column contents" tabIndex={0}>
        {props.children}
      </div>
      <PassingNotice inDialog />
    </dialog>
  );
}

const EXAMPLES = { D: "RD", R: "GR", S: "BS", W: "W" } as const;

export function RulesDialog(props: {
  settings?: Settings;
  twist?: string | null;
  onClose(): void;
}) {
  const { settings, twist, onClose } = props;
  const { rules, actions, houseRules } = words.value;
  return (
    <Dialog title={rules.title} onClose={onClose}>
      {twist && <h3>{twist}</h3>}
      <ol class="steps">
        {rules.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <ul class="legend">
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
      {settings?.house_rules.length ? <h3>{rules.houseRules}</h3> : null}
      {settings?.house_rules.map((rule) => (
        <p key={rule}>
          <strong>{houseRules[rule][0]}.</strong> {houseRules[rule][1]}
        </p>
      ))}
    </Dialog>
  );
}

/** Whatever `notices.confirm` asks. The main button loses nothing. */
export function QuestionDialog() {
  const { notices, router } = usePage();
  const [question, yes] = [notices.question.value, useRef(false)];
  useEffect(() => () => notices.question.value?.answer(false), [router.route.value]);
  yes.current &&= question !== null;
  if (!question) return null;
  return (
    <Dialog title={question.title} onClose={() => question.answer(yes.current)}>
      <p class="name">{question.text}</p>
      <form method="dialog" class="pair">
        <Button type="submit" class="main" label={words.value.cancel} />
        <Button type="submit" label={question.yes} onClick={() => (yes.current = true)} />
      </form>
    </Dialog>
  );
}
