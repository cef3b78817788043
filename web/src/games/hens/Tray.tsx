/** The roll: the dice, the clock and the two buttons. */

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { announce, Button, Die, Icon, Piece, play, RaceTimer, stopIf, useKeys } from "../../ui";
import type { SeatColour } from "../contract";
import { hintClass, may } from "../offers";
import { HenDie } from "./art";
import type { Hen, Props } from "./model";
import { slotsOf, without } from "./slots";
import { purpose } from "./words";

interface TrayProps {
  props: Props;
  hen: Hen;
  colour: SeatColour;
}

/** The dice as they lie, with locks shown before the table has answered. */
function useRoll({ props, hen }: TrayProps) {
  const name = [props.seat, props.view.round, hen.rerolls].join();
  const start = useRef({ name, kept: hen.locked ?? [] });
  if (start.current.name !== name) start.current = { name, kept: hen.locked ?? [] };
  const [taps, setTaps] = useState({ name, places: [] as number[] });
  /** The roll that is being thrown again. Until the next lands, a lock would hit dice unseen. */
  const [thrown, setThrown] = useState<string | null>(null);
  const tapped = taps.name === name ? taps.places : [];
  const slots = slotsOf(hen.dice ?? [], hen.locked ?? [], start.current.kept, tapped);

  const live = !props.readOnly && may(props, "stop") && slots.some((slot) => !slot.locked);
  const shaking = thrown === name;

  useEffect(() => {
    if (!hen.dice || hen.stopped || props.readOnly) return;
    play("roll");
    announce(t("hens.ui.rolled", { dice: without(hen.dice, hen.locked ?? []) }));
  }, [name]);

  async function lock(place: number) {
    const slot = slots[place];
    if (!live || shaking || !slot || slot.locked) return;
    play("tap");
    setTaps((now) => ({ name, places: [...(now.name === name ? now.places : []), place] }));
    if (await props.act(`lock ${slot.face}`)) return;
    setTaps((now) => ({ ...now, places: now.places.filter((other) => other !== place) }));
  }

  async function reroll() {
    if (!live || shaking || !may(props, "reroll")) return;
    setThrown(name);
    await props.act("reroll");
    setThrown(null);
  }

  const stop = () => live && props.act("stop");
  return { name, slots, live, shaking, canRoll: live && may(props, "reroll"), lock, reroll, stop };
}

export function Tray(tray: TrayProps) {
  const { props, hen, colour } = tray;
  const { race, components } = props;
  const { name, slots, live, shaking, canRoll, lock, reroll, stop } = useRoll(tray);
  const firstLoose = (face: number) => slots.findIndex((s) => s.face === face && !s.locked);
  const byFace = [1, 2, 3, 4, 5, 6].map((face) => [face, () => lock(firstLoose(face))]);
  useKeys({ ...Object.fromEntries(byFace), r: reroll, s: stop });
  const left = components.options.rerolls - (hen.rerolls ?? 0);
  const hinted = (text: string) => hintClass(props, text);
  return (
    <div class="hens-tray" role="group" aria-label={t("hens.ui.tray")}>
      <div class="hens-dice" data-count={components.dice > 8 ? "many" : undefined}>
        {hen.dice === null && <FaceDown count={components.dice} colour={colour} />}
        {slots.map(({ face, locked }, place) => (
          <button
            key={place}
            type="button"
            class={`hens-die ${firstLoose(face) === place ? hinted(`lock ${face}`) : ""}`}
            data-face={face}
            data-means={face}
            {...stopIf(live && !locked && may(props, "lock"))}
            data-shaking={(shaking && !locked) || undefined}
            aria-pressed={locked}
            aria-disabled={!live || locked}
            onClick={() => lock(place)}
          >
            <Piece size="100%" label={t("hens.ui.lock", { die: face })}>
              <HenDie face={face} colour={colour} rolling roll={locked ? undefined : name} />
            </Piece>
            {locked && <Icon name="lock" />}
            <small>{purpose(face, true)}</small>
          </button>
        ))}
      </div>
      <div class="hens-rolling">
        {race && <RaceTimer clock={race} size={50} />}
        {!props.readOnly && (
          <>
            <Button
              kind={canRoll ? "primary" : "plain"}
              icon="dice"
              class={`hens-roll ${hinted("reroll")}`}
              aria-disabled={!canRoll}
              data-means="reroll"
              onClick={reroll}
              {...stopIf(canRoll)}
            >
              {race || hen.dice === null
                ? t("hens.ui.roll")
                : t("hens.ui.roll.left", { count: left })}
            </Button>
            <Button
              kind={live && !canRoll ? "primary" : "plain"}
              class={`hens-stop ${hinted("stop")}`}
              aria-disabled={!live}
              onClick={stop}
              {...stopIf(live)}
            >
              {t("hens.ui.stop")}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

function FaceDown({ count, colour }: { count: number; colour: SeatColour }) {
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} class="hens-die">
          <Piece size="100%">
            <Die colour={colour} />
          </Piece>
        </span>
      ))}
    </>
  );
}
