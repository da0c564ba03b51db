import { fromBundle, switchTo } from "./project";
import { engine } from "./session";
import { toast } from "./toasts";

/** Opens each project file as a project of its own, and answers with the other files. */
export async function openProjectFiles<Picked extends File>(picked: Picked[]) {
  const others = [];
  for (const file of picked) {
    const unpacked = await engine.value.call("openProjectFile", file.name, file);
    if (!unpacked) others.push(file);
    else if ("refusal" in unpacked) toast(`${file.name} ${unpacked.refusal}.`, { isError: true });
    else switchTo(fromBundle(unpacked.bundle));
  }
  return others;
}
