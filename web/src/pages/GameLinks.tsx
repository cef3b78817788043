import { t } from "../i18n";

const PAGES = ["rules", "pad", "print", "edit"];

/** A game's pages apart from its table. */
export function GameLinks({ game }: { game: string }) {
  return (
    <div class="links">
      {PAGES.map((page) => (
        <a key={page} href={`/${page}/${game}`}>
          {t(`ui.link.${page}`)}
        </a>
      ))}
    </div>
  );
}
