import { defineGame } from "../contract";
import { Board } from "./Board";
import { guide, rulesCard } from "./lessons";
import type { Components, Preview, View } from "./model";
import "./scene.css";
import "./controls.css";
import "./layout.css";
import "./tracks.css";

const words = (key: string, values = {}) => ({ key: `galactic.${key}`, values });

export default defineGame<Components, View, Preview>({
  Board,
  progress: ({ view, components }) =>
    words("round", {
      round: Math.max(1, Math.ceil(view.dice.length / 2)),
      rounds: components.rounds,
    }),
  rulesCard,
  keys: [
    ["← ↑ → ↓", words("key.move")],
    ["R", words("key.turn")],
    ["F", words("key.flip")],
    ["N", words("key.next")],
    ["D", words("key.dig")],
  ],
  guide,
});
