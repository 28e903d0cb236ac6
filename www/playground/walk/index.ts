/** Play mode: walk the finished map from its start to its goal. */

import type { MakeFeature } from "../context.js";
import { labelledButton } from "../icons.js";
import { startGame, WalkTool } from "./tool.js";
import { words } from "./words.js";

const GAMEPAD =
  "M7.5 7h9a4 4 0 0 1 3.9 3.2l1 5.3a2.5 2.5 0 0 1-4.4 2L15.5 15.5h-7L7 17.5a2.5 2.5 0 0 1-4.4-2l1-5.3A4 4 0 0 1 7.5 7M8 9.7v3.2M6.4 11.3h3.2m5.4 1h.01m2-2h.01";

export const walk: MakeFeature = (playground) => {
  const { scope } = playground;
  const toggle = () => {
    const game = scope.tool instanceof WalkTool ? undefined : startGame(playground);
    scope.tool = game && new WalkTool(playground, game);
  };
  return {
    headerButton: () =>
      labelledButton(GAMEPAD, playground.say(words.play), toggle, {
        pressed: scope.tool instanceof WalkTool,
      }),
  };
};
