/** The rules of `gemtable/core/text.py`, which turn a message into words. */

export type Value = string | number | Message | readonly Value[];
export type Values = Readonly<Record<string, Value>>;

/** A sentence or a word that has no language yet. */
export interface Message {
  key: string;
  values?: Values;
}

export type Catalogue = Record<string, string>;

/** The text of a message from the first catalogue that has it, with `names` for the seats. */
export function render(
  message: Message,
  catalogues: readonly Catalogue[],
  names: readonly string[] = [],
): string {
  const values = message.values ?? {};

  function words(value: Value, isSeat: boolean): string {
    if (typeof value === "number" && isSeat) {
      return names[value] ?? render({ key: "core.seat", values: { number: value } }, catalogues);
    }
    if (typeof value !== "object") return String(value);
    if ("key" in value) return render(value, catalogues, names);
    return value.map((item) => words(item, isSeat)).join(", ");
  }

  return template(message, catalogues).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (value === undefined) return placeholder;
    return words(value, name === "seat" || name.endsWith("_seat"));
  });
}

function template({ key, values }: Message, catalogues: readonly Catalogue[]): string {
  for (const entries of catalogues) {
    const found = (values?.count === 1 ? entries[`${key}.one`] : undefined) ?? entries[key];
    if (typeof found === "string") return found;
  }
  return key;
}

/** Refusals are written as clauses; shown alone, they start with a capital, but a square keeps its name. */
export function capitalise(text: string): string {
  return /^[a-z]\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
