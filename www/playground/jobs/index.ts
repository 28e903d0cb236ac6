/** Makes slow maps in the worker, with a bar that shows how far it is and can cancel it. */

import "./jobs.css";
import { html, render } from "lit";
import type { Runner } from "../../element/api.js";
import { textButton } from "../../element/icons.js";
import { Run } from "../../engine/wasm.js";
import { text } from "../../locales/text.js";
import type { MakeFeature, Playground } from "../context.js";
import { startJob } from "./start.js";

const words = {
  making: text("Making a large map", "큰 맵을 만드는 중"),
  cancel: text("Cancel", "취소"),
};

export const jobs: MakeFeature = (playground) => {
  playground.scope.runner = runnerFor(playground);
  return {};
};

function runnerFor(playground: Playground): Runner {
  return async (algorithm, options, overtaken) => {
    const job = new AbortController();
    const cancel = () => job.abort();
    overtaken.addEventListener("abort", cancel);

    const bar = Object.assign(document.createElement("section"), { className: "job" });
    const onProgress = (share: number) => {
      bar.ariaLabel = playground.say(words.making);
      render(
        html`<progress aria-label=${bar.ariaLabel} value=${share}></progress>
          <span>${Math.floor(100 * share)}%</span>${textButton(playground.say(words.cancel), cancel)}`,
        bar,
      );
    };
    onProgress(0);
    playground.scope.after(bar);
    try {
      const control = { signal: job.signal, onProgress };
      return Run.finished(await startJob("generate", { algorithm, options }, control));
    } finally {
      bar.remove();
    }
  };
}
