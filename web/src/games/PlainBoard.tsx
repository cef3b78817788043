/** The board of a game that has none of its own: its view as a list, and a button for each offer. */

import { Button, stopIf } from "../ui";
import { type BoardProps, defineGame } from "./contract";
import { hintClass } from "./offers";
import "./plain.css";

function words(value: unknown): string {
  if (Array.isArray(value)) return value.map(words).join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function Board(props: BoardProps) {
  const { view, offers, act } = props;
  return (
    <div class="plain velvet" data-means={props.seat}>
      <dl tabIndex={0}>
        {Object.entries(view).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{words(value)}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        {offers.map(({ text }) => (
          <Button
            key={text}
            data-means={text}
            class={hintClass(props, text)}
            {...stopIf(true)}
            onClick={() => act(text)}
          >
            {text}
          </Button>
        ))}
      </div>
    </div>
  );
}

export default defineGame({ Board });
