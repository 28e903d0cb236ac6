/** The playback controls. */

import { html, type TemplateResult } from "lit/html.js";
import type { Level } from "../../engine/run.js";
import { words } from "../../locales/player.js";
import { iconButton, icons } from "../icons.js";
import { speedsFor } from "../pace.js";
import type { Player } from "../player.js";
import { menu } from "./menu.js";
import { scrubber } from "./scrubber.js";

const STEP_KEYS = { detail: ["←", "→"], iteration: ["Shift ←", "Shift →"], phase: ["[", "]"] };

function speedMenu(player: Player): TemplateResult {
  const { speed, spans } = player.playback;
  const speeds = [...new Set([...speedsFor(spans), speed])].sort((a, b) => a - b);
  const name = (value: number) =>
    value < 1 && Number.isInteger(1 / value) ? `1/${1 / value}×` : `${value}×`;
  return menu(
    words.speed[player.language],
    speeds.map((value) => [value, name(value)]),
    speed,
    (value) => player.setSpeed(value),
  );
}

/** `note` stands in for the count of steps. */
export function controls(player: Player, note?: string): TemplateResult {
  const { language } = player;
  const { step, first, last, playing } = player.playback;
  const stepper = (level: Level, forward: boolean) => {
    const name = `${level}${forward ? "Forward" : "Back"}` as const;
    return iconButton(icons[name], words[name][language], () => player.stepBy(level, forward), {
      key: STEP_KEYS[level][Number(forward)],
      disabled: step === (forward ? last : first),
      classes: level === "detail" ? "" : forward ? "tip-end" : "tip-start",
    });
  };
  const toggle = playing ? "pause" : "play";
  return html`
    ${iconButton(icons.restart, words.restart[language], () => player.restart(), {
      key: "R",
      disabled: step === first,
      classes: "restart tip-start",
    })}
    <div class="transport">
      ${stepper("phase", false)}${stepper("iteration", false)}${stepper("detail", false)}
      ${iconButton(icons[toggle], words[toggle][language], () => player.togglePlay(), {
        key: "Space",
        disabled: first === last,
        classes: "primary play",
      })}
      ${stepper("detail", true)}${stepper("iteration", true)}${stepper("phase", true)}
    </div>
    ${scrubber(player)}
    <span class="count" .style=${`min-width:${2 * String(last).length + 2}ch`}>${note ?? `${step} / ${last}`}</span>
    ${speedMenu(player)}`;
}
