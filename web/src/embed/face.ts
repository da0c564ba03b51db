// What is inside an element. It is built without markup, which a host's content security policy may forbid.

import css from "./face.css?inline";

const styles = new CSSStyleSheet();
styles.replaceSync(css);

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]> = {}) {
  return Object.assign(document.createElement(tag), properties);
}

export class Face {
  readonly button = make("button", { type: "button" });
  readonly #canvas = make("canvas", { role: "img", ariaLabel: "Bullet pattern" });
  readonly #caption = make("span");
  readonly #link = make("a", { target: "_blank", rel: "noopener", textContent: "Open in eclplay", hidden: true });
  readonly #message = make("p", { role: "status" });

  constructor(host: HTMLElement) {
    const bar = make("div");
    bar.append(this.button, this.#caption, this.#link);
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.append(this.#canvas, this.#message, bar);
  }

  showPicture(picture: ImageData, caption: string) {
    const { width, height } = picture;
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    this.#canvas.getContext("2d")?.putImageData(picture, 0, 0);
    if (this.#caption.textContent !== caption) this.#caption.textContent = caption;
  }

  showPaused(paused: boolean) {
    this.button.ariaLabel = paused ? "Play" : "Pause";
    this.button.classList.toggle("paused", paused);
  }

  showLink(href?: string) {
    Object.assign(this.#link, { href: href ?? "", hidden: !href });
  }

  showMessage(message: string) {
    this.#message.textContent = message;
  }
}
