import { capitalise, say, t } from "../i18n";
import type { Line } from "./contract";

/** How one player's total comes about. */
export function Sums({ lines, total }: { lines: Line[]; total: number | undefined }) {
  return (
    <table class="box-sums">
      <tbody>
        {lines.map(({ key, label, working, points }) => (
          <tr key={key}>
            <th scope="row">{capitalise(say(label))}</th>
            <td class="soft">{typeof working === "string" ? working : say(working)}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {t("paper.total")}
          </th>
          <td>{total ?? "–"}</td>
        </tr>
      </tfoot>
    </table>
  );
}
