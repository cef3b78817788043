import { useState } from "preact/hooks";
import { defineEditor, type SectionProps } from "../../../box/contract";
import { Length, Line, NumberBox, NumberList, Panel, Picks } from "../../../box/controls";
import { Said, useMistakes } from "../../../box/mistakes";
import { t } from "../../../i18n";
import { Piece, SeatMark } from "../../../ui";
import { Choice, Stepper } from "../../../ui/Field";
import type { SeatColour } from "../../contract";
import { COLOURS, type Group, KINDS, type Shape } from "../model";
import { kindName } from "./Cubes";
import { type Edition, LARGEST_HAND, readCard, writeCard } from "./edition";

const CARDS_A_PAGE = 16;
const SHAPES: Shape[] = ["triangle", "square"];

function mark(colour: SeatColour, size: number) {
  return (
    <Piece key={colour} size={size}>
      <SeatMark colour={colour} />
    </Piece>
  );
}

function Thumbnail({ text }: { text: string }) {
  return (
    <span class="pyramid-thumbnail">
      {readCard(text).map(({ colours, limit, bonus }, i) => (
        <span key={i}>
          {colours.map((colour) => mark(colour, 11))}
          {limit}
          {bonus > 0 && <small>+{bonus}</small>}
        </span>
      ))}
    </span>
  );
}

/** Each colour is in one group, so picking it for one takes it from another. */
function CardForm({ text, onChange }: { text: string; onChange(text: string): void }) {
  const groups = readCard(text);
  if (groups.length < COLOURS.length) groups.push({ colours: [], limit: 1, bonus: 0 });
  const set = (number: number, values: Partial<Group>) =>
    onChange(writeCard(groups.map((group, i) => (i === number ? { ...group, ...values } : group))));
  const move = (number: number, moved: SeatColour) =>
    onChange(
      writeCard(
        groups.map((group, i) => ({
          ...group,
          colours: COLOURS.filter((one) =>
            one === moved ? i === number : group.colours.includes(one),
          ),
        })),
      ),
    );
  return groups.map(({ colours, limit, bonus }, i) => {
    const label = t(colours.length ? "pyramid.box.group" : "pyramid.box.new_group", {
      number: i + 1,
    });
    return (
      <Line key={i} label={label}>
        <Picks
          captioned
          class="pyramid-colours"
          label={t("pyramid.paper.colours")}
          choices={COLOURS.map((value) => ({
            value,
            label: kindName(value),
            art: mark(value, 22),
          }))}
          chosen={colours}
          onPick={(colour) => move(i, colour)}
        />
        {colours.length > 0 && (
          <>
            <span class="box-numbered">
              <small aria-hidden="true">{t("pyramid.box.limit")}</small>
              <NumberBox
                label={t("pyramid.box.limit")}
                value={limit}
                low={1}
                high={LARGEST_HAND}
                onChange={(next) => set(i, { limit: next })}
              />
            </span>
            <span class="box-numbered">
              <small aria-hidden="true">{t("pyramid.box.plus")}</small>
              <NumberBox
                label={t("pyramid.box.plus")}
                value={bonus}
                low={0}
                high={99}
                onChange={(next) => set(i, { bonus: next })}
              />
            </span>
          </>
        )}
      </Line>
    );
  });
}

