import "./styles/base.css";
import "./styles/pieces.css";
import "./styles/buttons.css";
import "./styles/popups.css";
import "./styles/forms.css";
import { render } from "preact";
import { App } from "./App";
import { followLinks } from "./router";
import { applySettings } from "./settings";
import { guardTaps } from "./ui/taps";

guardTaps();
followLinks();
void applySettings().then(() => render(<App />, document.getElementById("app") ?? document.body));
