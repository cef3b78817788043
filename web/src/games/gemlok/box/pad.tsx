import { definePad, type PadProps, type Tally } from "../../../box/contract";
import { Panel, Picks, upTo } from "../../../box/controls";
import { roll } from "../../../box/dice";
import { remembered } from "../../../box/kept";
import { t } from "../../../i18n";
import { announce, Button, Die, Piece } from "../../../ui";
import { Stepper } from "../../../ui/Field";
import type { SeatColour } from "../../contract";
import { DIE_COLOURS, DieFace, GEMS } from "../art";
import { type Edition, pathOf } from "./edition";
import { describe, nameOf, Worth, wordsFor } from "./Worth";
import "./box.css";

interface Sheet extends Tally<{ games: string[][] }> {
  rounds: number;
  series: number;
}

const COLOURS: SeatColour[] = ["blue", "red", "yellow", "green"];
const KINDS = upTo(GEMS.length + 1).reverse();

function Pad(props: PadProps<Edition, Sheet>) {
  const { edition, tally, change, notes, turnTo, names, seat } = props;
  const games = tally.players[seat]?.games ?? [];
  const game = Math.min(props.open, games.length - 1);
  const isLastBlank = tally.players.every((player) => player.games.at(-1)?.length === 0);
  const pawns = games[game] ?? [];
  const art = (gem: number) => (
    <Piece size={38}>
      <Worth {...{ edition, gem }} />
    </Piece>
  );

  function nextGame() {
    change((draft) => {
      for (const player of draft.players) player.games.push([]);
      draft.rounds = 0;
      draft.series = Math.max(draft.series, games.length + 1);
    });
    turnTo(games.length);
  }

  function dropLastGame() {
    change((draft) => {
      for (const player of draft.players) player.games.pop();
      if (draft.series === games.length) draft.series -= 1;
    });
  }

  return (
    <>
      <Panel
        title={t("gemlok.box.pawns", { name: names[seat] ?? "" })}
        help={t("gemlok.box.pawns.help")}
        at={`players.${seat}`}
      >
        {games.length > 1 && (
          <Picks
            class="box-tabs"
            label={t("gemlok.box.series")}
            choices={games.map((_, i) => ({
              value: i,
              label: t("gemlok.tally.game", { number: i + 1 }),
              at: `players.${seat}.games.${i}`,
            }))}
            chosen={game}
            onPick={turnTo}
          />
        )}
        <div class="velvet gemlok-pawns">
          {upTo(Math.max(edition.pawns, pawns.length)).map((i) => {
            const gem = KINDS.find((kind) => nameOf(kind) === pawns[i]);
            if (gem === undefined) return <span key={i} />;
            return (
              <button
                key={i}
                type="button"
                aria-label={t("box.remove", { what: describe(edition, gem) })}
                onClick={() => change((draft) => draft.players[seat]?.games[game]?.splice(i, 1))}
              >
                {art(gem)}
              </button>
            );
          })}
        </div>
        <Picks
          captioned
          class="gemlok-keys"
          label={t("gemlok.box.gems")}
          choices={KINDS.map((gem) => ({
            value: gem,
            ...wordsFor(edition, gem),
            art: art(gem),
          }))}
          chosen={undefined}
          onPick={(gem) =>
            change((draft) => {
              const own = draft.players[seat]?.games[game];
              if (own && own.length < edition.pawns) own.push(nameOf(gem));
            })
          }
        />
      </Panel>
      <div class="card box-panel">
        <Stepper
          label={t("gemlok.box.rounds")}
          value={tally.rounds}
          low={0}
          high={999}
          onChange={(rounds) => change((draft) => Object.assign(draft, { rounds }))}
        />
        <Stepper
          label={t("gemlok.box.series")}
          value={tally.series}
          low={games.length}
          high={99}
          onChange={(series) => change((draft) => Object.assign(draft, { series }))}
        />
        <Button icon="next" disabled={isLastBlank || games.length >= 99} onClick={nextGame}>
          {t("gemlok.box.next_game")}
        </Button>
        {isLastBlank && games.length > 1 && (
          <Button size="small" icon="trash" onClick={dropLastGame}>
            {t("gemlok.box.drop_game", { number: games.length })}
          </Button>
        )}
        {notes}
      </div>
    </>
  );
}

function Dice({ edition }: { edition: Edition }) {
  const last = remembered("dice.gemlok", { faces: [0, 0], rolls: [0, 0] });
  const patternOf = (die: number) => edition.dice[die]?.patterns[last.value.faces[die] ?? 0] ?? "";
  const said = (die: number) =>
    t("gemlok.box.die_shows", { number: die + 1, face: patternOf(die) || "GEMLOK" });

  function rollThese(dice: number[]) {
    const rolled = roll(edition.dice.map((die) => die.patterns.length + die.gemloks));
    last.value = {
      faces: last.value.faces.map((face, die) => (dice.includes(die) ? (rolled[die] ?? 0) : face)),
      rolls: last.value.rolls.map((count, die) => count + Number(dice.includes(die))),
    };
    announce(dice.map(said).join(". "));
  }

  return (
    <div class="velvet box-stage">
      <div class="gemlok-dice-pair">
        {[0, 1].map((die) => (
          <button key={die} type="button" aria-label={said(die)} onClick={() => rollThese([die])}>
            <Piece size="100%">
              <Die colour={DIE_COLOURS[die]} roll={last.value.rolls[die] || undefined}>
                <DieFace path={pathOf(patternOf(die))} />
              </Die>
            </Piece>
          </button>
        ))}
      </div>
      <Button kind="primary" size="large" icon="dice" onClick={() => rollThese([0, 1])}>
        {t("box.roll")}
      </Button>
      <p>{t("gemlok.box.dice.help")}</p>
    </div>
  );
}

export default definePad<Edition, Sheet>({
  blank: () => ({ rounds: 0, series: 1 }),
  newPlayer: (_, { players }) => ({ games: (players[0]?.games ?? [[]]).map(() => []) }),
  players: 2,
  options: ["teams"],
  colour: ({ players }, seat) => COLOURS[players.length === 2 ? seat * 2 : seat] ?? "blue",
  settle(tally) {
    const { players } = tally;
    const played = Math.max(...players.map(({ games }) => games.length));
    for (const { games } of players) while (games.length < played) games.push([]);
    tally.series = Math.max(tally.series, played);
  },
  blame: (_, [, , , game]) =>
    typeof game === "number" ? { where: t("gemlok.tally.game", { number: game + 1 }) } : undefined,
  Pad,
  tool: { label: "box.dice", Tool: Dice },
});
