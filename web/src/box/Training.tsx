/** A short training of the expert on a draft. */

import { useEffect } from "preact/hooks";
import type { Json } from "../games/contract";
import { type Message, say, t } from "../i18n";
import { loadWords } from "../i18n/words";
import { LongJob } from "./LongJob";

interface Props {
  game: string;
  edition: Json;
  options: Json;
  onClose(): void;
}

export function Training({ game, edition, options, onClose }: Props) {
  useEffect(() => void loadWords("core", "learning"), []);
  return (
    <LongJob<{ said: Message[] }>
      title={t("box.train")}
      doing={t("box.train.playing")}
      path={`/api/box/${game}/train`}
      question={{ edition, options }}
      onClose={onClose}
    >
      {({ said }) => (
        <>
          {said.map((line, n) => (
            <p key={n}>{say(line)}</p>
          ))}
          <p class="soft">{t("box.train.again")}</p>
        </>
      )}
    </LongJob>
  );
}
