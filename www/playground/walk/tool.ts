/** Play mode as the element's tool: it routes input to the game, and runs its frames. */

import { toScreen } from "../../element/camera.js";
import { onNextFrame } from "../../element/clock.js";
import { keyOf } from "../../element/keys.js";
import type { PointerInput, Tool } from "../../element/tool.js";
import type { OptionError } from "../../engine/options.js";
import { freshSeed } from "../../engine/options.js";
import type { Palette, View } from "../../engine/run.js";
import type { Language } from "../../locales/text.js";
import type { Playground } from "../context.js";
import { bar } from "./bar.js";
import type { Side } from "./engine.js";
import { Game } from "./game.js";
import { minimapBox, paintMinimap } from "./minimap.js";
import { Pad } from "./pad.js";
import { words } from "./words.js";

/** By the key's place, so that any layout works. */
const KEYS: Record<string, Side | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
};
/** After a stall, the player goes on from where it was and does not leap. */
const LONGEST_FRAME_SECONDS = 0.05;

/** Nothing if there is no map, or no place on it. */
export function startGame(playground: Playground): Game | undefined {
  const { run } = playground.scope;
  try {
    return run && new Game(playground.scene.algorithm, run);
  } catch (error) {
    if ((error as OptionError).code !== "noPoints") throw error;
    playground.notify(words.noPoints);
    return undefined;
  }
}

export class WalkTool implements Tool {
  readonly #playground: Playground;
  readonly #attached = new AbortController();
  readonly #pad = new Pad((action) => this.#act(action));
  #game: Game;
  #lastFrame?: number;

  constructor(playground: Playground, game: Game) {
    this.#playground = playground;
    this.#game = game;
    const { signal } = this.#attached;
    const { scope } = playground;
    addEventListener("keyup", (event) => this.#keyUp(event), { signal });
    addEventListener("blur", () => this.#game.release(), { signal });
    for (const name of ["pointerup", "pointercancel"])
      addEventListener(name, () => this.#pad.letGo(), { signal });
    scope.addEventListener("pointerleave", () => this.#act((it) => it.unpoint()), { signal });
    // By this event, the page knows which generator made the run.
    scope.addEventListener("run", () => this.#mapChanged(), { signal });
    onNextFrame(this.#frame);
  }

  view({ width, height }: View): View {
    return this.#game.follower.view(width, height);
  }

  paint(context: CanvasRenderingContext2D, view: View, palette: Palette): void {
    const game = this.#game;
    game.follower.zoom = view.scale / this.view(view).scale;
    game.walker.paint(game.run, context, game.pose, view, palette);
    paintMinimap(game, context, view, palette);
  }

  caption(language: Language): string {
    return this.#game.caption[language];
  }

  bar(language: Language): unknown {
    const actions = {
      restart: () => this.#act((game) => game.restart()),
      newMap: () => this.#playground.setOptions({ seed: freshSeed() }),
      leave: () => this.#leave(),
    };
    const { status, hasNodes } = this.#game;
    return bar(status, actions, this.#pad.render(hasNodes, language), language);
  }

  pointer({ kind, x, y, reach }: PointerInput): boolean {
    if (kind !== "tap" && kind !== "hover") return false;
    const { view } = this.#playground.scope;
    const [across, down] = toScreen(view, [x, y]);
    const box = minimapBox(this.#game, view);
    if (box && across >= box.left && down <= box.bottom) return false;
    return this.#act((game) => game.point(x, y, reach, kind === "tap"));
  }

  key(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey) return false;
    const side = KEYS[event.code];
    const confirm = (game: Game) => game.confirm();
    const others: Record<string, typeof confirm | undefined> = {
      Enter: confirm,
      " ": confirm,
      r: (game: Game) => game.restart(),
    };
    const action = side ? (game: Game) => game.press(side) : others[keyOf(event)];
    // The game repeats a held key by its own clock.
    if (action && !event.repeat) this.#act(action);
    return action !== undefined;
  }

  detach(): void {
    this.#attached.abort();
    this.#game.walker.free();
  }

  #keyUp({ code, key }: KeyboardEvent): void {
    // macOS reports no key that went up while Command was down.
    if (key === "Meta" || KEYS[code]) this.#game.release(KEYS[code]);
  }

  #mapChanged(): void {
    const game = startGame(this.#playground);
    if (!game) {
      this.#leave();
      return;
    }
    this.#game.walker.free();
    this.#game = game;
    this.#wake();
  }

  #leave(): void {
    this.#playground.scope.tool = undefined;
  }

  #act<T>(action: (game: Game) => T): T {
    const result = action(this.#game);
    this.#wake();
    return result;
  }

  /** Asks for its own frame first, so that the picture is painted after it. */
  #wake(): void {
    onNextFrame(this.#frame);
    this.#playground.scope.redraw();
  }

  readonly #frame = (now: number): void => {
    if (this.#attached.signal.aborted) return;
    const seconds = (now - (this.#lastFrame ?? now)) / 1000;
    this.#game.advance(Math.min(seconds, LONGEST_FRAME_SECONDS));
    const { moving } = this.#game;
    this.#lastFrame = moving ? now : undefined;
    if (moving) this.#wake();
  };
}
