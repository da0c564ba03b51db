import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, List, Target } from "lucide-preact";
import { visitLesson } from "../state/address";
import { IconButton } from "../ui/controls";
import { Contents } from "./Contents";
import { LessonText, showTask } from "./LessonText";
import { type Lesson, lesson, lessons } from "./lessons";
import { isDone } from "./progress";

export function LessonPanel() {
  const open = lesson.value;
  return (
    <section class="lesson" aria-label="Lesson">
      {open ? <Reading key={open.name} open={open} /> : <Contents />}
    </section>
  );
}

function Reading({ open }: { open: Lesson }) {
  const showsContents = useSignal(false);
  const [previous, next] = [lessons[open.number - 2], lessons[open.number]];

  function toggleContents() {
    showsContents.value = !showsContents.value;
  }

  return (
    <>
      <div class="lesson-bar">
        <button type="button" class="button" aria-expanded={showsContents.value} onClick={toggleContents}>
          <List /> Contents
        </button>
        {!showsContents.value && (
          <button type="button" class="button" onClick={showTask}>
            <Target /> Task
          </button>
        )}
        <span class="lesson-number">
          {open.number} of {lessons.length}
        </span>
        <IconButton
          icon={ChevronLeft}
          label="Previous lesson"
          disabled={!previous}
          onClick={() => visitLesson(previous?.name)}
        />
        <IconButton icon={ChevronRight} label="Skip ahead" disabled={!next} onClick={() => visitLesson(next?.name)} />
        <div class="lesson-progress" aria-hidden="true">
          {lessons.map((each) => (
            <span key={each.name} data-done={isDone(each)} data-open={each === open} />
          ))}
        </div>
      </div>
      {showsContents.value && <Contents onStay={toggleContents} />}
      <LessonText open={open} hidden={showsContents.value} />
    </>
  );
}
