import { type LucideIcon, Menu } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { opensElsewhere } from "../ui/clicks";
import { IconButton } from "../ui/controls";

const PAGES = [
  { id: "playground", name: "Playground", address: "./" },
  { id: "gallery", name: "Gallery", address: "gallery.html" },
  { id: "learn", name: "Learn", address: "./?lesson" },
  { id: "reference", name: "Reference", address: "reference.html" },
] as const;

export type PageId = (typeof PAGES)[number]["id"];

interface NavigationProps {
  current?: PageId;
  /** It shares its row with many controls, and folds into a menu sooner. */
  crowded?: boolean;
  /** Takes the place of loading the page anew. */
  onLearn?: () => void;
  /** The items of controls that a phone's header has no room for. */
  children?: ComponentChildren;
}

const closeMenu = () => document.getElementById("pages")?.hidePopover();

export function Navigation({ current, crowded = false, onLearn, children }: NavigationProps) {
  function learnInPlace(click: MouseEvent) {
    if (!onLearn || opensElsewhere(click)) return;
    click.preventDefault();
    closeMenu();
    onLearn();
  }

  return (
    <nav class="navigation" aria-label="Site" data-crowded={crowded}>
      <IconButton icon={Menu} label="Menu" popovertarget="pages" />
      <ul id="pages" popover="auto">
        {PAGES.map(({ id, name, address }) => (
          <li key={id}>
            <a
              class="button"
              href={address}
              aria-current={id === current ? "page" : undefined}
              onClick={id === "learn" ? learnInPlace : undefined}
            >
              {name}
            </a>
          </li>
        ))}
        {children}
      </ul>
    </nav>
  );
}

export function MenuItem({ icon: Icon, label, onClick }: { icon: LucideIcon; label: string; onClick: () => void }) {
  function choose() {
    closeMenu();
    onClick();
  }
  return (
    <li class="menu-item">
      <button type="button" class="button" onClick={choose}>
        <Icon /> {label}
      </button>
    </li>
  );
}
