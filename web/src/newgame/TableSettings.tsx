import type { Settings } from "../api/schema";
import { t } from "../i18n";
import { Choice, Switch } from "../ui/Field";
import { duration } from "./durations";

const TURN_CLOCKS = [15, 30, 60, 120, 300, 3600, 86400, 3 * 86400];

interface Props {
  settings: Settings;
  solo: boolean;
  onChange(settings: Settings): void;
}

/** What the host decides, before the game or during it. */
export function TableSettings({ settings, solo, onChange }: Props) {
  const clock = settings.turn_seconds ?? null;
  const clocks = [...new Set([...TURN_CLOCKS, clock ?? 60])].sort((a, b) => a - b);
  const flag = (name: "hints" | "undo") => (
    <Switch
      label={t(`ui.table.${name}`)}
      help={t(`ui.table.${name}.help`)}
      value={settings[name] ?? true}
      onChange={(on) => onChange({ ...settings, [name]: on })}
    />
  );
  return (
    <>
      {flag("hints")}
      {flag("undo")}
      {!solo && (
        <Choice
          label={t("ui.table.clock")}
          help={t("ui.table.clock.help")}
          value={clock}
          choices={[[null, t("ui.off")], ...clocks.map((time) => [time, duration(time)] as const)]}
          onChange={(turn_seconds) => onChange({ ...settings, turn_seconds })}
        />
      )}
    </>
  );
}
