import { SquarePen } from "lucide-preact";
import type { ReferenceEntry, Demonstration as Shown } from "../../generated/guide";
import { scriptLink } from "../site/links";
import { Preview } from "../site/Preview";

interface DemonstrationProps {
  demonstration: Shown;
  game: string;
  entry: ReferenceEntry;
}

export function Demonstration({ demonstration: { source, pieces, from, until }, game, entry }: DemonstrationProps) {
  const { title, names } = entry;
  return (
    <>
      <div class="playing">
        <Preview
          label={`Demonstration of ${title}`}
          source={source}
          game={game}
          from={from}
          until={until}
          still={from + 120}
        />
        <a class="button filled" href={scriptLink({ source, title, game })}>
          <SquarePen /> Open in the editor
        </a>
      </div>
      <pre class="script">
        {pieces.map(([text, kind]) => {
          const Token = text === names[0] ? "mark" : "span";
          return kind ? <Token class={`token-${kind}`}>{text}</Token> : text;
        })}
      </pre>
    </>
  );
}
