/** Below the asteroid: the tray of patterns, pieces and choices, and the tools for the piece in hand. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capitalise, say, t } from "../../i18n";
import { signed } from "../../numbers";
import { Button, Icon, Piece, stopIf } from "../../ui";
import { hintClass, marked, may, offered } from "../offers";
import { ElementIcon } from "./art";
import { namesOf } from "./elements";
import type { Move, Props, Sheet } from "./model";
import { ColouredDie, isRolled, PatternCard, RollSheet, untouchedPattern } from "./Patterns";
import { Rocket } from "./Rock";
import { ShapeIcon } from "./ShapeIcon";
import { bonusPieces, type Hand, patternPieces, type Waiting } from "./useControls";
import { elementName, goalName, outcomeText, shapeName } from "./words";

interface ControlsProps {
  board: Props;
  hand: Hand | undefined;
}

const QUESTIONS = ["number", "pearls", "buy"];
const isAnswer = (text: string) => QUESTIONS.some((verb) => text.startsWith(`${verb} `));

/** A button for one action, which shows only while that action is on offer or pointed at. */
function Offered(props: {
  board: Props;
  text: string;
  note?: string;
  /** It is only a side way from a piece that can be placed. */
  aside?: boolean;
  children: ComponentChildren;
}) {
  const { board, text } = props;
  if (!offered(board, text) && !hintClass(board, text)) return null;
  return (
    <button
      type="button"
      class={`galactic-card galactic-action ${hintClass(board, text)}`}
      data-action={text}
      disabled={board.readOnly}
      data-means={`${text} ${board.log.at(-1)?.index}`}
      {...stopIf(!props.aside)}
      onClick={() => board.act(text)}
    >
      {props.children}
      {props.note && <span class="sr-only">, {props.note}</span>}
    </button>
  );
}

export function Tray({ board, hand }: ControlsProps) {
  const [browsing, setBrowsing] = useState(false);
  const { components, view } = board;
  const turn = board.offers.length ? view.turn : null;
  const picked = untouchedPattern(board);
  const choosing = !turn || !!picked || (turn.phase === "choosing" && !turn.flying);
  const hinted = (name: string) => hintClass(board, `choose ${name}`);
  const cards = components.patterns.filter(
    (pattern) => isRolled(board, pattern) || pattern === picked || hinted(pattern.name),
  );
  const mayChange = board.offers.some((offer) => offer.uranium);
  const pieces = turn ? [...patternPieces(components, turn), ...bonusPieces(components, turn)] : [];
  const reviewed = board.readOnly && marked(board).some(([{ text }]) => isAnswer(text));
  if (turn?.phase === "deciding" || reviewed) return <Choices board={board} />;
  return (
    <div class="galactic-tray">
      <div class="galactic-cards">
        {choosing &&
          cards.map((pattern) => (
            <PatternCard
              key={pattern.name}
              board={board}
              pattern={pattern}
              roll={view.dice.length}
            />
          ))}
        {hand &&
          (!picked || new Set(pieces.map(({ kind }) => kind)).size > 1) &&
          pieces.map((piece) => <PieceCard key={piece.id} piece={piece} hand={hand} />)}
      </div>
      <Offered board={board} text="pass" aside={hand?.placeable}>
        <Icon name="next" />
        {t("galactic.pass")}
      </Offered>
      <Offered board={board} text="fly" aside={hand?.placeable} note={t("galactic.costs")}>
        <Piece size={26}>
          <Rocket />
        </Piece>
        {t("galactic.fly")}
      </Offered>
      {choosing && !picked && (
        <button
          type="button"
          class="galactic-card galactic-action"
          onClick={() => setBrowsing(true)}
        >
          {mayChange ? <ElementIcon element="uranium" size={24} /> : <Icon name="dice" />}
          {t(mayChange ? "galactic.any_pattern" : "galactic.all_patterns")}
        </button>
      )}
      {browsing && <RollSheet board={board} onClose={() => setBrowsing(false)} />}
    </div>
  );
}

function PieceCard({ piece, hand }: { piece: Waiting; hand: Hand }) {
  const source = piece.source === undefined ? "" : elementName(piece.source);
  return (
    <button
      type="button"
      class={`galactic-card galactic-piece galactic-piece-${piece.verb}`}
      aria-pressed={piece.id === hand.piece.id}
      aria-label={t(`galactic.piece.${piece.verb}`, { shape: shapeName(piece.shape), source })}
      onClick={() => hand.pick(piece)}
    >
      {piece.source !== undefined && (
        <span class="galactic-badge">
          <ElementIcon element={piece.source} size={20} />
        </span>
      )}
      <ShapeIcon pieces={[piece.shape]} explodes={piece.verb === "explode"} />
    </button>
  );
}

