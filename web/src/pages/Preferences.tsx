import { LANGUAGES, type Language, language, t } from "../i18n";
import { chosenLanguage, motion, muted, theme } from "../settings";
import { Choice, Switch } from "../ui/Field";

function labelled<const Word extends string>(prefix: string, words: Word[]) {
  return words.map((word) => [word, t(`${prefix}.${word}`)] as const);
}

/** The settings of this device. */
export function Preferences() {
  return (
    <div>
      <Choice
        label={t("ui.settings.language")}
        help={language.value === "en" ? undefined : t("ui.settings.translated")}
        value={language.value}
        choices={Object.entries(LANGUAGES) as [Language, string][]}
        onChange={(code) => (chosenLanguage.value = code)}
      />
      <Choice
        label={t("ui.settings.theme")}
        value={theme.value}
        choices={labelled("ui.settings.theme", ["auto", "light", "dark"])}
        onChange={(value) => (theme.value = value)}
      />
      <Choice
        label={t("ui.settings.motion")}
        value={motion.value}
        choices={labelled("ui.settings.motion", ["auto", "full", "reduced"])}
        onChange={(value) => (motion.value = value)}
      />
      <Switch
        label={t("ui.settings.sound")}
        value={!muted.value}
        onChange={(on) => (muted.value = !on)}
      />
    </div>
  );
}
