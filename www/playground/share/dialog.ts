/** The Share dialog: a preview of the embed, and each way to take it into a post. */

import "./share.css";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { icons, textButton } from "../../element/icons.js";
import { reducesMotion } from "../../element/surroundings.js";
import { type Link, linkAttributes } from "../../link/link.js";
import { setFields } from "../../link/scene.js";
import { isLocal, siteOf } from "../../link/site.js";
import { iframeSnippet, pageAddress, scriptSnippet, standalonePage } from "../../link/snippets.js";
import { errorText, WordedError } from "../../locales/errors.js";
import type { Text } from "../../locales/text.js";
import { download, fileStem } from "../download.js";
import { labelledButton, pageIcons } from "../icons.js";
import type { Page } from "../page.js";
import { recall, remember } from "../preferences.js";
import { words as pageWords } from "../words.js";
import { Choices } from "./choices.js";
import { embedText } from "./embed-text.js";
import { shareWords as words } from "./words.js";

type Way = "link" | "script" | "iframe" | "standalone" | "picture";
/** The text to paste, or why there is none. */
type Output = string | Text;

const COPIED_MILLISECONDS = 2000;
/** A field with more text than this is slow to lay out. The button still copies it. */
const LONGEST_SHOWN = 100_000;

export function openShare(page: Page): void {
  if (!page.scope.run) return;
  const share = new Share(page);
  page.scope.pause();
  // Ahead of the click, since Safari lets a page copy only straight after one.
  embedText().catch(() => {});
  page.openDialog({ title: pageWords.share, classes: "wide share", render: () => share.render() });
}

function outputOf(write: () => string): Output {
  try {
    return write();
  } catch (error) {
    return errorText(error);
  }
}

class Share {
  readonly #page: Page;
  readonly #choices: Choices;
  readonly #preview = document.createElement("dungeon-scope");
  readonly #here = new URL(".", location.href).href;
  #typedAddress = recall("address") ?? "";
  #outputs!: Record<"link" | "script" | "iframe" | "address", Output>;
  #copied?: string;
  #copiedTimer?: ReturnType<typeof setTimeout>;

  constructor(page: Page) {
    this.#page = page;
    this.#choices = new Choices(page, () => this.#chosen());
    this.#chosen();
  }

  render(): TemplateResult {
    const page = this.#page;
    const { link, script, iframe, address } = this.#outputs;
    const pictures = page.features.find((feature) => feature.openPictures);
    const standalone = async () => standalonePage(await embedText(), this.#choices.link);
    const save = async () =>
      download(
        new Blob([await standalone()], { type: "text/html" }),
        `${fileStem(page.scene)}.html`,
      );
    const copier = (name: string, output: Output, label?: Text) =>
      typeof output === "string" ? this.#copyButton(name, () => output, label) : nothing;
    const makePicture = () => pictures?.openPictures?.(this.#choices.steps);
    return html`<div class="share-columns">
      <div class="share-ways">
        ${isLocal(this.#here) ? this.#addressField() : nothing}
        ${this.#way("link", copier("link", link), link)}
        ${this.#way("script", copier("script", script), script)}
        ${this.#way("iframe", [copier("address", address, words.copyAddress), copier("iframe", iframe)], iframe)}
        ${this.#way("standalone", [
          textButton(page.say(words.download), () => page.attempt(save)),
          this.#copyButton("standalone", standalone),
        ])}
        ${this.#way("picture", textButton(page.say(words.makePicture), makePicture))}
      </div>
      <div class="share-embed" role="group" aria-label=${page.say(words.preview)}>
        ${this.#preview}${this.#choices.render()}
      </div>
    </div>
    <span class="share-spoken" role="status">${this.#copied ? page.say(words.copied) : ""}</span>`;
  }

  #chosen(): void {
    const preview = this.#preview;
    const { link } = this.#choices;
    const former = preview.getAttributeNames();
    setFields(preview, linkAttributes(link), former);
    // The preview opens afresh, as it will for a reader.
    if (preview.run) {
      preview.pause();
      const { from, to } = this.#choices.steps;
      preview.step = Number(link.scene.step ?? (link.scene.autoplay ? from : to));
      if (link.scene.autoplay && !reducesMotion()) preview.play();
    }
    this.#write(link);
  }

  #write(link: Link): void {
    const { scene, language, lesson } = this.#page;
    const site = (isLocal(this.#here) && siteOf(this.#typedAddress)) || this.#here;
    this.#outputs = {
      link: outputOf(() => pageAddress(site, "index", { scene, lang: language, lesson })),
      script: outputOf(() => scriptSnippet(site, link)),
      iframe: outputOf(() => iframeSnippet(site, link, this.#choices.height)),
      address: outputOf(() => pageAddress(site, "embed", link)),
    };
    this.#page.update();
  }

  #addressField(): TemplateResult {
    const page = this.#page;
    const typed = this.#typedAddress;
    const invalid = typed.trim() !== "" && !siteOf(typed);
    const change = (event: Event) => {
      this.#typedAddress = (event.target as HTMLInputElement).value;
      remember("address", this.#typedAddress);
      this.#write(this.#choices.link);
    };
    return html`<div class="note share-address">
      <label for="share-address">${page.say(words.address)}</label>
      <input id="share-address" type="text" inputmode="url" spellcheck="false" autocapitalize="off"
        placeholder="https://example.com/dungeonscope/" aria-describedby="share-address-note"
        aria-invalid=${invalid || nothing} .value=${typed} @input=${change}>
      <p id="share-address-note" class=${invalid ? "fault" : "hint"}>${page.say(invalid ? words.addressFault : words.addressHint)}</p>
    </div>`;
  }

  #way(way: Way, buttons: unknown, output?: Output): TemplateResult {
    const page = this.#page;
    const title = `share-${way}`;
    const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
    return html`<div class="share-way" role="group" aria-labelledby=${title}>
      <h3 id=${title}>${page.say(words[way])}</h3>
      <div class="row">${buttons}</div>
      <p class="hint">${page.say(words[`${way}Use`])}</p>
      ${typeof output === "object" ? html`<p class="fault">${page.say(output)}</p>` : nothing}
      ${
        typeof output === "string" && output.length <= LONGEST_SHOWN
          ? html`<textarea readonly rows=${way === "script" ? 2 : 1} wrap="off" aria-labelledby=${title}
              .value=${output} @focus=${selectAll}></textarea>`
          : nothing
      }
    </div>`;
  }

  #copyButton(name: string, make: () => string | Promise<string>, label = words.copy) {
    const page = this.#page;
    const copied = this.#copied === name;
    const copy = () => page.attempt(async () => this.#copy(name, await make()));
    const path = copied ? icons.check : pageIcons.copy;
    return labelledButton(path, page.say(copied ? words.copied : label), copy);
  }

  async #copy(name: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch (cause) {
      throw new WordedError(words.noClipboard, undefined, { cause });
    }
    const mark = (copied?: string) => {
      this.#copied = copied;
      this.#page.update();
    };
    mark(name);
    clearTimeout(this.#copiedTimer);
    this.#copiedTimer = setTimeout(() => mark(), COPIED_MILLISECONDS);
  }
}
