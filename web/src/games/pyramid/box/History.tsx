import type { PadProps } from "../../../box/contract";
import { Panel } from "../../../box/controls";
import { Flag, Said, useMistakes } from "../../../box/mistakes";
import { t } from "../../../i18n";
import { Button } from "../../../ui";
import type { Edition } from "./edition";
import { type Row, type Sheet, seatOf, type Turn } from "./turns";

function entered({ cubes, pyramids }: Turn): string {
  const kept = Object.values(cubes).reduce((sum, count) => sum + count, 0);
  return t("pyramid.box.entered", { cubes: kept, pyramids: pyramids.length });
}

/** Every turn that was entered, with its sums as far as they are known. */
export function History(props: PadProps<Edition, Sheet, { turns: Row[] }>) {
  const { tally, score, names, turnTo } = props;
  const mistakes = useMistakes("turns").filter(({ path }) => path.length > 1);
  const isInDoubt = (seat: number, number: number) =>
    mistakes.some(
      ({ path: [, at] }) => Number(at) <= number && seatOf(tally, tally.turns[Number(at)]) === seat,
    );

  function cell(turn: Turn, number: number, seat: number) {
    const row = score?.turns[number];
    const isBuilder = seatOf(tally, turn) === seat;
    const isKnown = row && !isInDoubt(seat, number);
    const sum = row?.points[seat] ? `+ ${row.sums[seat]}` : "";
    return (
      <td key={seat} data-builder={isBuilder || undefined}>
        <small>
          {isKnown || !isBuilder ? sum : entered(turn)}
          {row?.special.includes(seat) && " *"}
        </small>
        {isKnown ? row.totals[seat] : "–"}
      </td>
    );
  }

  return (
    <Panel title={t("pyramid.box.turns")} help={t("pyramid.box.turns.help")}>
      <table class="pyramid-turns">
        <thead>
          <tr>
            <td />
            {names.map((name, seat) => (
              <th key={seat} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {tally.turns.map((turn, number) => {
          const own = mistakes.filter(({ path }) => path[1] === number);
          return (
            <tbody key={number}>
              <tr>
                <th scope="row">
                  <Button
                    size="small"
                    label={t("pyramid.box.correct", { number: number + 1 })}
                    onClick={() => turnTo(number)}
                  >
                    {number + 1}
                    <Flag at={`turns.${number}`} />
                  </Button>
                </th>
                {names.map((_, seat) => cell(turn, number, seat))}
              </tr>
              {own.length > 0 && number !== props.open && (
                <tr class="pyramid-mistake">
                  <td colSpan={names.length + 1}>
                    <Said mistakes={own} />
                  </td>
                </tr>
              )}
            </tbody>
          );
        })}
      </table>
    </Panel>
  );
}
