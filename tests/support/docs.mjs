// The manual's pages, and the code in them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/system.mjs";

const inDocs = readdirSync(join(root, "docs"), { recursive: true }).map((name) =>
  join("docs", name),
);

export const pages = [...readdirSync(root), ...inDocs]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

/** Every fenced block in this language, each named by its page and line. */
export function snippets(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  return pages.flatMap(({ path, text }) =>
    [...text.matchAll(fence)].map(({ 1: code, index }) => ({
      name: `${path}:${text.slice(0, index).split("\n").length}`,
      code,
    })),
  );
}
