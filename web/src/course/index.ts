// What the page downloads when the course is first wanted.

import "./layout.css";
import "./course.css";

export { Goals } from "./Goals";
export { LessonPanel } from "./LessonPanel";
export { lessonProject } from "./script";
