import { capitalise, t } from "../../../i18n";
import { Button } from "../../../ui";
import { CubeIcon, Glazes } from "../art";
import type { Kind } from "../model";
import "./box.css";

export const kindName = (kind: Kind) => capitalise(t(`pyramid.colour.${kind}`));

interface Props<Name extends Kind> {
  kinds: readonly Name[];
  counts: Partial<Record<Name, number>>;
  most: number;
  onChange(kind: Name, count: number): void;
}

/** A cube of each kind, which a tap counts up, over its count. */
export function Cubes<Name extends Kind>({ kinds, counts, most, onChange }: Props<Name>) {
  return (
    <div class="pyramid-counters">
      <svg width="0" height="0" aria-hidden="true">
        <Glazes />
      </svg>
      {kinds.map((kind) => {
        const [what, count] = [kindName(kind), counts[kind] ?? 0];
        return (
          <div key={kind}>
            <button
              type="button"
              class="velvet"
              aria-label={t("box.longer", { what })}
              onClick={() => onChange(kind, Math.min(most, count + 1))}
            >
              <CubeIcon kind={kind} size={46} />
            </button>
            <span>
              <output aria-label={what}>{count}</output>
              <Button
                size="small"
                icon="minus"
                label={t("box.shorter", { what })}
                aria-disabled={count === 0}
                onClick={() => onChange(kind, Math.max(0, count - 1))}
              />
            </span>
          </div>
        );
      })}
    </div>
  );
}
