/** The strip above the picture: the phase, the tools and zoom. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { words } from "../../locales/player.js";
import { ZOOM_STEP } from "../camera.js";
import { iconButton, icons } from "../icons.js";
import type { Player } from "../player.js";
import { menu } from "./menu.js";

function phaseMenu(player: Player): TemplateResult {
  const { phases, playback } = player;
  return menu(
    words.phase[player.language],
    phases.map(({ start, index, name }) => [start, `${index + 1}. ${name}`]),
    phases.find((phase) => playback.step <= phase.end)?.start ?? 0,
    (start) => player.jump(start),
  );
}

function zoomButtons(player: Player): TemplateResult {
  const { camera, language } = player;
  const button = (
    name: "zoomIn" | "zoomOut" | "fit",
    key: string,
    move: () => void,
    disabled = false,
  ) =>
    iconButton(icons[name], words[name][language], () => player.moveCamera(move), {
      key,
      disabled,
      classes: "tip-below tip-end",
    });
  return html`<div class="group">
    ${button("zoomOut", "-", () => camera.zoom(1 / ZOOM_STEP))}
    ${button("zoomIn", "+", () => camera.zoom(ZOOM_STEP))}
    ${button("fit", "0", () => camera.reset(), !camera.moved)}
  </div>`;
}

export function header(player: Player, lent: boolean, tools: unknown): TemplateResult {
  const withPhases = !lent && player.playback.last > 0;
  return html`<div class="header">
    <div class="place">${withPhases ? phaseMenu(player) : nothing}</div>
    ${tools}${zoomButtons(player)}
  </div>`;
}
