import { useEffect, useState } from "preact/hooks";
import { post } from "../api/http";
import { type Message, say } from "../i18n";
import { loadWordsFor } from "../i18n/words";
import type { Form } from "./form";
import { settled } from "./options";

/** Says what the expert bot judges by at this table. */
export function ExpertWeights({ form: { info, seats, edition, options } }: { form: Form }) {
  const players = seats.length;
  const query = { players, edition, options: settled(info.options, options, players) };
  const [said, setSaid] = useState<Message>();
  useEffect(() => {
    let wanted = true;
    async function ask() {
      const answer = await post<{ said: Message }>(`/api/games/${info.name}/weights`, query);
      await loadWordsFor([answer.said]);
      if (wanted) setSaid(answer.said);
    }
    // Start says what is wrong with the form.
    ask().catch(() => wanted && setSaid(undefined));
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(query)]);
  return said ? <p class="soft">{say(said)}</p> : null;
}
