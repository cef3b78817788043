/** An edition's data. */

export interface GemRow {
  count: number;
  /** Pink has `penalty` in its place. */
  points?: number[];
  penalty?: number;
  unused: number;
}

export interface Edition {
  rounds: number;
  dice: number;
  egg: number[];
  powers: string[];
  garden: { rows: number; columns: number; capacity: number; ramps: string[] };
  farmer: { track: number[]; start: number[] };
  gems: Record<string, GemRow>;
}

export const SIZES = { low: 2, high: 5 };
export const MOST_DECORATIONS = 12;
