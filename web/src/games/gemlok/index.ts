import { defineGame } from "../contract";
import { Board, progress } from "./Board";
import "./layout.css";
import "./controls.css";
import "./scene.css";
import { guide, rulesCard } from "./lessons";
import type { Components, Preview, View } from "./model";

export default defineGame<Components, View, Preview>({
  Board,
  progress,
  rulesCard,
  guide,
  keys: [
    ["N, P", "gemlok.key.next"],
    ["Enter", "gemlok.key.choose"],
    ["Esc", "gemlok.key.drop"],
    ["K", "gemlok.key.lock"],
    ["R", "gemlok.key.reroll"],
    ["S", "gemlok.key.pass"],
    ["E", "gemlok.key.declare"],
  ],
});
