/** What `components`, `view.py` and `previews.py` send. */

import type { BoardProps, Offer as OfferOf } from "../contract";

export const WILD = 6;

export interface GemRow {
  name: string;
  count: number;
  /** For a complete decoration of 2, 3, 4 and 5 gems. */
  points: number[];
  unused: number;
}

export interface Components {
  rows: number;
  columns: number;
  ramps: string[];
  rounds: number;
  dice: number;
  farmer_dice: number[];
  egg: number[];
  gems: GemRow[];
  pink_penalty: number;
  options: { rerolls: number; fights: boolean; pink_penalty: string; incomplete: string };
}

export interface Decoration {
  gems: string[];
  points: number;
}

export interface Hen {
  square: string | null;
  /** These three are null while another seat's roll is hidden. */
  dice: number[] | null;
  locked: number[] | null;
  rerolls: number | null;
  stopped: boolean;
  total: number;
  place: number;
  card: string | null;
  used: boolean;
  egg: Decoration[];
  unused: string[];
  unused_points: number;
}

export type Mark = { farmer: number } | { seat: number; die: number };

export interface View {
  round: number;
  phase: string;
  turn: number | null;
  due: number | null;
  bag: Record<string, number>;
  feed: Record<string, string[]>;
  marks: Record<string, Mark>;
  offer: string[];
  hens: Hen[];
  rival: number | null;
  fight_roll: number | null;
  eating: { seat: number; gems: string[]; square: string | null } | null;
}

export interface Preview {
  kind: string;
  die?: number;
  card?: string;
  gem?: string;
  decoration?: number;
  rival?: number;
  square?: string;
  line?: string;
  old_line?: string;
  /** A walk: the directions asked for, the squares reached, and the hen that it could then push. */
  route?: string[];
  path?: string[];
  bumps?: string | null;
  eats?: string[];
  /** A push. */
  slides_to?: string;
  spaces?: number;
  feeds?: string[];
  points?: number;
  removes?: string[];
  /** Whose egg a fight's prize comes from. */
  owner?: number;
}

export type Offer = OfferOf<Preview>;
export type Props = BoardProps<Components, View, Preview>;
