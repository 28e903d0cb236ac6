/** The seed survey: what a thousand seeds make of the current options. */

import type { MakeFeature } from "../context.js";
import { labelledButton } from "../icons.js";
import { sheet } from "./sheet.js";
import { SEEDS, Survey } from "./survey.js";
import { words } from "./words.js";

const CHART = "M4 19.5h16M7 16v-4m5 4V5m5 11V9";

export const survey: MakeFeature = (playground) => {
  /** Kept when the sheet closes, for as long as the options are. */
  let latest: Survey | undefined;

  function run(): void {
    latest?.stop();
    if (!latest?.isCurrent) latest = new Survey(playground);
    latest.run();
  }

  function open(): void {
    const watching = new AbortController();
    const factsShown = () => new Map(playground.scope.run?.facts());
    let shown = factsShown();
    playground.onChange(() => {
      shown = factsShown();
    }, watching.signal);
    playground.openSheet({
      title: words.title,
      classes: "survey",
      render: () => latest && sheet(latest, shown, run),
      closed: () => {
        watching.abort();
        latest?.stop();
      },
    });
    run();
  }

  return { factsButton: () => labelledButton(CHART, playground.say(words.open(SEEDS)), open) };
};
