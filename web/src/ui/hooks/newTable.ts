import { tableAddress } from "../../net/address";
import { makeTable } from "../../net/api";
import type { TableOptions } from "../../protocol/types";
import { usePage } from "../page";
import { useAttempt } from "./attempt";

/** `open` makes a table and goes to it. Unless told otherwise, `me` is its only seat. */
export function useNewTable() {
  const me = { name: usePage().preferences.name.get() };
  const attempt = useAttempt();
  const open = (options: TableOptions) =>
    attempt(async () => tableAddress((await makeTable({ seats: [me], ...options })).code));
  return { me, open };
}
