/** The import dialog: a text field, a file picker, and what came of them. */

import "./points.css";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { textButton } from "../../element/icons.js";
import type { OverlayContent } from "../context.js";
import type { Importer } from "./importer.js";
import { words } from "./words.js";

const EXAMPLE = "name, x, y\nHall, 10, 20\nCrypt, 35.5, 8\nVault, 24, 41";

export function importDialog(importer: Importer): OverlayContent {
  const { playground } = importer;
  let field: HTMLTextAreaElement | undefined;
  const keepField = (element?: Element) => {
    field = element as HTMLTextAreaElement | undefined;
  };
  const use = () => importer.use(new Blob([importer.text]));
  const useOnCtrlEnter = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
    key === "Enter" && (ctrlKey || metaKey) && use();
  // Each fault is a new paragraph, so this runs once for it: after the dialog has taken the focus.
  const markFault = (paragraph?: Element) =>
    paragraph &&
    setTimeout(() => {
      const { status } = importer;
      if (field && status?.kind === "fault" && status.line) selectLine(field, status.line);
    });

  return {
    title: words.title,
    classes: "points-dialog",
    render: () => {
      const { status } = importer;
      const fault = status?.kind === "fault" ? status : undefined;
      return html`<div class="field">
          <label for="points-text">${playground.say(words.label)}</label>
          <textarea id="points-text" rows="9" wrap="off" spellcheck="false" autocapitalize="off" autofocus
            placeholder=${EXAMPLE} aria-describedby="points-status" aria-invalid=${fault?.line ? "true" : nothing}
            .value=${live(importer.text)} ${ref(keepField)} @keydown=${useOnCtrlEnter}
            @input=${() => importer.edit(field?.value ?? "")}></textarea>
          <div id="points-status">${
            fault
              ? keyed(
                  fault,
                  html`<p class="fault" role="alert" ${ref(markFault)}>${playground.say(fault.text)}</p>`,
                )
              : progress(importer)
          }</div>
        </div>
        <p class="hint">${playground.say(words.forms)}</p>`;
    },
    footer: () =>
      html`${textButton(playground.say(words.chooseFile), () => pickFile((file) => importer.use(file)))}
        ${
          importer.status?.kind === "reading"
            ? textButton(playground.say(words.cancel), () => importer.cancel())
            : textButton(playground.say(words.use), use, "primary")
        }`,
  };
}

function progress({ status, playground }: Importer): TemplateResult {
  return status?.kind === "reading"
    ? html`<label>${playground.say(words.reading)}<progress></progress></label>`
    : html`<p>${status && playground.say(status.text)}</p>`;
}

function pickFile(use: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  input.click();
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  field.focus();
  field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  field.scrollTop = (field.scrollHeight * (line - 0.5)) / lines.length - field.clientHeight / 2;
}
