import { signal, useSignal } from "@preact/signals";
import { status } from "../state/session";
import { loop } from "../state/timeline";
import { Labelled, Select } from "../ui/controls";
import { cancelExport, progress, startExport } from "./job";
import type { Format } from "./worker";

const FORMATS: Record<Format, { label: string; width: number; carriesSource?: true }> = {
  still: { label: "PNG of a frame", width: 768, carriesSource: true },
  exposure: { label: "Long exposure", width: 768, carriesSource: true },
  gif: { label: "GIF", width: 384, carriesSource: true },
  mp4: { label: "MP4 video", width: 768 },
  webm: { label: "WebM video", width: 768 },
};
const WIDTHS = [384, 768, 1152, 1536];
/** Four seconds, which keeps the GIF of a dense card under the 10 MB that chat programs take. */
const USUAL_FRAMES = 240;

const format = signal<Format>("still");
const chosenWidth = signal<number>();

export function PictureForm() {
  const shown = status.peek()?.shown?.frame ?? 0;
  const [from, to] = loop.peek() ?? [shown, shown + USUAL_FRAMES];
  const [frame, first, last] = [useSignal(String(shown)), useSignal(String(from)), useSignal(String(to))];
  const isStill = format.value === "still";
  // It is asked anew each time, since it gives away more than a picture seems to.
  const includesSource = useSignal(false);
  const { width: usualWidth, carriesSource } = FORMATS[format.value];
  const width = chosenWidth.value ?? usualWidth;
  const isBusy = progress.value !== undefined;

  function onSubmit(event: Event) {
    event.preventDefault();
    if (isBusy) return cancelExport();
    const range = { first: Number((isStill ? frame : first).value), last: Number(last.value) };
    startExport({ format: format.value, ...range, width, includesSource: includesSource.value });
  }

  return (
    <form class="picture-form" onSubmit={onSubmit} noValidate={isBusy}>
      <Select label="Format" value={format.value} onChange={(value) => (format.value = value as Format)}>
        {Object.entries(FORMATS).map(([value, { label }]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
      <Select label="Width" value={width} onChange={(value) => (chosenWidth.value = Number(value))}>
        {WIDTHS.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </Select>
      <div class="frames">
        <FrameInput label={isStill ? "At frame" : "From frame"} text={isStill ? frame : first} />
        {!isStill && <FrameInput label="To frame" text={last} />}
      </div>
      {isBusy ? (
        <progress aria-label="Export progress" value={progress.value || undefined} />
      ) : (
        <label class="check" title="Whoever drops the picture on this page gets all of the project's files">
          <input
            type="checkbox"
            disabled={!carriesSource}
            checked={includesSource.value && carriesSource === true}
            onChange={({ currentTarget }) => (includesSource.value = currentTarget.checked)}
          />
          Include source
        </label>
      )}
      <button type="submit" class={isBusy ? "button outlined" : "button accented"}>
        {isBusy ? "Cancel" : "Save"}
      </button>
    </form>
  );
}

function FrameInput({ label, text }: { label: string; text: { value: string } }) {
  return (
    <Labelled label={label}>
      <input
        type="number"
        required
        min={0}
        max={2 ** 31}
        value={text.value}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
    </Labelled>
  );
}
