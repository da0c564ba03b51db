// What someone who was sent a link sees beside the field.

import { Code, Unlink } from "lucide-preact";
import { linkRefusal, viewing } from "../state/address";
import { firstExample, switchTo } from "../state/project";
import { showCode } from "./show-code";

export function CodeButton() {
  if (!viewing.value || linkRefusal.value) return null;
  return (
    <button type="button" class="button outlined" onClick={() => showCode()}>
      <Code />
      Code
    </button>
  );
}

export function LinkRefusal() {
  return (
    <div class="link-refusal" role="alert">
      <Unlink />
      <strong>This link {linkRefusal.value}.</strong>
      <p>Ask for it again, or for a project file. Your own work is as you left it.</p>
      <button type="button" class="button outlined" onClick={() => switchTo(firstExample())}>
        See an example
      </button>
    </div>
  );
}
