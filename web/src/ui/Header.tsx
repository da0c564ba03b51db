import { Brand } from "../site/Brand";
import { Navigation } from "../site/Navigation";
import { ThemeItem, ThemeToggle } from "../site/ThemeToggle";
import { viewing, visitLesson } from "../state/address";
import { openFiles } from "../state/files";
import { openLesson } from "../state/project";
import { ExampleSelect } from "./ExampleSelect";
import { Export } from "./Export";
import { FilePicker } from "./FilePicker";
import { Help, HelpItem } from "./Help";
import { Projects } from "./Projects";
import { Share } from "./Share";
import { goToEditor } from "./show-code";
import { CodeButton } from "./Viewer";

export function Header() {
  return (
    <header class="header" data-viewing={viewing.value}>
      <button type="button" class="button filled skip" onClick={goToEditor}>
        Skip to the editor
      </button>
      <h1 class="brand">
        <Brand />
      </h1>
      <Navigation current={openLesson.value ? "learn" : "playground"} crowded onLearn={visitLesson}>
        <ThemeItem />
        <HelpItem />
      </Navigation>
      <ExampleSelect />
      <FilePicker onPick={openFiles} />
      <Projects />
      <Export />
      <span class="spacer" />
      <ThemeToggle />
      <Help load={() => import("../help/playground")} />
      <CodeButton />
      <Share />
    </header>
  );
}
