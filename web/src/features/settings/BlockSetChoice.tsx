import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { blockName } from "../../i18n/words";
import { MAX_BLOCKS, MIN_BLOCKS } from "../../protocol/constants";
import type { Settings } from "../../protocol/types";
import { blocksOf, faultOf, KINDS, nameOfSet, SET_NAMES } from "../../state/blockSets";
import { BlockPicture, Button, Dialog, Dropdown, SureButton, usePage } from "../../ui";
import { words } from "./words";

interface SetProps {
  blocks: Settings["blocks"];
  disabled: boolean;
  onChange(blocks: Settings["blocks"]): void;
}

const keyOf = (blocks: string[]) => [...blocks].sort().join(" ");

export function BlockSetChoice(props: SetProps) {
  const [{ sets }, { players }] = [words.value, usePage()];
  const [name, editing] = [nameOfSet(props.blocks), useSignal(false)];
  const kept = (players.progress.value?.mixes ?? []).map(keyOf).reverse();
  const value = name === "own" ? keyOf(blocksOf(props.blocks)) : name;
  // A table's mix may be someone else's. It stays on offer, but only an edit is kept.
  const atTable = useRef<string[]>([]);
  if (name === "own") atTable.current = [value];
  const mixes = [...new Set([...kept, ...atTable.current])];
  const edit = (blocks: Settings["blocks"]) => {
    players.keep(() => ({ mix: blocksOf(blocks) }));
    props.onChange(blocks);
  };
  const forget = () => players.keep(() => ({ forget_mix: value.split(" ") }));
  return (
    <div class="row block-set">
      <Dropdown
        label={sets.title}
        disabled={props.disabled}
        value={value}
        options={[
          ...SET_NAMES.map((each): [string, string] => [each, sets.names[each]]),
          ...mixes.map((mix, at): [string, string] => [
            mix,
            mixes.length > 1 ? sets.numbered(at + 1, mix.split(" ").length) : sets.names.own,
          ]),
        ]}
        onChange={(chosen) => props.onChange(mixes.includes(chosen) ? chosen.split(" ") : chosen)}
      />
      <Button
        label={props.disabled ? sets.show : sets.edit}
        onClick={() => (editing.value = true)}
      />
      {editing.value && (
        <SetEditor
          {...props}
          onChange={edit}
          onForget={kept.includes(value) ? forget : undefined}
          onClose={() => (editing.value = false)}
        />
      )}
    </div>
  );
}

function SetEditor(props: SetProps & { onForget?(): void; onClose(): void }) {
  const { blocks, disabled, onChange, onForget, onClose } = props;
  const { sets } = words.value;
  const before = KINDS.map((kind) => blocksOf(blocks).filter((each) => each === kind).length);
  // As typed, so that a field can be empty on the way to another number. The rest follow the table.
  const typed = useSignal<Record<string, string>>({});
  const fields = KINDS.map((kind, at) => typed.value[kind] ?? String(before[at]));
  const counts = fields.map(Number);
  const [fault, total] = [faultOf(counts), counts.reduce((sum, count) => sum + count)];
  const faults = {
    notWhole: sets.notWhole,
    tooFew: sets.tooFew(MIN_BLOCKS, total),
    tooMany: sets.tooMany(MAX_BLOCKS, total),
  };
  const use = () => {
    if (String(counts) !== String(before))
      onChange(KINDS.flatMap((kind, at) => Array(counts[at]).fill(kind)));
    onClose();
  };
  return (
    <Dialog title={sets.title} onClose={onClose}>
      <div class="mix">
        {KINDS.map((kind, at) => (
          <label key={kind}>
            <BlockPicture block={kind} />
            <input
              inputMode="numeric"
              aria-label={blockName(kind)}
              maxLength={3}
              readOnly={disabled}
              value={fields[at]}
              onFocus={(event) => event.currentTarget.select()}
              onInput={({ currentTarget: { value } }) =>
                (typed.value = { ...typed.value, [kind]: value })
              }
            />
          </label>
        ))}
      </div>
      {onForget && (
        <SureButton
          label={sets.forgetMix}
          onClick={() => {
            onForget();
            onClose();
          }}
        />
      )}
      <div class="row go">
        <p class={`grow ${fault ? "fault" : ""}`} role="status">
          {fault ? faults[fault] : sets.total(total, Math.ceil(total / 3))}
        </p>
        {!disabled && (
          <Button class="main" disabled={fault !== null} label={sets.use} onClick={use} />
        )}
      </div>
    </Dialog>
  );
}
