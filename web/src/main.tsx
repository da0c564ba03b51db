import { render } from "preact";
import "./state/offline";
import { App } from "./ui/App";
import { onShortcut } from "./ui/shortcuts";

render(<App />, document.getElementById("app") as HTMLElement);

addEventListener("keydown", onShortcut);
