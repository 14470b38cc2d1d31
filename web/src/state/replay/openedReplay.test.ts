import { expect, test } from "vitest";
import { OpenedReplay } from "./openedReplay";

const echo = async (file?: Blob) => file as never;

function tab(room: number) {
  const items: Record<string, string> = {};
  const setItem = (key: string, value: string) => {
    if (value.length > room) throw new Error("full");
    items[key] = value;
  };
  return () =>
    new OpenedReplay({ fileReplay: echo, fileReview: echo }, () => ({
      getItem: (key) => items[key] ?? null,
      setItem,
    }));
}

const BYTES = Uint8Array.from({ length: 256 }, (_, at) => at);

test("after a reload, the review is made from the same bytes", async () => {
  const load = tab(1_000);
  await load().open(new Blob([BYTES]));
  const sent = (await load().review()) as unknown as Blob;
  expect(new Uint8Array(await sent.arrayBuffer())).toEqual(BYTES);
});

test("with no room for the file, a reload asks for it and shows no earlier one", async () => {
  const load = tab(100);
  await load().open(new Blob(["small"]));
  await load().open(new Blob([BYTES]));
  await expect(load().get()).rejects.toMatchObject({ code: "no_such_game" });
});
