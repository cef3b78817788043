import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { Refusal, reasonOf } from "./api/http";
import { Follower } from "./club/Follower";
import { following, isFollowing } from "./club/following";
import { Trouble } from "./pages/Page";
import { here, loading, match, visit } from "./router";
import { ROUTES } from "./routes";
import { Announcer } from "./ui/announce";
import { ExplainHost } from "./ui/Explain";

async function load(path: string, key: number): Promise<VNode> {
  try {
    for (const [pattern, loadPage] of Object.entries(ROUTES)) {
      const params = match(pattern, path);
      if (!params) continue;
      const page = await loadPage();
      const prepared = await page.prepare?.(params);
      return <page.default key={key} {...params} {...(prepared as object)} />;
    }
    throw new Refusal({ key: "ui.error.no_page" });
  } catch (error) {
    return <Trouble key={key} reason={reasonOf(error)} />;
  }
}

export function App() {
  const [page, setPage] = useState<VNode | null>(null);
  const [crash, recover] = useErrorBoundary((error) => console.error(error));
  const current = visit.value;

  useLayoutEffect(() => {
    loading.value = true;
    void load(here().pathname, current).then((loaded) => {
      if (visit.peek() !== current) return;
      loading.value = false;
      recover();
      setPage(loaded);
    });
  }, [current]);

  useLayoutEffect(() => {
    if (current === 0) return;
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [page]);

  return (
    <>
      {crash ? <Trouble reason={{ key: "ui.error.crash" }} /> : page}
      {loading.value && <div class="loading" />}
      {following.value && isFollowing() && (
        <Follower key={following.value.id} id={following.value.id} />
      )}
      <ExplainHost />
      <Announcer />
    </>
  );
}
