import { render } from "preact";
import { applySettings } from "./settings";
import "./styles/base.css";
import "./styles/ui.css";
import { Announcer } from "./ui/announce";
import { ExplainHost } from "./ui/Explain";

void applySettings().then(() => {
  render(
    <>
      <ExplainHost />
      <Announcer />
    </>,
    document.getElementById("app") ?? document.body,
  );
});