function Cards({ edition: { cards }, change, turnTo }: SectionProps<Edition>) {
  const [wanted, setWanted] = useState(0);
  const chosen = Math.min(wanted, cards.deck.length - 1);
  const text = cards.deck[chosen] ?? "";
  const elsewhere = useMistakes("cards").filter(({ path }) => path[2] !== chosen);

  function choose(number: number) {
    setWanted(number);
    turnTo(Math.floor(number / CARDS_A_PAGE));
  }

  return (
    <>
      <Panel
        title={t("pyramid.box.card.number", { number: chosen + 1 })}
        help={t("pyramid.box.card.help")}
        at={`cards.deck.${chosen}`}
      >
        <CardForm
          text={text}
          onChange={(next) => change((draft) => draft.cards.deck.splice(chosen, 1, next))}
        />
      </Panel>
      <Panel
        title={t("pyramid.box.deck", { count: cards.deck.length })}
        help={t("pyramid.box.deck.help")}
      >
        <Picks
          compact
          class="pyramid-card-list"
          label={t("pyramid.paper.cards")}
          choices={cards.deck.map((card, i) => ({
            value: i,
            label: t("pyramid.box.card", { number: i + 1, text: card }),
            art: <Thumbnail text={card} />,
            at: `cards.deck.${i}`,
          }))}
          chosen={chosen}
          onPick={choose}
        />
        <Length
          label={t("pyramid.paper.cards")}
          length={cards.deck.length}
          most={200}
          onAdd={() => {
            change((draft) => draft.cards.deck.splice(chosen, 0, text));
            choose(chosen + 1);
          }}
          onRemove={() => {
            change((draft) => draft.cards.deck.splice(chosen, 1));
            choose(Math.min(chosen, cards.deck.length - 2));
          }}
        />
        <Stepper
          label={t("pyramid.box.open")}
          value={cards.open}
          low={1}
          high={6}
          onChange={(open) => change((draft) => Object.assign(draft.cards, { open }))}
        />
        <Said mistakes={elsewhere} />
      </Panel>
    </>
  );
}

function Bag({ edition: { cubes, board }, change }: SectionProps<Edition>) {
  const setBoard = (values: Partial<Edition["board"]>) =>
    change((draft) => Object.assign(draft.board, values));
  const count = KINDS.reduce((sum, kind) => sum + cubes[kind], 0);
  return (
    <>
      <Panel title={t("pyramid.box.bag", { count })} at="cubes">
        {KINDS.map((kind) => (
          <Stepper
            key={kind}
            label={kindName(kind)}
            value={cubes[kind]}
            low={0}
            high={200}
            onChange={(next) => change((draft) => Object.assign(draft.cubes, { [kind]: next }))}
          />
        ))}
      </Panel>
      <Panel title={t("pyramid.paper.board")}>
        <Choice
          label={t("pyramid.box.shape")}
          value={board.shape}
          choices={SHAPES.map((shape) => [shape, t(`pyramid.box.shape.${shape}`)] as const)}
          onChange={(shape) => setBoard({ shape })}
        />
        <Stepper
          label={t("pyramid.box.side")}
          value={board.side}
          low={2}
          high={10}
          onChange={(side) => setBoard({ side })}
        />
      </Panel>
    </>
  );
}

function Scores({ edition, change }: SectionProps<Edition>) {
  const set = (table: "score_card" | "special_card" | "resets", key: string) => (value: unknown) =>
    change((draft) => Object.assign(draft[table], { [key]: value }));
  const lists = (card: "score_card" | "special_card") => (
    <>
      <NumberList
        label={t("pyramid.box.picks")}
        values={edition[card].pick}
        low={0}
        high={99}
        most={LARGEST_HAND}
        onChange={set(card, "pick")}
      />
      <NumberList
        label={t("pyramid.box.builds")}
        values={edition[card].build}
        low={0}
        high={99}
        onChange={set(card, "build")}
      />
    </>
  );
  return (
    <>
      <Panel title={t("pyramid.paper.basic")}>{lists("score_card")}</Panel>
      <Panel title={t("pyramid.paper.special")}>
        {lists("special_card")}
        <Stepper
          label={t("pyramid.box.behind")}
          value={edition.special_card.behind}
          low={1}
          high={999}
          onChange={set("special_card", "behind")}
        />
      </Panel>
      <Panel title={t("pyramid.box.reset_cards")}>
        <Stepper
          label={t("pyramid.box.each")}
          value={edition.resets.each}
          low={0}
          high={9}
          onChange={set("resets", "each")}
        />
        <Stepper
          label={t("pyramid.box.unused")}
          value={edition.resets.points}
          low={0}
          high={99}
          onChange={set("resets", "points")}
        />
      </Panel>
    </>
  );
}

export default defineEditor<Edition>([
  {
    label: "pyramid.paper.cards",
    part: "cards",
    holds: ["cards"],
    where: ([, , card]) =>
      card === undefined ? undefined : t("pyramid.box.card.number", { number: Number(card) + 1 }),
    Form: Cards,
  },
  { label: "pyramid.paper.cubes", part: "board", holds: ["cubes", "board"], Form: Bag },
  {
    label: "core.points",
    part: "player_cards",
    holds: ["score_card", "special_card", "resets"],
    Form: Scores,
  },
]);
