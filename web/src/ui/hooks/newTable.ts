import { addressOf } from "../../net/address";
import type { TableOptions } from "../../protocol/types";
import { usePage } from "../page";
import { useAttempt } from "./attempt";

/** `open` makes a table and goes to it. Unless told otherwise, `me` is its only seat. */
export function useNewTable() {
  const { api, preferences } = usePage();
  const me = { name: preferences.name.get() };
  const attempt = useAttempt();
  const open = (options: TableOptions) =>
    attempt(async () => addressOf("table", await api.makeTable({ seats: [me], ...options })));
  return { me, open };
}
