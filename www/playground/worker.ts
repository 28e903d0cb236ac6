/** The worker's script: does the one job that it is sent. `jobs/start.ts` is the page's side. */

import { loadWasm } from "../engine/index.js";
import type { Fault, OnProgress, Reply, Request } from "./jobs/messages.js";
import { type Jobs, jobs } from "./jobs/table.js";

/** Finer progress than this would only flood the page. */
const LEAST_ADVANCE = 0.005;

function reply(message: Reply): void {
  postMessage(message);
}

let reported = Number.NEGATIVE_INFINITY;

function report(progress: number): void {
  if (progress - reported < LEAST_ADVANCE) return;
  reported = progress;
  reply({ progress });
}

addEventListener("message", async ({ data: { name, input } }: MessageEvent<Request>) => {
  try {
    await loadWasm();
    const job = jobs[name as keyof Jobs] as (input: unknown, onProgress: OnProgress) => unknown;
    reply({ output: await job(input, report) });
  } catch (error) {
    const { message, option, code, text } = error as Fault;
    reply({ fault: { message, option, code, text } });
  }
});
