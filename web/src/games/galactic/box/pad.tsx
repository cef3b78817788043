import { definePad, type PadProps, type Tally } from "../../../box/contract";
import { Line, Panel, Picks, upTo } from "../../../box/controls";
import { Marked } from "../../../box/mistakes";
import { t } from "../../../i18n";
import { Select, Stepper } from "../../../ui/Field";
import { ElementIcon, type ElementName } from "../art";
import { circlesOf, codesOf, type Edition, FACES } from "./edition";
import { Room } from "./Room";

type Counted =
  Exclude<ElementName, "getterite"> | "rows" | "columns" | "boulders" | "uranium_unused";

interface Sheet extends Partial<Record<Counted, number>> {
  getterite?: number[];
  pearls_multiply?: ElementName;
}

/** A paper sheet may be this large although none of the edition's is. */
const USUAL_SIDE = 12;

const nameOf = (element: ElementName) => t(`galactic.element.${element}`);

interface CirclesProps {
  element: ElementName;
  circles: (number | null)[];
  count: number;
  onChange(count: number): void;
}

/** A tap fills the track up to that circle, or empties the last one that is filled. */
function Circles({ element, circles, count, onChange }: CirclesProps) {
  // More may be marked than an edition that was chosen later has room for.
  const shown = upTo(Math.max(circles.length, count)).map((i) => circles[i] ?? null);
  return shown.map((points, i) => (
    <button
      key={i}
      type="button"
      class="galactic-pad-circle"
      aria-label={`${nameOf(element)} ${i + 1}${points === null ? "" : `: ${points}`}`}
      aria-pressed={i < count}
      onClick={() => onChange(i + 1 === count ? i : i + 1)}
    >
      {points}
    </button>
  ));
}

function Numbers(props: { numbers: number[]; most: number; onChange(numbers: number[]): void }) {
  const { numbers, most, onChange } = props;
  return [...numbers, 0]
    .slice(0, Math.max(most, numbers.length))
    .map((number, i) => (
      <Select
        key={i}
        aria-label={`${nameOf("getterite")} ${i + 1}`}
        value={number}
        choices={[[0, "–"], ...FACES.map((face) => [face, String(face)] as const)]}
        onChange={(face) =>
          onChange(face ? numbers.toSpliced(i, 1, face) : numbers.toSpliced(i, 1))
        }
      />
    ));
}

function Pad({ edition, terms, tally, change, names, seat }: PadProps<Edition, Tally<Sheet>>) {
  const sheet: Sheet = tally.players[seat] ?? {};
  const set = (values: Sheet) =>
    change((draft) => Object.assign(draft.players[seat] ?? {}, values));
  const most = (size: (one: Edition["dig_sheets"][number]) => number) =>
    Math.max(...edition.dig_sheets.map(size));
  const side = most(({ rows, columns }) => Math.max(USUAL_SIDE, rows.length, columns.length));
  const placesOf = (key: string) =>
    [key, ...(key === "space_pearls" ? ["pearls_multiply"] : [])].map(
      (one) => `players.${seat}.${one}`,
    );
  const limits = {
    rows: side,
    columns: side,
    boulders: most(({ boulders }) => boulders.length),
    uranium_unused: edition.uranium.circles,
  };
  return (
    <Panel
      title={t("galactic.box.sheet_of", { name: names[seat] ?? "" })}
      help={t("galactic.box.circles.help")}
    >
      <div class="galactic-pad">
        {Object.values(codesOf(terms)).map((element) => {
          const circles = circlesOf(edition, element);
          return (
            <Line
              key={element}
              at={placesOf(element)}
              label={nameOf(element)}
              art={<ElementIcon element={element} />}
            >
              {element === "getterite" ? (
                <Numbers
                  numbers={sheet.getterite ?? []}
                  most={circles.length}
                  onChange={(getterite) => set({ getterite })}
                />
              ) : (
                <Circles
                  {...{ element, circles }}
                  count={sheet[element] ?? 0}
                  onChange={(count) => set({ [element]: count })}
                />
              )}
              {element === "space_pearls" && (
                <Picks
                  captioned
                  label={t("galactic.box.multiply")}
                  choices={edition.space_pearls.multiply.map((value) => ({
                    value,
                    label: `× ${nameOf(value)}`,
                    art: <ElementIcon element={value} size={22} />,
                  }))}
                  chosen={sheet.pearls_multiply ?? []}
                  onPick={(value) => set({ pearls_multiply: value })}
                />
              )}
            </Line>
          );
        })}
      </div>
      {Object.entries(limits).map(([key, high]) => (
        <Marked key={key} at={placesOf(key)}>
          <Stepper
            label={t(`galactic.box.count.${key}`)}
            value={sheet[key as Counted] ?? 0}
            low={0}
            high={high}
            onChange={(value) => set({ [key]: value })}
          />
        </Marked>
      ))}
    </Panel>
  );
}

export default definePad<Edition, Tally<Sheet>>({
  blank: () => ({}),
  newPlayer: () => ({}),
  players: 1,
  options: [],
  Pad,
  tool: { label: "box.dice", Tool: Room },
});
