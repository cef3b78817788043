import { expect, test } from "vitest";
import { family, flipped, heldAt, readSquare, squareName, tidy, turned } from "./geometry";

const piece = (names: string) => names.split(" ").map(readSquare);
const names = (squares: Parameters<typeof tidy>[0]) => squares.map(squareName).join(" ");

test("a piece turns clockwise and flips left to right", () => {
  expect(names(turned(piece("a1 b1 c1 a2")))).toBe("a1 b1 b2 b3");
  expect(names(flipped(piece("a1 b1 c1 a2")))).toBe("a1 b1 c1 c2");
});

test("pieces are of one family when turning, flipping and moving makes them equal", () => {
  expect(family(piece("d4 e4 f4 d5"))).toBe(family(piece("a1 b1 a2 a3")));
  expect(family(piece("d4 e4 f4 d5"))).not.toBe(family(piece("d4 e4 f4 e5")));
});

test("a piece is held by its middle and stays on the sheet", () => {
  const bar = tidy(piece("a1 b1 c1"));
  expect(names(heldAt(bar, readSquare("e5"), [11, 11]))).toBe("d5 e5 f5");
  expect(names(heldAt(bar, readSquare("k12"), [11, 11]))).toBe("i11 j11 k11");
});
