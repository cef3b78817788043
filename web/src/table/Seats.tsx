import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../games/contract";
import { capitalise, t } from "../i18n";
import { namesAt, teamsOf } from "../names";
import { arrowFocus, Icon, type IconName, SeatBadge } from "../ui";
import "./seats.css";

/** Something more about a seat. A phone has room only for the icon. */
export interface Note {
  icon?: IconName;
  text: string;
}

interface Props {
  seats: Seat[];
  /** The seats being waited for. */
  due: number[];
  winners: number[];
  /** The seat to keep in sight when not all fit. */
  own: number | null;
  notes(seat: number): Note[];
  extra?(seat: number): ComponentChildren;
  onPick?(seat: number): void;
}

export function teamScore(seats: Seat[], seat: number): number {
  const team = seats.filter((other) => other.side === seats[seat]?.side);
  return team.reduce((sum, member) => sum + member.score, 0);
}

/** Whom a seat partners, if anybody. */
export function partnerNotes(seats: { side: number }[], names: string[], seat: number): Note[] {
  const partners = seats.flatMap(({ side }, other) =>
    side === seats[seat]?.side && other !== seat ? other : [],
  );
  return partners.length > 0
    ? [{ text: t("ui.team.partner", { who: namesAt(names, partners) }) }]
    : [];
}

export function teamNotes(seats: Seat[], seat: number): Note[] {
  const partner = partnerNotes(
    seats,
    seats.map(({ name }) => name),
    seat,
  );
  return partner.flatMap((note) => [
    note,
    { text: t("ui.team.total", { total: teamScore(seats, seat) }) },
  ]);
}

/** Everybody's name and running score, and whose turn it is. Partners stand together. */
export function Seats({ seats, due, winners, own, notes, extra, onPick }: Props) {
  const list = useRef<HTMLOListElement>(null);
  // A long list is one stop for Tab, and the arrow keys go along it.
  const many = seats.length > 4;
  useLayoutEffect(() => {
    const chip = many ? list.current?.children[own ?? 0] : undefined;
    chip?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [own]);

  const Chip = onPick ? "button" : "div";
  function chip(seat: number) {
    const { name, colour, score } = seats[seat] as Seat;
    const all = notes(seat);
    const crowned = seats.length > 1 && winners.includes(seat);
    const icon = crowned ? "crown" : all.find((note) => note.icon)?.icon;
    return (
      <Chip
        key={seat}
        class={due.includes(seat) ? "seat seat-due" : "seat"}
        style={{ "--seat": `var(--${colour})` }}
        tabIndex={onPick && many && seat !== (own ?? 0) ? -1 : undefined}
        onClick={() => onPick?.(seat)}
      >
        <SeatBadge colour={colour} />
        <bdi class="seat-name">{name}</bdi>
        <span key={score} class="seat-score">
          {score}
        </span>
        <span class="seat-flags">
          {extra?.(seat)}
          {icon && <Icon name={icon} />}
        </span>
        <span class="seat-notes">
          {[
            ...(due.includes(seat) ? [t("ui.seat.due")] : []),
            ...all.map((note) => note.text),
          ].join(" · ")}
        </span>
      </Chip>
    );
  }

  const teams = teamsOf(seats);
  return (
    <ol
      ref={list}
      class="seats bare"
      aria-label={t("ui.players")}
      data-count={Math.min(seats.length, 5)}
      tabIndex={onPick ? undefined : 0}
      onKeyDown={onPick && arrowFocus}
    >
      {teams.length === 0 && seats.map((_, seat) => <li key={seat}>{chip(seat)}</li>)}
      {teams.map((team) => (
        <li key={String(team)} class="team">
          {team.map(chip)}
          <span class="team-score">
            {capitalise(t("ui.team.total", { total: teamScore(seats, team[0] ?? 0) }))}
          </span>
        </li>
      ))}
    </ol>
  );
}
