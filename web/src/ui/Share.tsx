import { useSignal } from "@preact/signals";
import { Check, Copy, Download, Link2, TriangleAlert } from "lucide-preact";
import type { Cut, Link } from "../engine/engine";
import { build } from "../state/session";
import { downloadProject, share } from "../state/sharing";

const CONTENTS: Record<Cut, (files: string) => string> = {
  files: (files) => `It holds ${files}, and opens on this frame.`,
  subs: (files) => `It holds just what this run uses of ${files}, and opens on this frame.`,
  decompiled: () => "It holds just what this run uses, without your names and comments, and opens on this frame.",
  compiled: () => "It holds just what this run uses, compiled, and opens on this frame.",
  broken: (files) => `It holds ${files}, where nothing plays yet.`,
};

const INSTEAD = "Send a project file instead.";

const withCommas = new Intl.NumberFormat("en");
const asList = new Intl.ListFormat("en");

export function Share() {
  const link = useSignal<Link>();
  const copied = useSignal(false);

  /** Where the browser refuses, the link is still there to be selected. */
  async function copy() {
    if (!link.value || !("address" in link.value)) return;
    copied.value = await navigator.clipboard?.writeText(link.value.address).then(
      () => true,
      () => false,
    );
  }

  async function onClick() {
    link.value = undefined;
    copied.value = false;
    link.value = await share();
    await copy();
  }

  return (
    <span class="menu-anchor">
      <button
        type="button"
        class="button accented"
        popovertarget="share"
        popovertargetaction="show"
        disabled={!build.value?.files.length}
        onClick={onClick}
      >
        <Link2 />
        <span class="wide-only">Share</span>
      </button>
      <div id="share" class="popover sheet" popover="auto" role="dialog" aria-label="Your link">
        <div role="status">
          {!link.value && <p class="hint">Making the link…</p>}
          {link.value && "refusal" in link.value && (
            <Warning text={`There is no link: ${link.value.refusal}. ${INSTEAD}`} />
          )}
          {link.value && "address" in link.value && <Made link={link.value} copied={copied.value} copy={copy} />}
        </div>
        <ProjectFileButton />
      </div>
    </span>
  );
}

function Made({ link, copied, copy }: { link: Extract<Link, { address: string }>; copied: boolean; copy: () => void }) {
  const { address, cut, files, chatLength } = link;
  const [length, most] = [address.length, chatLength].map(withCommas.format);
  return (
    <>
      <div class="link-row">
        <input readOnly aria-label="Link" value={address} onFocus={({ currentTarget }) => currentTarget.select()} />
        <button type="button" class="button accented" onClick={copy}>
          {copied ? <Check /> : <Copy />}
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
      <p class="hint">{CONTENTS[cut](asList.format(files))}</p>
      {build.value?.stale && <Warning text="The text has errors, so the link may not play what you see." />}
      {address.length > chatLength && (
        <Warning text={`At ${length} characters it is too long for a chat message of ${most}. ${INSTEAD}`} />
      )}
    </>
  );
}

function Warning({ text }: { text: string }) {
  return (
    <p class="notice">
      <TriangleAlert class="warning" />
      {text}
    </p>
  );
}

export function ProjectFileButton() {
  return (
    <button type="button" class="sheet-action" onClick={downloadProject}>
      <Download />
      <span>
        Project file <small>All of the open project, to keep or to send</small>
      </span>
    </button>
  );
}