/** One choice at a time, in the order that the prompt asks for them unless a hint is for another. */
function Choices({ board }: { board: Props }) {
  const owed = QUESTIONS.filter((word) => may(board, word));
  const verb = owed.find((word) => board.hint?.text.startsWith(word)) ?? owed[0];
  const answers = board.readOnly
    ? marked(board).flatMap(([move]) => (isAnswer(move.text) ? move : []))
    : board.offers.filter(({ text }) => text.startsWith(`${verb} `));
  return (
    <div class="galactic-tray galactic-choices">
      {answers.map((answer) => (
        <Answer key={answer.text} board={board} answer={answer} />
      ))}
      {(verb === "buy" || board.readOnly) && (
        <Offered board={board} text="pass">
          <Icon name="next" />
          {t("galactic.pass")}
        </Offered>
      )}
    </div>
  );
}

function Answer({ board, answer: { text, points } }: { board: Props; answer: Move }) {
  const [verb, word = ""] = text.split(" ");
  const element = board.components.elements.find((name) => name === word);
  const name = element ? elementName(element) : word;
  const gain = points ? signed(points) : "";
  const die = board.view.roll[0] === Number(word) ? "blue" : "white";
  return (
    <Offered board={board} text={text} note={t(`galactic.answer.${verb}`, { name })}>
      {!element ? (
        <ColouredDie die={die} face={Number(word)} size={38} />
      ) : (
        <ElementIcon element={element} size={30} />
      )}
      {element && <span>{name}</span>}
      {gain && <b class="galactic-gain">{gain}</b>}
    </Offered>
  );
}

export function Tools(props: ControlsProps & { sheet: Sheet; onDig(text: string): void }) {
  const { board, hand, sheet } = props;
  if (!hand) return <p class="galactic-tools galactic-idle">{t("galactic.tap_to_learn")}</p>;
  const turns = hand.squares.length > 1;
  return (
    <div class="galactic-tools">
      <Outcome board={board} hand={hand} sheet={sheet} />
      {turns && <Button icon="turn" label={t("galactic.turn")} onClick={() => hand.turn()} />}
      {turns && <Button icon="flip" label={t("galactic.flip")} onClick={hand.flip} />}
      <Button
        kind="primary"
        class={`galactic-go ${hintClass(board, hand.text)}`}
        aria-disabled={!hand.move}
        data-means={board.log.at(-1)?.index}
        {...stopIf(hand.placeable)}
        onClick={() => props.onDig(hand.text)}
      >
        {t(hand.piece.verb === "explode" ? "galactic.explode" : "galactic.dig")}
      </Button>
    </div>
  );
}

/** Whether the piece fits where it hovers, and what it would do there or why not. */
function Outcome({
  board: { components },
  hand,
  sheet,
}: {
  board: Props;
  hand: Hand;
  sheet: Sheet;
}) {
  const { move, refusal, text } = hand;
  const icons = (elements: number[] | undefined, look = "") =>
    namesOf(components, elements).map((element, index) => (
      <span key={`${look}${index}`} class={look}>
        <ElementIcon element={element} size="1.5em" />
      </span>
    ));
  const verdict = move ? outcomeText(components, sheet, move) : refusal && capitalise(say(refusal));
  const goals = move?.completes?.flatMap((index) => sheet.goals[index] ?? []) ?? [];
  const brief = [...goals.map(goalName), ...(move?.earns ? [t("galactic.bonus")] : [])];
  return (
    <div class="galactic-outcome" data-fits={!!move}>
      <span class="sr-only" role="status">
        {verdict && `${text.slice(text.indexOf(" ") + 1)}: ${verdict}`}
      </span>
      <div aria-hidden="true">
        <Icon name={move ? "check" : "close"} />
        {move ? (
          <>
            {icons(move.collects)}
            {icons(move.destroys, "galactic-lost")}
            {icons(move.wastes, "galactic-wasted")}
            {move.points !== undefined && <b class="galactic-gain">{signed(move.points)}</b>}
            <span class="galactic-brief">
              {brief.join(", ") || (!move.collects && !move.destroys && verdict)}
            </span>
            <span class="galactic-verdict">{verdict}</span>
          </>
        ) : (
          <span class="galactic-reason">{verdict || t("galactic.no_fit")}</span>
        )}
      </div>
    </div>
  );
}
