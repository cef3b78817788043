/** Lays any set of decorations out as bands across an egg, the widest near the middle. */

export const SOCKET = 38;
export const PITCH = 43;
/** The room at each end of a band, for its number and its points. */
export const CAP = 21;

export interface Band {
  decoration: number;
  size: number;
  y: number;
  width: number;
}

export interface EggShape {
  bands: Band[];
  outline: string;
  viewBox: string;
}

const SLENDER = 0.8;
const WAIST = 0.1;

export function eggShape(sizes: number[]): EggShape {
  const rising = sizes.map((size, decoration) => ({ size, decoration }));
  rising.sort((a, b) => a.size - b.size);
  const upper = rising.filter((_, index) => index % 2 === 0);
  const lower = rising.filter((_, index) => index % 2 === 1).reverse();
  const bands = [...upper, ...lower].map((band, row) => ({
    ...band,
    y: (row - (sizes.length - 1) / 2) * PITCH + 8,
    width: band.size * SOCKET + 2 * CAP,
  }));
  const needed = bands.map(({ y, width }) => Math.hypot(width / 2 / SLENDER, Math.abs(y - 8) + 16));
  const tall = Math.max(...needed) + 13;
  const [wide, waist] = [tall * SLENDER, tall * WAIST];
  const outline = `M0 ${-tall}C${wide * 0.58} ${-tall} ${wide} ${-tall * 0.42} ${wide} ${waist}
    C${wide} ${tall * 0.66} ${wide * 0.58} ${tall} 0 ${tall}
    C${-wide * 0.58} ${tall} ${-wide} ${tall * 0.66} ${-wide} ${waist}
    C${-wide} ${-tall * 0.42} ${-wide * 0.58} ${-tall} 0 ${-tall}z`;
  return { bands, outline, viewBox: `${-wide - 5} ${-tall - 5} ${2 * wide + 10} ${2 * tall + 10}` };
}
