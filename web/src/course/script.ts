// A lesson's script. It is a project like any other, saved under the lesson's name once it is edited.

import { lessonLineage } from "../state/lesson";
import { recall } from "../state/library";
import { opensPlaying } from "../state/preferences";
import { type Moment, newProject, type Project, project } from "../state/project";
import { playing } from "../state/session";
import { toast } from "../state/toasts";
import { type Lesson, lesson, lessonNamed, lessons } from "./lessons";
import { lastLesson } from "./progress";

/** A lesson that opens paused has something on the field by this frame. */
const STILL_FRAME = 70;

const fileNameOf = ({ name }: Lesson) => `${name}.tecl`;

/** With no name, that of the lesson that was last open. */
export async function lessonProject(name: string) {
  const named = lessonNamed(name);
  if (name && !named) toast(`There is no lesson called ${name}.`, { isError: true });
  const wanted = named ?? lessonNamed(lastLesson.peek()) ?? lessons[0];
  return (await recall({ lineage: lessonLineage(wanted.name) })) ?? startingProject(wanted);
}

function startingProject(wanted: Lesson): Project {
  const { game, loop, grid, damage = 0, project: title = `Lesson: ${wanted.title}` } = wanted.front;
  const moment: Moment = {
    view: { frame: opensPlaying ? 0 : STILL_FRAME, loop: loop ? [0, loop] : undefined, grid },
    recording: { bossDamage: damage, moves: [], phaseEnds: [] },
  };
  const files = [{ name: fileNameOf(wanted), content: wanted.start }];
  return { ...newProject(title, files, { game, difficulty: "normal" }), lesson: wanted.name, moment };
}

/** Puts `text` in the editor, and offers the way back. */
export function replaceScript(open: Lesson, text: string, message: string) {
  const { id, files: before, setup } = project.peek();
  const name = fileNameOf(open);
  const files = [{ name, content: text }, ...before.filter((file) => file.name !== name)];
  project.value = {
    ...project.peek(),
    files,
    edited: true,
    setup: { ...setup, game: open.front.game, entry: undefined },
  };

  function undo() {
    if (project.peek().id === id) project.value = { ...project.peek(), files: before };
    else toast(`Go back to ${open.title}, and undo it in the editor.`);
  }
  toast(message, { action: { label: "Undo", run: undo } });
}

lesson.subscribe((open) => {
  if (open) playing.value = opensPlaying;
});
