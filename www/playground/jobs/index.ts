/** Makes slow maps in the worker. */

import { Run } from "../../engine/wasm.js";
import { text } from "../../locales/text.js";
import type { MakeFeature } from "../context.js";
import { withBar } from "./bar.js";
import { startJob } from "./start.js";

const making = text("Making a large map", "큰 맵을 만드는 중");

export const jobs: MakeFeature = (playground) => {
  playground.scope.runner = (algorithm, options, overtaken) =>
    withBar(playground, making, overtaken, async (control) =>
      Run.finished(await startJob("generate", { algorithm, options }, control)),
    );
  return {};
};
