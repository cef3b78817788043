import { defineGame } from "../contract";
import { Board } from "./Board";
import { guide, rulesCard } from "./lessons";
import type { Components, Preview, View } from "./model";
import "./stage.css";
import "./tray.css";

export default defineGame<Components, View, Preview>({
  Board,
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
