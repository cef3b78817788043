import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { playersHere } from "./players";
import "./names.css";

/** The names of this device's players, once they have come. */
export function useKnownNames(): string[] {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    playersHere().then(
      (players) => setNames(players.map(({ name }) => name).filter(Boolean)),
      () => {},
    );
  }, []);
  return names;
}

/** Gives a seat to one of them with a tap. */
export function KnownNames({ names, onPick }: { names: string[]; onPick(name: string): void }) {
  if (names.length === 0) return null;
  return (
    <div class="row known-names">
      {names.map((name) => (
        <Button key={name} size="small" onClick={() => onPick(name)}>
          {name}
        </Button>
      ))}
    </div>
  );
}
