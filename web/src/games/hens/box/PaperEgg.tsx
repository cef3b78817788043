import { t } from "../../../i18n";
import { arrowFocus, pressable } from "../../../ui";
import { GemArt } from "../art";
import { describeDecoration } from "../Egg";
import { eggShape, SOCKET } from "../eggShape";
import "../egg.css";
import "./box.css";

export interface Decoration {
  size: number;
  gems: string[];
}

interface Props {
  decorations: Decoration[];
  chosen: number;
  /** The numbers of those that have a mistake. */
  wrong?: unknown[];
  onPick(decoration: number): void;
}

/** An egg on which one decoration is chosen. */
export function PaperEgg({ decorations, chosen, wrong, onPick }: Props) {
  const { bands, outline, viewBox } = eggShape(decorations.map(({ size }) => size));
  return (
    <svg
      class="hens-egg hens-paper-egg"
      viewBox={viewBox}
      role="group"
      aria-label={t("hens.ui.decorations")}
      onKeyDown={arrowFocus}
    >
      <path class="hens-shell" d={outline} />
      <path class="hens-sheen" d={outline} transform="translate(-7 -9) scale(0.91)" />
      {bands.map(({ decoration, size, y, width }) => {
        const gems = decorations[decoration]?.gems ?? [];
        const words = describeDecoration(decoration, size, { gems, points: 0 });
        return (
          <g
            key={decoration}
            class={wrong?.includes(decoration) ? "hens-wrong" : undefined}
            transform={`translate(0 ${y})`}
            {...{
              ...pressable(words, () => onPick(decoration)),
              "aria-pressed": decoration === chosen,
            }}
          >
            <rect
              class="hens-ribbon"
              x={-width / 2}
              y="-19.5"
              width={width}
              height="39"
              rx="19.5"
            />
            {Array.from({ length: size }, (_, i) => (
              <g key={i} transform={`translate(${(i - (size - 1) / 2) * SOCKET} 0)`}>
                <circle class="hens-setting" r="14.5" />
                {gems[i] && <GemArt gem={gems[i]} size={35} />}
              </g>
            ))}
          </g>
        );
      })}
    </svg>
  );
}
