import { computed } from "@preact/signals";
import { remembered } from "./preferences";
import { openLesson } from "./project";

export const USUAL_EDITOR_SHARE = 46;

const alone = remembered("editorShare", USUAL_EDITOR_SHARE);
const besideLesson = remembered("lessonEditorShare", 54);

/** The signal that holds the editor's share of the width, in percent. A lesson leaves less to share, and has its own. */
export const editorShare = computed(() => (openLesson.value ? besideLesson : alone));

export function uncollapseEditor() {
  editorShare.value.value ||= USUAL_EDITOR_SHARE;
}
