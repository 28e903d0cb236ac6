/** What lies over the picture: an error, a wait, or the way back from "Why is this here?". */

import { html, nothing } from "lit/html.js";
import { words } from "../../locales/player.js";
import { icon, icons, textButton } from "../icons.js";
import type { Status } from "../loader.js";
import type { Player } from "../player.js";

export function notice(player: Player, status: Status | undefined): unknown {
  const { language, askedAt } = player;
  if (status?.kind === "working") {
    return html`<div class="notice middle" role="status">${words.working[language]}</div>`;
  }
  if (status?.kind === "waiting") {
    return html`<div class="notice middle">${words.slow[language]}
      ${textButton(words.generate[language], status.start, "primary")}</div>`;
  }
  if (status) {
    return html`<div class="notice error" role="alert">${icon(icons.warning)}${status.text[language]}</div>`;
  }
  if (askedAt === undefined) return nothing;
  return textButton(words.backTo(askedAt)[language], () => player.visit(askedAt, false), "back");
}
