import { memo } from "./memo";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  turn: "M19 4v5h-5M18.5 9A7.5 7.5 0 1019 14.5",
  flip: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  help: "M9 9a3 3 0 115 2.3c-1.2.9-2 1.4-2 2.7M12 17.5v.1M12 2a10 10 0 100 20 10 10 0 000-20",
  book: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20c0-7 13-7 13 0M16 4.5a3.3 3.3 0 010 6M18.5 15c2 1 3 2.5 3 5",
  bot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3M12 8V4M9 13v2M15 13v2",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6M8 14a3 3 0 100 6 3 3 0 000-6",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",

  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 100 6 3 3 0 000-6",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  away: "M3 3l18 18M2.5 9c1-1 2-1.6 3.5-2.3M11 5.5c4-.3 7.5 1 10.5 3.5M6 13c1.2-1 2.5-1.7 4-2M9.5 16.5c1.5-1 3.5-1 5 0M12 20v.1",
};

export type IconName = keyof typeof PATHS;

/** A line icon in the colour and size of the text around it. */
export const Icon = memo(({ name }: { name: IconName }) => {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
});
