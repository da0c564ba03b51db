import { render } from "preact";
import { hasEdits } from "./state/project";
import { App } from "./ui/App";
import { onShortcut } from "./ui/shortcuts";

render(<App />, document.getElementById("app") as HTMLElement);

addEventListener("keydown", onShortcut);
addEventListener("beforeunload", (event) => {
  if (hasEdits.value) event.preventDefault();
});
