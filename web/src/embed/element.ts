// <ecl-player>. It draws on the CPU and on the page's own thread: browsers ration GL contexts, and refuse a worker
// whose script is on another origin.

import { Pattern } from "../../generated/library";
import { openProject, wholeNumber } from "../api/library";
import { type Turn, wake } from "./clock";
import { Face } from "./face";
import { inputOf, playgroundOf, SOURCE_ATTRIBUTES, settingsOf } from "./source";

/** Frame 0 is an empty field, so a player that opens paused shows this one. */
const STILL_FRAME = 300;
const WIDEST_PICTURE = 960;
/** A picture that takes longer is drawn over several turns, so that the host goes on answering. */
const LONGEST_DRAWING_MS = 40;

export class EclPlayer extends HTMLElement {
  static observedAttributes = ["paused", ...SOURCE_ATTRIBUTES];

  readonly #face = new Face(this);
  #pattern?: Pattern;
  /** Stands for the load that is under way or done. There is none until the element comes into view. */
  #load?: object;
  #inView = false;
  #width = 0;
  /** The picture that is on the canvas or on its way there, unless that needs drawing again. */
  #picture?: { frame: number; isFinished: boolean };

  readonly #view = new IntersectionObserver((entries) => {
    this.#inView = entries.at(-1)?.isIntersecting ?? false;
    wake(this.#turn);
  });
  readonly #size = new ResizeObserver(() => {
    this.#width = Math.min(Math.round(this.clientWidth * devicePixelRatio), WIDEST_PICTURE);
    this.#picture = undefined;
    wake(this.#turn);
  });
  readonly #content = new MutationObserver(() => this.#unload());

  constructor() {
    super();
    this.#face.showPaused(false);
    this.#face.button.onclick = () => this.toggleAttribute("paused");
  }

  get paused() {
    return this.hasAttribute("paused");
  }

  set paused(paused: boolean) {
    this.toggleAttribute("paused", paused);
  }

  /** The frame that the run has come to. */
  get currentFrame(): number {
    return this.#pattern?.frame ?? 0;
  }

  connectedCallback() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.paused = true;
    this.#view.observe(this);
    this.#size.observe(this);
    this.#content.observe(this, { childList: true, characterData: true, subtree: true });
  }

  disconnectedCallback() {
    for (const observer of [this.#view, this.#size, this.#content]) observer.disconnect();
    this.#inView = false;
    this.#unload();
  }

  attributeChangedCallback(name: string) {
    if (name !== "paused") return this.#unload();
    this.#face.showPaused(this.paused);
    wake(this.#turn);
  }

  #unload() {
    this.#pattern?.free();
    this.#pattern = this.#load = this.#picture = undefined;
    wake(this.#turn);
  }

  async #open(load: object) {
    try {
      this.#face.showLink();
      const given = this.getAttribute("frame");
      const frame = given === null ? undefined : wholeNumber("the frame", Number(given));
      const input = await inputOf(this);
      const project = await openProject(input, settingsOf(this));
      if (load !== this.#load) return project.free();

      this.#pattern = new Pattern(project);
      this.#pattern.seek(frame ?? (this.#pattern.sharedFrame || (this.paused ? STILL_FRAME : 0)));
      this.#face.showMessage("");
      this.#face.showLink(playgroundOf(input, this));
      wake(this.#turn);
    } catch (error) {
      if (load === this.#load) this.#fail((error as Error).message);
    }
  }

  #fail(message: string) {
    this.#face.showMessage(`This pattern cannot play: ${message}`);
    this.dispatchEvent(new ErrorEvent("error", { message }));
  }

  readonly #turn: Turn = (elapsedMs, budgetMs) => {
    if (!this.#inView || this.#width === 0) return false;
    if (!this.#load) {
      this.#load = {};
      this.#open(this.#load);
    }
    try {
      return this.#pattern !== undefined && this.#play(this.#pattern, elapsedMs, budgetMs);
    } catch (trap) {
      // It was stopped halfway through a call, and cannot even be freed.
      this.#pattern = undefined;
      this.#fail((trap as Error).message);
      return false;
    }
  };

  #play(pattern: Pattern, elapsedMs: number, budgetMs: number) {
    if (this.#picture?.isFinished !== false) {
      if (!pattern.catchUp(budgetMs)) return true;
      if (!this.paused) pattern.play(elapsedMs, budgetMs);
    }
    const { frame, error } = pattern;
    if (frame !== this.#picture?.frame) {
      pattern.beginPicture(this.#width);
      this.#picture = { frame, isFinished: false };
    }
    if (!this.#picture.isFinished) {
      if (!pattern.continuePicture(LONGEST_DRAWING_MS)) return true;
      this.#picture.isFinished = true;
      const pixels = pattern.pixels() as Uint8ClampedArray<ArrayBuffer>;
      this.#face.showPicture(new ImageData(pixels, this.#width), pattern.caption);
      if (error) this.#fail(error);
    }
    return !this.paused && !error;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "ecl-player": EclPlayer;
  }
}

// Each pasted snippet brings a script tag, and they may name different hosts.
if (!customElements.get("ecl-player")) customElements.define("ecl-player", EclPlayer);
