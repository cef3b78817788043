import type { ComponentType } from "preact";
import * as home from "./pages/Home";

export type Params = Record<string, string>;

export interface PageModule {
  /** It gets the path's `:parts` as props, with whatever `prepare` gave. */
  // biome-ignore lint/suspicious/noExplicitAny: each page has props of its own
  default: ComponentType<any>;
  /** Loads what the page needs while the last one stays up. What it throws is shown instead. */
  // biome-ignore lint/suspicious/noExplicitAny: each path has parts of its own
  prepare?(params: any): Promise<unknown>;
}

export const ROUTES: Record<string, () => Promise<PageModule>> = {
  "/": async () => home,
  "/new/:game": () => import("./newgame/NewGame"),
  "/learn/:game": () => import("./pages/Learn"),
  "/daily/:game": () => import("./pages/Daily"),
  "/rules/:game": () => import("./rules/RulesPage"),
  "/pad/:game": () => import("./box/PadPage"),
  "/print/:game": () => import("./box/PrintPage"),
  "/edit/:game": () => import("./box/EditPage"),
  "/keep": () => import("./keep/KeepPage"),
  "/join": () => import("./pages/Join"),
  "/join/:code": () => import("./pages/Join"),
  "/club": () => import("./club/ClubPage"),
  "/club/:id": () => import("./club/EventPage"),
  "/club/:id/tv": () => import("./club/Television"),
  "/season/:id": () => import("./club/SeasonPage"),
  "/progress": () => import("./progress/ProgressPage"),
  "/claim": () => import("./progress/ClaimPage"),
  "/puzzles/:game": () => import("./progress/PuzzlePage"),
  "/t/:id": () => import("./table/TablePage"),
  "/replay": () => import("./replay/ReplayPage"),
  "/replay/:id": () => import("./replay/ReplayPage"),
  "/review": () => import("./review/ReviewPage"),
  "/review/:id": () => import("./review/ReviewPage"),
};
