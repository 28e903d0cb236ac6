/** The picture dialog: a preview beside the form, and the export's progress under them. */

import "./pictures.css";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { textButton } from "../../element/icons.js";
import { reducesMotion } from "../../element/surroundings.js";
import type { Draft } from "./draft.js";
import { drawShot } from "./draw.js";
import { form } from "./form.js";
import type { Plan, Shot } from "./plan.js";
import { isAnimated } from "./settings.js";
import { words } from "./words.js";

/** Enough for a dense screen. */
const PREVIEW_SIDE = 1100;

export function openDialog(draft: Draft): void {
  const { playground } = draft;
  const preview = previewOf(draft);
  const open = new AbortController();
  const dialog = playground.openDialog({
    title: words.title,
    classes: "wide",
    render: () =>
      html`<div class="picture-dialog">
        <figure><div class="picture-preview">${preview()}</div>${summary(draft)}</figure>
        ${form(draft)}
      </div>`,
    footer: () => footer(draft),
    closed: () => {
      open.abort();
      draft.stop();
    },
  });
  // Back and forward still work behind a dialog, and free the run that it shows.
  playground.scope.addEventListener("run", () => dialog.close(), { signal: open.signal });
}

/** The last frame, drawn once for each plan. A saved animation takes its place, and plays. */
function previewOf(draft: Draft): () => unknown {
  const label = draft.playground.say(words.preview);
  const canvas = Object.assign(document.createElement("canvas"), { role: "img", ariaLabel: label });
  let drawn: Plan | undefined;
  return () => {
    const { plan, status, run } = draft;
    if (status?.kind === "saved" && isAnimated(draft.settings) && !reducesMotion()) {
      return html`<img src=${status.url} alt=${label}>`;
    }
    if (plan && plan !== drawn) {
      drawn = plan;
      const scale = PREVIEW_SIDE / Math.max(plan.width, plan.height);
      canvas.width = Math.round(plan.width * scale);
      canvas.height = Math.round(plan.height * scale);
      drawShot(
        canvas.getContext("2d") as CanvasRenderingContext2D,
        run,
        plan,
        plan.shots.at(-1) as Shot,
      );
    }
    return canvas;
  };
}

/** What the file will be, and where it differs from what was asked for. */
function summary(draft: Draft): unknown {
  const { plan, settings, playground } = draft;
  if (!plan) return nothing;
  const facts = [`${plan.width} × ${plan.height} px`];
  const notes = [];
  if (settings.tilesPerUnit > 0) {
    facts.push(playground.say(words.perTile(plan.scale / settings.tilesPerUnit)));
  }
  if (plan.reduction < 1) notes.push(words.reduced(plan.reduction));
  if (isAnimated(settings)) {
    facts.push(playground.say(words.frames(plan.shots.length)));
    const [shown, all] = [
      new Set(plan.shots.map(({ step }) => step)).size,
      settings.to - settings.from + 1,
    ];
    if (shown < all) notes.push(words.merged(shown, all));
  }
  return html`<figcaption>${facts.join(" · ")}
    ${notes.map((note) => html`<p class="hint">${playground.say(note)}</p>`)}</figcaption>`;
}

function footer(draft: Draft): TemplateResult {
  const { status, playground } = draft;
  const working = status?.kind === "working";
  // One button does both, so that it keeps the keyboard's focus.
  const button = working
    ? textButton(playground.say(words.cancel), () => draft.stop())
    : textButton(playground.say(words.download), () => draft.save(), "primary");
  return html`<p id="picture-status" class=${status?.kind === "fault" ? "fault" : "hint"} role="status">${statusText(draft)}</p>
    ${working ? html`<progress class="picture-progress" aria-labelledby="picture-status" value=${status.progress ?? nothing}></progress>` : nothing}
    ${button}`;
}

function statusText({ status, playground }: Draft): string {
  if (!status) return "";
  if (status.kind === "fault") return playground.say(status.text);
  if (status.kind === "working") return playground.say(words.working);
  const { name, bytes } = status;
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return playground.say(words.saved(name, size));
}
