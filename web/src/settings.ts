/** What each visitor chooses for their own device. */

import { computed, effect, signal } from "@preact/signals";
import { LANGUAGES, type Language, language, setLanguage } from "./i18n";
import { stored } from "./stored";

export const theme = stored<"auto" | "light" | "dark">("theme", "auto");
export const motion = stored<"auto" | "full" | "reduced">("motion", "auto");
export const muted = stored("muted", false);
export const chosenLanguage = stored<Language | null>("language", null);

const deviceWantsStillness = signal(false);

/** For animation driven by script. CSS animations are stilled without it. */
export const reducedMotion = computed(() =>
  motion.value === "auto" ? deviceWantsStillness.value : motion.value === "reduced",
);

function deviceLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.slice(0, 2));
  return codes.find((code): code is Language => code in LANGUAGES) ?? "en";
}

/** Keep the page in step with the settings. Resolves once the first language is loaded. */
export function applySettings(): Promise<void> {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  deviceWantsStillness.value = query.matches;
  query.addEventListener("change", () => {
    deviceWantsStillness.value = query.matches;
  });
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    root.dataset.motion = reducedMotion.value ? "reduced" : "full";
    root.lang = language.value;
  });
  return new Promise((loaded) => {
    chosenLanguage.subscribe((code) => setLanguage(code ?? deviceLanguage()).then(loaded, loaded));
  });
}
