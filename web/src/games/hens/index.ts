import { defineGame } from "../contract";
import { Board } from "./Board";
import { guide, rulesCard } from "./lessons";
import type { Components, Preview, View } from "./model";
import "./layout.css";
import "./scene.css";
import "./motion.css";
import "./controls.css";
import "./dice.css";
import "./rivals.css";
import "./egg.css";

export default defineGame<Components, View, Preview>({
  Board,
  progress: ({ view, components }) => ({
    key: "hens.ui.progress",
    values: { round: view.round, rounds: components.rounds },
  }),
  rulesCard,
  keys: [
    ["1–6, W", { key: "hens.ui.key.die" }],
    ["R", { key: "hens.ui.key.roll" }],
    ["S", { key: "hens.ui.key.stop" }],
    ["N", { key: "hens.ui.key.next" }],
    ["P", { key: "hens.ui.key.power" }],
    ["E", { key: "hens.ui.key.egg" }],
  ],
  guide,
});
