// An engine's lesson, which sets its script beside the ECL that does the same.

import { useComputed } from "@preact/signals";
import { ArrowDown, ArrowUpRight } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Markdown } from "../course/Markdown";
import { colourWith } from "../course/tokens";
import { scriptLink } from "../site/links";
import { Preview, PreviewsToggle } from "../site/Preview";
import { ask } from "./machine";
import { engine } from "./session";

interface Front {
  /** Its place among the engines, and its name there. */
  order: number;
  tab: string;
  /** What the ECL's picture shows. */
  picture: string;
}

const TEXTS = import.meta.glob<MarkdownDocument<Front>>("../../../lessons/engines/*/lesson.md", {
  import: "default",
  eager: true,
});
const ECL = import.meta.glob<string>("../../../lessons/engines/*/same.tecl", {
  query: "?raw",
  import: "default",
  eager: true,
});

const LESSONS = Object.entries(TEXTS)
  .map(([path, text]) => ({ ...text, name: path.split("/").at(-2), ecl: ECL[path.replace("lesson.md", "same.tecl")] }))
  .sort((one, other) => one.front.order - other.front.order);

const useLesson = () => useComputed(() => LESSONS.find(({ name }) => name === engine.value?.name)).value;

function toLesson() {
  const article = document.getElementById("lesson");
  // Focus alone would go to the middle of it.
  article?.focus({ preventScroll: true });
  article?.scrollIntoView();
}

export function Introduction() {
  const lesson = useLesson();
  return (
    <div class="introduction">
      <nav aria-label="Other engines">
        {LESSONS.map(({ name, front }) => (
          <a
            key={name}
            class="button"
            href={`?engine=${name}`}
            aria-current={name === lesson?.name ? "page" : undefined}
          >
            {front.tab}
          </a>
        ))}
      </nav>
      <h1>{lesson?.title ?? "Other engines"}</h1>
      <Markdown html={lesson?.html ?? ""} />
      <button type="button" class="button outlined" onClick={toLesson}>
        <ArrowDown /> Lesson
      </button>
    </div>
  );
}

/** The assemblers' lexer tells comments, numbers and texts in ECL too. */
const colour = (block: Element) => colourWith((text) => ask((api) => api.highlight(text)), block);

export function Lesson() {
  const lesson = useLesson();
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    if (lesson) article.current?.querySelectorAll("pre > code").forEach(colour);
  }, [lesson]);
  if (!lesson) return null;

  const { sections, title, front, ecl = "" } = lesson;
  return (
    <article
      id="lesson"
      class="engine-lesson"
      ref={article}
      tabIndex={-1}
      aria-label="Lesson"
      style={{ "--engine": `"${front.tab}"` }}
    >
      {sections.map(({ heading, html }) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <Markdown html={html} />
        </section>
      ))}
      <section>
        <h2>The same in ECL</h2>
        <div class="same prose">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <pre tabIndex={0}>
            <code>{ecl}</code>
          </pre>
          <div>
            <Preview source={ecl} label={front.picture} still={400} />
            <p>
              <PreviewsToggle />
              <a class="button outlined" href={scriptLink({ source: ecl, title })}>
                Open in the playground <ArrowUpRight />
              </a>
            </p>
          </div>
        </div>
      </section>
    </article>
  );
}
