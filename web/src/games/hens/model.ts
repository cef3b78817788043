/** What the engine sends. */

import type { Hens } from "../../api/schema";
import type { BoardProps, Offer as OfferOf } from "../contract";

export const WILD = 6;

export type Components = Hens.Components;
export type View = Hens.View;
export type Preview = Hens.Preview;
export type Hen = Hens.Hen;
export type Decoration = Hens.Decoration;
export type Mark = View["marks"][string];
export type Offer = OfferOf<Preview>;
export type Props = BoardProps<Components, View, Preview>;
