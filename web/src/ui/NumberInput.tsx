import { useState } from "preact/hooks";
import { t } from "../i18n";
import { explain } from "./Explain";

interface Props {
  value: number;
  low: number;
  high: number;
  onChange(value: number): void;
  class: string;
  id?: string;
  disabled?: boolean;
  "aria-label"?: string;
  "aria-describedby"?: string;
}

/**
 * A bare box for a whole number. What is being typed is kept, also if the page renders meanwhile.
 * A number that does not fit is refused in words, and never rounded or moved into range.
 */
export function NumberInput({ value, low, high, onChange, ...rest }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      {...rest}
      type="number"
      inputMode={low < 0 ? undefined : "numeric"}
      min={low}
      max={high}
      value={typed ?? value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={() => setTyped(null)}
      onChange={({ currentTarget: box }) => {
        const number = box.valueAsNumber;
        setTyped(null);
        if (Number.isInteger(number) && low <= number && number <= high) onChange(number);
        else explain(box, { text: t("ui.number.refused", { typed: box.value, value, low, high }) });
      }}
    />
  );
}
