/** The piece in hand: which it is, how it is turned, where it hovers, and what it would do there. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Message } from "../contract";
import type { ElementName } from "./art";
import { type Fit, fitsAmong, kindOf, placementText, readPlacement, type Verb } from "./digs";
import { nameOf } from "./elements";
import { distance, flipped, grip, heldAt, middle, tidy, turned } from "./geometry";
import type { Components, Props, Shape, Sheet, Square, Turn } from "./model";

/** How long a piece rests before the table is asked why it does not fit, in milliseconds. */
const REST = 90;

/** A piece that waits to be placed. */
export interface Waiting {
  id: string;
  verb: Verb;
  shape: Shape;
  kind: string;
  /** The element that earned a bonus dig. */
  source?: ElementName;
}

function waiting(id: string, verb: Verb, shape: Shape, source?: ElementName): Waiting {
  return { id, verb, shape, kind: kindOf(verb, shape), source };
}

export function patternPieces({ patterns }: Components, turn: Turn): Waiting[] {
  if (turn.single) return [waiting("single", "dig", [[0, 0]])];
  const pieces = patterns[turn.pattern ?? -1]?.pieces ?? [];
  return pieces.flatMap((shape, i) => (turn.left.includes(i) ? waiting(`${i}`, "dig", shape) : []));
}

export function bonusPieces(components: Components, turn: Turn): Waiting[] {
  return components.rewards.flatMap(({ element, shape }, index) => {
    const source = nameOf(components, element);
    const verb = source === "explodium" ? "explode" : "bonus";
    return turn.pending.includes(index) ? waiting(`bonus ${index}`, verb, shape, source) : [];
  });
}

interface Pose {
  /** The offers that it was struck for; new ones mean a new piece. */
  fits: Fit[];
  piece: Waiting;
  shape: Shape;
  at: Square;
  /** The square that a finger set it down on. */
  tapped?: Square;
}

function nearest(fits: Fit[], to: Square): Fit | undefined {
  const away = (fit: Fit) => distance(middle(fit.squares), to);
  return fits.length
    ? fits.reduce((best, fit) => (away(fit) < away(best) ? fit : best))
    : undefined;
}

function poseOf(fits: Fit[], piece: Waiting, squares: Shape): Pose {
  return { fits, piece, shape: tidy(squares), at: grip(squares) };
}

/** A piece just picked up lies where it fits, as near as may be to where the last one was. */
function pickedUp(fits: Fit[], piece: Waiting, near: Square): Pose {
  const fit = nearest(
    fits.filter(({ kind }) => kind === piece.kind),
    near,
  );
  return fit ? poseOf(fits, piece, fit.squares) : { fits, piece, shape: piece.shape, at: near };
}

export type Hand = NonNullable<ReturnType<typeof useControls>>;

/** Undefined while the seat has nothing to place. */
export function useControls(props: Props, sheet: Sheet) {
  const { components, offers, hint } = props;
  const turn = offers.length ? props.view.turn : null;
  const offered = offers.map(({ text }) => text).join();
  const fits = useMemo(() => fitsAmong(offers), [offered, props.seat, props.view.round]);
  const [struck, strike] = useState<Pose>();
  const pieces = turn
    ? (turn.phase === "bonus" ? bonusPieces : patternPieces)(components, turn)
    : [];

  const pose = useMemo(() => {
    if (struck?.fits === fits) return struck;
    const undone = struck && heldAt(struck.shape, struck.at, [sheet.rows, sheet.columns]);
    const same = undone && placementText(struck.piece.verb, undone);
    const back = pieces.find(({ kind }) => kind === struck?.piece.kind);
    // A piece that is taken back returns to the hand as it lay.
    if (undone && back && offers.some(({ text }) => text === same))
      return poseOf(fits, back, undone);
    const usable = pieces.filter((piece) => fits.some(({ kind }) => kind === piece.kind));
    const piece = usable.find(({ id }) => id === struck?.piece.id) ?? usable[0] ?? pieces[0];
    return piece && pickedUp(fits, piece, struck?.at ?? [sheet.rows, sheet.columns / 2]);
  }, [struck, fits]);

  useEffect(() => {
    const hinted = readPlacement(hint?.text);
    const piece = pieces.find(({ kind }) => kind === hinted?.kind);
    if (hinted && piece) strike(poseOf(fits, piece, hinted.squares));
  }, [hint?.text, fits]);

  const squares = pose && heldAt(pose.shape, pose.at, [sheet.rows, sheet.columns]);
  const text = pose && squares && placementText(pose.piece.verb, squares);
  const move = offers.find((offer) => offer.text === text);
  const refusal = useRefusal(props, move ? undefined : text, fits);
  if (!pose || !squares || !text) return undefined;

  const own = fits.filter(({ kind }) => kind === pose.piece.kind);
  const lay = (fit: Fit) => strike(poseOf(fits, pose.piece, fit.squares));
  const moveTo = (at: Square) => distance(at, pose.at) > 0 && strike({ ...pose, at });
  return {
    piece: pose.piece,
    /** Whether it fits anywhere. */
    placeable: own.length > 0,
    at: pose.at,
    squares,
    text,
    move,
    refusal,
    pick: (piece: Waiting) => strike(pickedUp(fits, piece, pose.at)),
    turn: (times = 1) =>
      strike({ ...pose, shape: Array.from({ length: times }).reduce<Shape>(turned, pose.shape) }),
    flip: () => strike({ ...pose, shape: flipped(pose.shape) }),
    moveTo,
    /** Whether a finger has set this very piece down on the square, and it still lies there. */
    restsOn: (square: Square) =>
      String(pose.tapped) === String(square) && squares.some((s) => distance(s, square) === 0),
    /** Cover the square in a way that fits, turning the piece only if it must. */
    settleOn(square: Square) {
      const over = own.filter((fit) => fit.squares.some((s) => distance(s, square) === 0));
      const asHeld = over.filter((fit) => String(tidy(fit.squares)) === String(pose.shape));
      const fit = nearest(asHeld, square) ?? nearest(over, square);
      const laid = fit ? poseOf(fits, pose.piece, fit.squares) : { ...pose, at: square };
      strike({ ...laid, tapped: square });
    },
    /** Go to the next place where the piece fits. */
    next() {
      const fit = own[(own.findIndex((other) => other.move.text === text) + 1) % own.length];
      if (fit) lay(fit);
    },
    /** The same piece's text if it were held at another square. */
    textAt: (at: Square) =>
      placementText(pose.piece.verb, heldAt(pose.shape, at, [sheet.rows, sheet.columns])),
  };
}

/** The table's reason against a text, once it is known. */
function useRefusal(props: Props, text: string | undefined, fits: Fit[]): Message | null {
  const known = useMemo(() => new Map<string, Message | null>(), [fits]);
  const [, learnt] = useState<object>();
  useEffect(() => {
    if (!text || known.has(text)) return;
    const timer = setTimeout(async () => {
      known.set(text, await props.whyNot(text));
      learnt({});
    }, REST);
    return () => clearTimeout(timer);
  }, [text, known]);
  return (text && known.get(text)) || null;
}
