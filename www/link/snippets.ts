/** A link as HTML to paste into a post. */

import { text } from "../locales/text.js";
import { type Link, linkAttributes, writeLink } from "./link.js";

const TITLE = text("How this map is made", "이 맵이 만들어지는 과정");
const NO_SCRIPT = text("This map needs JavaScript.", "이 맵을 보려면 JavaScript가 필요합니다.");

/** Braces too, which Jekyll and Hugo would read as a template. */
function escaped(value: string): string {
  return value.replace(/[&<>"{}]/g, (sign) =>
    sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`,
  );
}

function element(link: Link, fallback: string): string {
  const attributes = [...linkAttributes(link)].map(([name, value]) =>
    value === "" && name !== "points" ? name : `${name}="${escaped(value)}"`,
  );
  return `<dungeon-scope ${attributes.join(" ")}>${fallback}</dungeon-scope>`;
}

/** In all of these, `site` is the address of the site's folder, and ends in a slash. */
export function pageAddress(site: string, page: "index" | "embed", link: Link): string {
  return `${site}${page}.html${writeLink(link)}`;
}

export function scriptSnippet(site: string, link: Link): string {
  const { scene, lang = "en" } = link;
  // A feed reader runs no script, and shows this instead. Own points would be there twice.
  const target = scene.options.points
    ? undefined
    : pageAddress(site, "index", { scene: { ...scene, loop: false }, lang });
  const fallback = target ? `<a href="${escaped(target)}">${TITLE[lang]}</a>` : NO_SCRIPT[lang];
  return `<script src="${escaped(site)}dungeonscope.js"></script>\n${element(link, fallback)}`;
}

export function iframeSnippet(site: string, link: Link, height: number): string {
  const source = escaped(pageAddress(site, "embed", link));
  return `<iframe src="${source}" title="${TITLE[link.lang ?? "en"]}" width="100%" height="${height}" style="border:0" loading="lazy"></iframe>`;
}

/** A whole page that needs no network. `script` is the text of dungeonscope.js. */
export function standalonePage(script: string, link: Link): string {
  const { lang = "en", theme = "auto" } = link;
  // These can stand only in a string or a regular expression, where the escape means the same.
  const inline = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${theme === "auto" ? "light dark" : escaped(theme)}">
<title>${TITLE[lang]}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } dungeon-scope { height: 100vh; min-height: 360px }</style>
${element(link, NO_SCRIPT[lang])}
<script>${inline}</script>
</html>
`;
}
