import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { blockName } from "../../i18n/words";
import { MAX_BLOCKS, MIN_BLOCKS } from "../../protocol/constants";
import type { Settings } from "../../protocol/types";
import { blocksOf, faultOf, KINDS, knownBlocks, nameOfSet, SET_NAMES } from "../../state/blockSets";
import { BlockPicture, Button, Dialog, Dropdown, usePage } from "../../ui";
import { words } from "./words";

interface SetProps {
  blocks: Settings["blocks"];
  disabled: boolean;
  onChange(blocks: Settings["blocks"]): void;
}

export function BlockSetChoice(props: SetProps) {
  const { sets } = words.value;
  const [name, editing] = [nameOfSet(props.blocks), useSignal(false)];
  const { mix } = usePage().preferences;
  const [kept, atTable] = [knownBlocks(mix.get()), useRef<string[] | null>(null)];
  if (name === "own") atTable.current = blocksOf(props.blocks);
  const own = atTable.current ?? kept;
  // A table's mix may be someone else's, so only an edit replaces the one that is kept.
  useEffect(() => {
    if (name === "own" && !props.disabled && !kept.length) mix.set(own);
  }, [props.blocks, props.disabled]);
  const edit = (blocks: Settings["blocks"]) => {
    mix.set(blocksOf(blocks));
    props.onChange(blocks);
  };
  const names = own.length ? [...SET_NAMES, "own" as const] : SET_NAMES;
  return (
    <div class="row block-set">
      <Dropdown
        label={sets.title}
        disabled={props.disabled}
        value={name}
        options={names.map((each) => [each, sets.names[each]])}
        onChange={(chosen) => props.onChange(chosen === "own" ? own : chosen)}
      />
      <Button
        label={props.disabled ? sets.show : sets.edit}
        onClick={() => (editing.value = true)}
      />
      {editing.value && (
        <SetEditor {...props} onChange={edit} onClose={() => (editing.value = false)} />
      )}
    </div>
  );
}

function SetEditor({ blocks, disabled, onChange, onClose }: SetProps & { onClose(): void }) {
  const { sets } = words.value;
  const before = KINDS.map((kind) => blocksOf(blocks).filter((each) => each === kind).length);
  // As typed, so that a field can be empty on the way to another number.
  const typed = useSignal(before.map(String));
  const counts = typed.value.map(Number);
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
              value={typed.value[at]}
              onFocus={(event) => event.currentTarget.select()}
              onInput={({ currentTarget: { value } }) =>
                (typed.value = typed.value.map((each, index) => (index === at ? value : each)))
              }
            />
          </label>
        ))}
      </div>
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
