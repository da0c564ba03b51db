// CodeMirror writes its rules into a <style> element, which the content security policy forbids. A constructed sheet
// is allowed. The layer keeps it beneath the page's own rules, as the element would have been.

import { StyleModule } from "style-mod";
import "./editor.css";

const sheet = new CSSStyleSheet();
const mounted = new Set<StyleModule>();
document.adoptedStyleSheets.push(sheet);

StyleModule.mount = (_root, modules) => {
  const wanted = [modules].flat();
  if (wanted.every((module) => mounted.has(module))) return;
  // Later ones take precedence.
  for (const module of wanted) mounted.delete(module);
  for (const module of wanted) mounted.add(module);
  sheet.replaceSync(`@layer { ${[...mounted].map((module) => module.getRules()).join("\n")} }`);
};
