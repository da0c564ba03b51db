import { CircleX, Info, X } from "lucide-preact";
import { dismiss, toasts } from "../state/toasts";
import { IconButton } from "./controls";

export function Toasts() {
  return (
    <aside class="toasts" aria-label="Messages" aria-live="polite">
      {toasts.value.map(({ id, message, isError, action }) => (
        <div key={id} class="toast" role={isError ? "alert" : undefined}>
          {isError ? <CircleX class="error" /> : <Info />}
          <p>{message}</p>
          {action && (
            <button
              type="button"
              class="button"
              onClick={() => {
                dismiss(id);
                action.run();
              }}
            >
              {action.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />
        </div>
      ))}
    </aside>
  );
}
