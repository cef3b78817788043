import { get } from "../api/http";
import type { TableList, TableSummary } from "../api/schema";

/** The visitor's own games of this kind that are still to be finished, the last played first. */
export async function unfinished(game: string): Promise<TableSummary[]> {
  const { tables } = await get<TableList>("/api/tables?unfinished=1");
  return tables.filter((table) => table.game === game && table.mine.length > 0);
}
