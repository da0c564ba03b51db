import { useSignal } from "@preact/signals";
import { Check, Copy, Link2, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useCopying } from "./copying";
import { withCommas } from "./numbers";

interface MadeLink {
  address: string;
  chatLength: number;
}

interface ShareMenuProps<Made> {
  disabled: boolean;
  make: () => Promise<Made | { refusal: string }>;
  describe: (link: Made) => ComponentChildren;
  /** What to do when a link will not serve. */
  instead: string;
  children?: ComponentChildren;
}

/** The Share button, and the link that it makes and copies. */
export function ShareMenu<Made extends MadeLink>({
  disabled,
  make,
  describe,
  instead,
  children,
}: ShareMenuProps<Made>) {
  const link = useSignal<Made | { refusal: string }>();
  const { copied, copy } = useCopying();

  async function onClick() {
    link.value = undefined;
    copied.value = false;
    const made = await make();
    link.value = made;
    if ("address" in made) copy(made.address);
  }

  function outcome(made: Made | { refusal: string }) {
    if ("refusal" in made) return <Warning text={`There is no link: ${made.refusal}. ${instead}`} />;
    const { address, chatLength } = made;
    const [length, most] = [address.length, chatLength].map(withCommas);
    return (
      <>
        <div class="link-row">
          <input
            class="text-box"
            readOnly
            aria-label="Link"
            value={address}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <button type="button" class="button accented" onClick={() => copy(address)}>
            {copied.value ? <Check /> : <Copy />}
            {copied.value ? "Copied" : "Copy"}
          </button>
        </div>
        {describe(made)}
        {address.length > chatLength && (
          <Warning text={`At ${length} characters it is too long for a chat message of ${most}. ${instead}`} />
        )}
      </>
    );
  }

  return (
    <span class="menu-anchor">
      <button
        type="button"
        class="button accented words-if-wide"
        popovertarget="share"
        popovertargetaction="show"
        disabled={disabled}
        onClick={onClick}
      >
        <Link2 />
        Share
      </button>
      <div id="share" class="popover sheet" popover="auto" role="dialog" aria-label="Your link">
        <div role="status">{link.value ? outcome(link.value) : <p class="hint">Making the link…</p>}</div>
        {children}
      </div>
    </span>
  );
}

export function Warning({ text }: { text: string }) {
  return (
    <p class="notice">
      <TriangleAlert class="warning" />
      {text}
    </p>
  );
}
