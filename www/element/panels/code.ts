/** The pseudocode of the whole run, with the current line lit. */

import { html, nothing } from "lit/html.js";
import { phaseWording } from "../../locales/stories/index.js";
import type { Player, ShownPhase } from "../player.js";

export class CodePanel {
  readonly #player: Player;
  /** What was last scrolled to. Until it changes, the reader may scroll elsewhere. */
  #followed?: { line?: Element | null; height: number };

  constructor(player: Player) {
    this.#player = player;
  }

  render(): unknown {
    const { run, playback, phases, language } = this.#player;
    if (!run) return nothing;
    const now = run.step(playback.step);
    const linesOf = (phase: ShownPhase) => Object.entries(phaseWording(phase.key).code);
    const coded = phases.filter((phase) => linesOf(phase).length > 0);
    const current = coded.find((phase) => phase.index === now.phase);
    return coded.map((phase) => {
      // Tab visits one phase's lines, not the whole listing.
      const tabIndex = phase === (current ?? coded[0]) ? 0 : -1;
      return html`<div class="routine ${phase === current ? "current" : ""}" role="group" aria-label=${phase.name}>
        <div class="routine-name">${phase.index + 1}. ${phase.name}</div>
        ${linesOf(phase).map(([line, wording]) => {
          const source = wording[language];
          return html`<button type="button" class="line" tabindex=${tabIndex}
            aria-current=${phase === current && line === now.line ? "step" : nothing}
            .style=${`--indent:${source.search(/\S/)}`}
            @click=${() => this.#visit(phase, line)}>${source.trim()}</button>`;
        })}
      </div>`;
    });
  }

  /** Scrolls the panel, and never the page, to keep the current phase and line in view. */
  follow(box: HTMLElement): void {
    const routine = box.querySelector<HTMLElement>(".routine.current");
    const line = routine?.querySelector<HTMLElement>("[aria-current]") ?? routine;
    const height = box.clientHeight;
    if (height === 0 || (line === this.#followed?.line && height === this.#followed?.height))
      return;
    this.#followed = { line, height };
    if (!routine || !line) return;
    const lineInView = line === routine ? 0 : line.offsetTop + line.offsetHeight - height;
    const centred = routine.offsetTop - Math.max(0, height - routine.offsetHeight) / 2;
    box.scrollTop = Math.max(centred, lineInView);
  }

  #visit({ index, start, end }: ShownPhase, line: string): void {
    const { run, playback } = this.#player;
    const shown = (step = -1) => start <= step && step <= end;
    const next = [playback.step, Math.max(0, start - 1)]
      .map((from) => run?.seekLine(from, index, line))
      .find(shown);
    if (next !== undefined) this.#player.jump(next);
  }
}
