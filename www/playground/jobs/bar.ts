/** A bar over the picture that shows how far a job is, and can cancel it. */

import "./jobs.css";
import { html, nothing, render } from "lit/html.js";
import { textButton } from "../../element/icons.js";
import { type Text, text } from "../../locales/text.js";
import type { Playground } from "../context.js";
import type { JobControl } from "./start.js";

const cancelLabel = text("Cancel", "취소");

/** Shows the bar for as long as `work` takes. `overtaken` cancels it as the button does. */
export async function withBar<Output>(
  playground: Playground,
  label: Text,
  overtaken: AbortSignal,
  work: (control: JobControl) => Promise<Output>,
): Promise<Output> {
  const job = new AbortController();
  const cancel = () => job.abort();
  overtaken.addEventListener("abort", cancel);

  const bar = Object.assign(document.createElement("section"), { className: "job" });
  const onProgress = (share?: number) => {
    bar.ariaLabel = playground.say(label);
    render(
      html`<progress aria-label=${bar.ariaLabel} value=${share ?? nothing}></progress>
        ${share === undefined ? nothing : html`<span>${Math.floor(100 * share)}%</span>`}
        ${textButton(playground.say(cancelLabel), cancel)}`,
      bar,
    );
  };
  // Until the job reports, the bar only shows that work goes on.
  onProgress();
  playground.scope.after(bar);
  try {
    return await work({ signal: job.signal, onProgress });
  } finally {
    bar.remove();
  }
}
