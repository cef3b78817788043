import { useEffect, useState } from "preact/hooks";
import { sentence } from "../api/http";
import type { Hint } from "../api/schema";
import { offered } from "../games/offers";
import { language, say, t } from "../i18n";
import { announce, Button, stopIf } from "../ui";
import type { At } from "./session";
import "./hints.css";

/** A move's worth: the chance of winning after it, or alone the score to expect. */
function worth({ chance, lead }: Hint): string {
  if (chance === null) return t("ui.hint.points", { points: lead.toFixed(1) });
  return new Intl.NumberFormat(language.value, { style: "percent" }).format(chance);
}

function named({ words, text }: Hint): string {
  return words ? say(words) : text;
}

function describe(hint: Hint): string {
  const key = hint.chance === null ? "ui.hint.expected" : "ui.hint.chance";
  return t(key, { text: named(hint), worth: worth(hint) });
}

/** The coach. Once asked, it follows the turn step by step until the turn ends or it is closed. */
export function useHints({ session, state: { live } }: At, allowed: boolean) {
  const [asked, setAsked] = useState(false);
  const [found, setFound] = useState({ moment: "", hints: [] as Hint[], chosen: 0 });
  const { seat } = live;
  const moment = `${seat} ${live.version}`;
  const available = allowed && live.settings.hints !== false && live.offers.length > 0;

  useEffect(() => setAsked(false), [available, seat]);
  useEffect(() => {
    if (!asked || !available || seat === null) return;
    let wanted = true;
    void session.ask({ type: "hint", seat }).then((reply) => {
      if (!wanted) return;
      if (reply?.hints) setFound({ moment, hints: reply.hints, chosen: 0 });
      else setAsked(false);
    });
    return () => {
      wanted = false;
    };
  }, [asked, moment]);

  const showing = asked && available;
  const hints = showing && found.moment === moment ? found.hints : [];
  const hint = hints[found.chosen];
  useEffect(() => {
    if (hint) announce(`${describe(hint)}. ${sentence(hint.reason)}`);
  }, [hint]);

  const panel = showing && (
    <div class="hints" role="group" aria-label={t("ui.hint")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="hints-words" key={hint?.text} tabIndex={0}>
        <strong>{hint ? describe(hint) : t("ui.hint.thinking")}</strong>
        <span>{hint && sentence(hint.reason)}</span>
      </div>
      <div class="hints-tabs">
        {hints.map((other, i) => (
          <Button
            key={i}
            size="small"
            title={describe(other)}
            aria-pressed={other === hint}
            onClick={() => setFound({ ...found, chosen: i })}
          >
            <small>{i + 1}</small>
            <span class="sr-only">. {named(other)}: </span>
            {worth(other)}
          </Button>
        ))}
      </div>
      <Button
        kind="primary"
        size="small"
        aria-disabled={!hint}
        data-means={hint?.text}
        {...stopIf(true, true)}
        onClick={() => hint && session.act(hint.text)}
      >
        {t("ui.hint.play")}
      </Button>
      <Button
        kind="quiet"
        size="small"
        icon="close"
        label={t("ui.hint.close")}
        onClick={() => setAsked(false)}
      />
    </div>
  );
  const offer = (hint && offered(live, hint.text)) ?? null;
  return { panel, offer, toggle: available ? () => setAsked(!asked) : null };
}
