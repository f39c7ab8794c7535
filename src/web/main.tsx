import { render } from "preact";
import { App } from "./app.js";
import { keepFocus } from "./input/focus.js";
import { guardTaps } from "./input/tap-guard.js";

guardTaps();
keepFocus();
render(<App />, document.body);
