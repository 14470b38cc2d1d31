import { expect, test, vi } from "vitest";
import { inputAt } from "../../../testkit/input";
import { packed } from "../../../testkit/table";
import { Director } from "./director";

function watching(to_move: number) {
  const { table, input } = inputAt({ to_move });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.advanceTimersByTime(20_000);
  const { orbit } = input.view;
  const director = new Director(table.session, orbit);
  /** Block 0 lies along z. Gives the side of the tower that the camera ends on. */
  const pull = (z: number) => {
    for (const at of [0, z]) {
      table.frame({ phase: "pull", inHand: 0, packed: packed([0, -2.53, 0.75, at, true]) });
      director.followPull();
    }
    orbit.update(10);
    return Math.sign(orbit.camera.position.z);
  };
  return { director, orbit, pull, view: input.view };
}

test("the camera goes round to a block that leaves on the far side, and only then", () => {
  expect([watching(1).pull(2), watching(1).pull(-2)]).toEqual([1, -1]);
});

test("it never moves for the player who pulls", () => {
  const { director, pull } = watching(0);
  expect([pull(-2), director.subject()]).toEqual([1, null]);
});

test("it gives way to a person for a while", () => {
  const { director, orbit, pull } = watching(1);
  orbit.turn(1, 0);
  expect([pull(-2), director.subject()]).toEqual([1, null]);
  vi.advanceTimersByTime(16_000);
  expect(director.subject()).toBe(0);
});
