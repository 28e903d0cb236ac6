/** The state of the picture dialog: the settings, their plan, and the export on its way. */

import { type Span, spansOf } from "../../element/pace.js";
import type { OptionError } from "../../engine/options.js";
import type { Run } from "../../engine/wasm.js";
import { errorText } from "../../locales/errors.js";
import type { Text } from "../../locales/text.js";
import type { Playground, Scene } from "../context.js";
import { download, fileStem } from "../download.js";
import { startJob } from "../jobs/start.js";
import { suggestedSeconds } from "./frames.js";
import { type Plan, planPicture } from "./plan.js";
import { type Format, isAnimated, type Settings } from "./settings.js";
import { words } from "./words.js";

export type Status =
  | { kind: "working"; progress?: number }
  | { kind: "saved"; name: string; bytes: number; url: string }
  | { kind: "fault"; text: Text; field?: string };

const EXTENSIONS = { png: "png", svg: "svg", gif: "gif", animatedSvg: "svg" };
/** A PNG is for screens of twice the density. */
const USUAL_WIDTHS = { png: 1440, svg: 720, gif: 720, animatedSvg: 720 };

export class Draft {
  readonly playground: Playground;
  readonly run: Run;
  readonly spans: Span[];
  settings: Settings;
  /** Missing while the settings are past a limit. */
  plan?: Plan;
  status?: Status;

  #job?: AbortController;
  /** Until the reader sets these, they follow the format and the part. */
  readonly #chosen: Partial<Settings> = {};

  constructor(playground: Playground, run: Run, format: Format, from: number, to: number) {
    this.playground = playground;
    this.run = run;
    this.spans = spansOf(run);
    this.settings = {
      format,
      step: playground.scope.step,
      from,
      to,
      seconds: 1,
      sizedBy: "width",
      width: USUAL_WIDTHS[format],
      tile: 32,
      tilesPerUnit: tilesPerUnit(playground.scene),
      dark: isDark(playground.scope),
      captions: "none",
      language: playground.language,
    };
    this.change({});
  }

  change(changes: Partial<Settings>): void {
    this.stop();
    const settings = { ...this.settings, ...changes };
    const { format, from, to } = settings;
    const seconds = suggestedSeconds(
      this.spans,
      Math.max(from, 0),
      Math.min(to, this.run.stepCount),
    );
    this.settings = {
      ...settings,
      seconds,
      width: USUAL_WIDTHS[format],
      ...Object.assign(this.#chosen, changes),
    };
    try {
      this.plan = planPicture(this.run, this.settings);
    } catch (error) {
      this.plan = undefined;
      this.#fail(error);
    }
  }

  /** Makes the file and downloads it. */
  async save(): Promise<void> {
    const { plan } = this;
    if (!plan) return;
    this.stop();
    this.#job = new AbortController();
    const { signal } = this.#job;
    const { algorithm, options } = this.playground.scene;
    const onProgress = (progress?: number) => this.#show({ kind: "working", progress });
    onProgress();
    try {
      const file = await startJob("picture", { algorithm, options, plan }, { signal, onProgress });
      const name = this.#fileName();
      download(file, name);
      this.#show({ kind: "saved", name, bytes: file.size, url: URL.createObjectURL(file) });
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /** Cancels an export, and lets go of a finished one. */
  stop(): void {
    this.#job?.abort();
    if (this.status?.kind === "saved") URL.revokeObjectURL(this.status.url);
    this.#show(undefined);
  }

  #fileName(): string {
    const { format, step, from, to } = this.settings;
    const last = this.run.stepCount - 1;
    const steps = from === 0 && to === last ? "-animated" : `-steps-${from}-${to}`;
    const part = isAnimated(this.settings) ? steps : step === last ? "" : `-step-${step}`;
    return `${fileStem(this.playground.scene)}${part}.${EXTENSIONS[format]}`;
  }

  #fail(error: unknown): void {
    const { option, code } = error as OptionError;
    this.#show({
      kind: "fault",
      text: code === "tooBusy" ? words.tooBusy : errorText(error),
      field: option,
    });
  }

  #show(status: Status | undefined): void {
    this.status = status;
    this.playground.update();
  }
}

function tilesPerUnit({ algorithm, options }: Scene): number {
  if (algorithm === "floor-plan") return Number(options.tilesPerCell);
  return algorithm === "maze" || algorithm === "dungeon" ? 1 : 0;
}

function isDark(scope: Element): boolean {
  const theme = scope.getAttribute("theme");
  return (
    theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches)
  );
}
