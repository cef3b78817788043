import { defineGame } from "../contract";
import { Board } from "./Board";
import { guide, rulesCard } from "./lessons";
import { type Components, type Preview, total, type View } from "./model";
import "./layout.css";
import "./scene.css";
import "./notes.css";
import "./cards.css";
import "./controls.css";

export default defineGame<Components, View, Preview>({
  Board,
  progress: ({ view }) => ({ key: "pyramid.ui.progress", values: { count: total(view.bag) } }),
  rulesCard,
  guide,
  keys: [
    ["D", "pyramid.key.draw"],
    ["S", "pyramid.key.stop"],
    ["R", "pyramid.key.reset"],
    ["N", "pyramid.key.next"],
    ["← ↑ → ↓", "pyramid.key.explore"],
    ["Enter", "pyramid.key.build"],
    ["T", "pyramid.key.turn"],
    ["O", "pyramid.key.odds"],
  ],
});
