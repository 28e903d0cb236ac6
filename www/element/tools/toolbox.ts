/** The player's own tools, and the buttons and keys that take them out. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { words } from "../../locales/player.js";
import type { Algorithm } from "../../maps/index.js";
import { iconButton, icons } from "../icons.js";
import type { Shortcuts } from "../keys.js";
import type { Player } from "../player.js";
import type { Tool } from "../tool.js";
import { Editor } from "./editor.js";
import { PointEditor } from "./point-editor.js";
import { Predict } from "./predict.js";
import { QuestionTool } from "./question.js";
import { StartEditor } from "./start-editor.js";
import { WhyTool } from "./why.js";

const EDITORS: Partial<Record<Algorithm, (player: Player) => Tool>> = {
  maze: (player) => new StartEditor(player),
  graph: (player) => new PointEditor(player, "points"),
  "node-map": (player) => new PointEditor(player, "curves"),
};

export class Toolbox {
  readonly predict: Predict;
  readonly #player: Player;
  #algorithm?: Algorithm;

  constructor(player: Player) {
    this.#player = player;
    this.predict = new Predict(player);
  }

  /** Whether a tool of the page's has the picture. */
  get lent(): boolean {
    const { tool } = this.#player;
    return (
      tool !== undefined && ![Editor, WhyTool, QuestionTool].some((kind) => tool instanceof kind)
    );
  }

  get shortcuts(): Shortcuts {
    const player = this.#player;
    const toggle = (isOut: boolean, make: (player: Player) => Tool) => () =>
      player.use(isOut ? undefined : make(player));
    const togglePredict = () => player.host.toggleAttribute("predict") && player.focus();
    const editor = this.#algorithm && EDITORS[this.#algorithm];
    const recorded = player.playback.last > 0;
    return {
      i: recorded ? toggle(player.tool instanceof WhyTool, () => new WhyTool(player)) : undefined,
      q: recorded ? togglePredict : undefined,
      e: editor && toggle(player.tool instanceof Editor, editor),
    };
  }

  /** Called whenever the attributes have been applied. */
  sync(algorithm: Algorithm, newRun: boolean): void {
    const player = this.#player;
    if (algorithm !== this.#algorithm && player.tool instanceof Editor) player.tool = undefined;
    this.#algorithm = algorithm;
    if (newRun) player.tool?.runChanged?.();
    this.predict.sync(newRun);
  }

  render(): TemplateResult {
    const { tool, language } = this.#player;
    const { shortcuts } = this;
    const button = (name: "why" | "predict" | "edit", key: string, pressed: boolean) => {
      const action = shortcuts[key.toLowerCase()];
      const options = { key, pressed, classes: "tool tip-below tip-end" };
      return action ? iconButton(icons[name], words[name][language], action, options) : nothing;
    };
    return html`<div class="group">
      ${button("why", "I", tool instanceof WhyTool)}
      ${button("predict", "Q", this.predict.active)}
      ${button("edit", "E", tool instanceof Editor)}
    </div>`;
  }
}
