export interface Example {
  fileName: string;
  title: string;
  text: string;
  /** Absent for the standard game. */
  game?: string;
}

const sources = import.meta.glob<string>("../../../examples/*.tecl", { query: "?raw", import: "default", eager: true });

/** In the order of their file names. Each begins `// Title: one sentence`, and may go on `// Game: th06`. */
export const examples: Example[] = Object.entries(sources).map(([path, text]) => {
  const fileName = path.replace(/^.*\/(\d+[-_])?/, "");
  return {
    fileName,
    title: /^\/\/ *(.+?):/.exec(text)?.[1] ?? fileName,
    text,
    game: /^\/\/ Game: (\w+)$/m.exec(text)?.[1],
  };
});
