/** What the author may choose about an embed, and the form for it. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Panel } from "../../element/attributes.js";
import { spansOf, speedsFor } from "../../element/pace.js";
import { kebabCase } from "../../engine/options.js";
import type { Link } from "../../link/link.js";
import { type Place, type Scene, SWITCHES } from "../../link/scene.js";
import { phaseWording } from "../../locales/stories/index.js";
import type { Text } from "../../locales/text.js";
import type { Playground } from "../context.js";
import { shareWords as words } from "./words.js";

type End = "from" | "to";

/** A step at which a range may begin or end. */
interface Stop {
  /** As an attribute; empty for the run's own beginning or end. */
  place: string;
  step: number;
  label: Text;
}

const USUAL_PANELS: Panel[] = ["caption", "controls", "legend"];
const PANELS = Object.keys(words.panels) as Panel[];

export class Choices {
  readonly #page: Playground;
  readonly #changed: () => void;
  readonly #scene: Scene;
  readonly #step: number;
  readonly #speeds: number[];
  readonly #stops: Record<End, Stop[]>;
  readonly #range: Record<End, Stop>;
  readonly #panels = new Set(USUAL_PANELS);
  #theme = "auto";
  #keepsStep: boolean;

  /** One who has paused midway means that step. Anyone else means the whole run, playing. */
  constructor(page: Playground, changed: () => void) {
    const { scene, scope } = page;
    const spans = scope.run ? spansOf(scope.run) : [];
    const last = scope.stepCount - 1;
    this.#page = page;
    this.#changed = changed;
    this.#step = scope.step;
    this.#keepsStep = !scope.playing && scope.step > 0 && scope.step < last;
    this.#scene = { ...scene, autoplay: !this.#keepsStep && last > 0 };
    this.#speeds = [...new Set([...speedsFor(spans), scene.speed ?? 1])].sort((a, b) => a - b);

    const stops = (end: End, whole: Stop): Stop[] => {
      const phases = spans.map((span) => ({
        place: kebabCase(span.key.slice(span.key.indexOf(".") + 1)),
        step: end === "from" ? span.start : span.end,
        label: phaseWording(span.key).name,
      }));
      const steps = [...new Set([scope.step, scene[end]])]
        .filter((step) => typeof step === "number")
        .map((step) => ({ place: String(step), step, label: words.step(step) }));
      const others = [...phases, ...steps].filter(
        ({ step }) => step !== whole.step && step <= last,
      );
      return [whole, ...others].sort((a, b) => a.step - b.step);
    };
    const from = { place: "", step: 0, label: words.beginning };
    const to = { place: "", step: last, label: words.end };
    this.#stops = { from: stops("from", from), to: stops("to", to) };
    this.#range = {
      from: this.#stopAt("from", scene.from) ?? from,
      to: this.#stopAt("to", scene.to) ?? to,
    };
  }

  get steps(): { from: number; to: number } {
    return { from: this.#range.from.step, to: this.#range.to.step };
  }

  get link(): Link {
    const panels = PANELS.filter((panel) => this.#panels.has(panel)).join(" ");
    const scene = {
      ...this.#scene,
      step: this.#keepsStep && this.#stepInRange ? this.#step : undefined,
      from: this.#range.from.place || undefined,
      to: this.#range.to.place || undefined,
    };
    return {
      scene,
      lang: this.#page.language,
      theme: this.#theme === "auto" ? undefined : this.#theme,
      panels: panels === USUAL_PANELS.join(" ") ? undefined : panels || "none",
    };
  }

  /** An iframe cannot size itself. This leaves its picture about 400 pixels in a post's column. */
  get height(): number {
    const has = (panel: Panel) => Number(this.#panels.has(panel));
    return 420 + 80 * has("caption") + 100 * has("controls") + 200 * (has("code") | has("data"));
  }

  get #stepInRange(): boolean {
    return this.steps.from <= this.#step && this.#step <= this.steps.to;
  }

  render(): TemplateResult {
    const page = this.#page;
    const scene = this.#scene;
    const speeds = this.#speeds.map((speed): Option => [String(speed), `${speed}×`]);
    const themes = Object.entries(words.themes).map(
      ([name, label]): Option => [name, page.say(label)],
    );
    const switches = SWITCHES.map((name) =>
      this.#check(words.switches[name], scene[name] ?? false, (on) => {
        scene[name] = on;
      }),
    );
    const openAt = this.#check(words.openAt(this.#step), this.#keepsStep, (on) => {
      this.#keepsStep = on;
    });
    const panels = PANELS.map((panel) =>
      this.#check(words.panels[panel], this.#panels.has(panel), (on) =>
        this.#panels[on ? "add" : "delete"](panel),
      ),
    );
    return html`<div class="share-selects">
        ${this.#rangeSelect("from")}${this.#rangeSelect("to")}
        ${this.#select(words.speed, speeds, String(scene.speed ?? 1), (speed) => {
          scene.speed = Number(speed);
        })}
        ${this.#select(words.theme, themes, this.#theme, (theme) => {
          this.#theme = theme;
        })}
      </div>
      <div class="share-checks" role="group" aria-label=${page.say(words.playback)}
        >${switches}${this.#stepInRange ? openAt : nothing}</div>
      <div class="share-checks" role="group" aria-label=${page.say(words.show)}>${panels}</div>`;
  }

  #stopAt(end: End, place: Place | undefined): Stop | undefined {
    return this.#stops[end].find((stop) => stop.place === String(place));
  }

  /** Stops that would turn the range around are shown, but cannot be chosen. */
  #rangeSelect(end: End): TemplateResult {
    const { from, to } = this.steps;
    const options = this.#stops[end].map(
      ({ place, step, label }): Option => [
        place,
        this.#page.say(label),
        end === "from" ? step > to : step < from,
      ],
    );
    return this.#select(words[end], options, this.#range[end].place, (place) => {
      this.#range[end] = this.#stopAt(end, place) ?? this.#range[end];
    });
  }

  #select(label: Text, options: Option[], chosen: string, choose: (value: string) => void) {
    const change = (event: Event) => {
      choose((event.target as HTMLSelectElement).value);
      this.#changed();
    };
    return html`<label class="field"><span class="hint">${this.#page.say(label)}</span>
      <select @change=${change}>${options.map(
        ([value, name, disabled]) =>
          html`<option value=${value} ?selected=${value === chosen} ?disabled=${disabled}>${name}</option>`,
      )}</select></label>`;
  }

  #check(label: Text, checked: boolean, choose: (checked: boolean) => void) {
    const change = (event: Event) => {
      choose((event.target as HTMLInputElement).checked);
      this.#changed();
    };
    return html`<label class="check"><input type="checkbox" .checked=${checked} @change=${change}>${this.#page.say(label)}</label>`;
  }
}

type Option = [value: string, label: string, disabled?: boolean];
