/** The list of keyboard shortcuts. */

import { html } from "lit/html.js";
import { words as player } from "../../locales/player.js";
import { type Text, text } from "../../locales/text.js";
import type { Playground } from "../context.js";
import { words } from "../words.js";

/** Keys are set apart by spaces. */
const GROUPS: [title: Text, rows: [keys: string, action: Text][]][] = [
  [
    text("Playback", "재생"),
    [
      ["Space K", text("Play or pause", "재생 또는 일시 정지")],
      ["← →", text("One step", "한 스텝 이동")],
      ["Shift ← →", text("One iteration", "한 반복 이동")],
      ["[ ]", text("One phase", "한 단계 이동")],
      ["Home End", text("First or last step", "처음 또는 마지막 스텝")],
      ["R", player.restart],
      [", .", text("Slower or faster", "느리게 또는 빠르게")],
    ],
  ],
  [
    text("Picture", "그림"),
    [
      ["+ -", text("Zoom", "확대 또는 축소")],
      ["W A S D", text("Pan", "화면 이동")],
      ["0", player.fit],
      ["I", player.why],
      ["Q", player.predict],
      ["E", player.edit],
      ["Esc", text("Put a tool away", "도구 끝내기")],
    ],
  ],
  [
    text("Questions and lessons", "예측과 레슨"),
    [
      ["← →", text("Aim at a choice", "보기 고르기")],
      ["Space 1–9", text("Pick it", "선택")],
      ["Enter", text("Check, then continue", "확인, 계속")],
      ["PgUp PgDn", text("Turn a lesson's scene", "레슨 장면 넘기기")],
    ],
  ],
  [
    text("Page", "페이지"),
    [
      ["1–5", text("Choose a generator", "생성기 선택")],
      ["G", words.newMap],
      ["O", text("Show or hide the options", "옵션 보이기 또는 숨기기")],
      ["F", words.fullScreen],
      ["?", text("This list", "이 목록")],
    ],
  ],
];

export function openHelp(page: Playground): void {
  const row = ([keys, action]: [string, Text]) =>
    html`<div><dt>${page.say(action)}</dt><dd>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dd></div>`;
  page.openDialog({
    title: words.shortcuts,
    classes: "wide",
    render: () =>
      html`<div class="shortcuts" tabindex="0" role="group" aria-label=${page.say(words.shortcuts)}>${GROUPS.map(
        ([title, rows]) => html`<div><h3>${page.say(title)}</h3><dl>${rows.map(row)}</dl></div>`,
      )}</div>`,
  });
}
