import { words } from "../../i18n/words";
import { Dialog } from "../components/Dialog";

interface QuestionProps {
  title: string;
  text: string;
  yes: string;
  onYes(): void;
  onClose(): void;
}

/** Before something is lost. The main button loses nothing. */
export function Question({ title, text, yes, onYes, onClose }: QuestionProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="name">{text}</p>
      <form method="dialog" class="pair">
        <button type="submit" class="main">
          {words.value.owner.cancel}
        </button>
        <button type="submit" onClick={onYes}>
          {yes}
        </button>
      </form>
    </Dialog>
  );
}
