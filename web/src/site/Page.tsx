// The frame of every page but the playground.

import type { ComponentChildren } from "preact";
import { Brand } from "./Brand";
import { Navigation, type PageId } from "./Navigation";
import { PreviewsToggle } from "./Preview";
import { ThemeToggle } from "./ThemeToggle";

interface PageProps {
  current?: PageId;
  /** The page's own controls, for the header. */
  tools?: ComponentChildren;
  /** Whether it has previews, and so needs a way to stop them. */
  previews?: boolean;
  children: ComponentChildren;
}

export function Page({ current, tools, previews, children }: PageProps) {
  return (
    <>
      <header class="header site-header">
        <a class="brand" href="./">
          <Brand />
        </a>
        <Navigation current={current} />
        <span class="spacer" />
        {previews && <PreviewsToggle />}
        <ThemeToggle />
        {tools}
      </header>
      {children}
    </>
  );
}
