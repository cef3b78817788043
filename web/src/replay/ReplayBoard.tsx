import { useLayoutEffect } from "preact/hooks";
import type { BoardProps, Offer } from "../games/contract";
import { seatNames } from "../i18n";
import { type Replay, useFrame } from "./useReplay";
import "../table/layout.css";

const nothing = async () => false;

/** A read-only board's props for a frame that has been fetched. */
export function frameProps(replay: Replay, at: number): BoardProps {
  const { components, options, events, winners } = replay.head;
  const frame = replay.frame(at);
  return {
    components,
    options,
    view: frame?.view ?? {},
    seat: frame?.seat ?? null,
    seats: replay.seats(at),
    actors: frame?.waiting ?? [],
    offers: [],
    prompt: null,
    log: replay.log(at),
    hint: null,
    race: null,
    readOnly: true,
    over: at === events && winners.length > 0,

    canUndo: false,
    canConfirm: false,
    act: nothing,
    undo: nothing,
    confirm: nothing,
    whyNot: async () => null,
    refuse: () => undefined,
  };
}

interface Props {
  replay: Replay;
  /** How many events have happened. */
  at: number;
  /** The coach's action and the one that was played instead, and the seat whose choice it is. */
  hint?: Offer | null;
  played?: Offer | null;
  seat?: number;
}

/** A record's board after so many events. Put it in an element of class `board` that has a size. */
export function ReplayBoard({ replay, at, hint = null, played = null, seat }: Props) {
  const shown = useFrame(replay, at);
  const props = frameProps(replay, shown);
  const names = props.seats.map(({ name }) => name);
  useLayoutEffect(() => {
    seatNames.value = names;
  }, [JSON.stringify(names)]);
  const moves = shown === at ? { hint, played } : {};
  return <replay.module.Board {...props} {...moves} seat={seat ?? props.seat} />;
}
