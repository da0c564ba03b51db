import { useEffect, useRef } from "preact/hooks";
import { goToEditor } from "../ui/show-code";
import { colourCode } from "./colour";
import type { Lesson } from "./lessons";
import { Markdown } from "./Markdown";
import { replaceScript } from "./script";

/** Unfolds the next hint. After the last it leads to the solution, but leaves that folded. */
export function askForHint() {
  const hint = document.querySelector<HTMLDetailsElement>(".lesson-hint:not([open])");
  if (hint) hint.open = true;
  const shown = hint ?? document.querySelector(".lesson-help > :last-child");
  shown?.querySelector("summary")?.focus({ preventScroll: true });
  shown?.scrollIntoView({ block: "center" });
}

export function showTask() {
  document.querySelector(".lesson-task")?.scrollIntoView({ block: "center" });
}

export function LessonText({ open, hidden }: { open: Lesson; hidden: boolean }) {
  const article = useRef<HTMLElement>(null);
  const hints = open.sections.filter(({ heading }) => heading === "Hint");

  useEffect(() => {
    const root = article.current as HTMLElement;
    root.querySelectorAll("code.language-ecl").forEach(colourCode);
    // Looking something up must not take the lesson away.
    for (const link of root.querySelectorAll("a")) link.target = "_blank";
    // The button that led here may be gone, and on a phone it was far down the page.
    root.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, []);

  return (
    <article class="lesson-text" ref={article} hidden={hidden}>
      <h2 tabIndex={-1}>{open.title}</h2>
      <Markdown html={open.html} />
      {open.sections
        .filter((section) => !hints.includes(section))
        .map(({ heading, html }) => (
          <div key={heading} class={heading === "Task" ? "lesson-task" : undefined}>
            <h3>{heading}</h3>
            <Markdown html={html} />
          </div>
        ))}
      {/* The editor is some thirty Tab stops away, and on a phone a screen or two. */}
      <button type="button" class="button outlined to-code" onClick={goToEditor}>
        Go to the code
      </button>
      <div class="lesson-help">
        {hints.map(({ html }, index) => (
          <details key={html} class="lesson-hint">
            <summary>{hints.length > 1 ? `Hint ${index + 1}` : "Hint"}</summary>
            <Markdown html={html} />
          </details>
        ))}
        <details>
          <summary>A solution</summary>
          <div class="prose">
            <button
              type="button"
              class="button outlined"
              onClick={() => replaceScript(open, open.solution, "The solution is in the editor.")}
            >
              Put it in the editor
            </button>
            <pre>
              <code class="language-ecl">{open.solution}</code>
            </pre>
          </div>
        </details>
      </div>
    </article>
  );
}
