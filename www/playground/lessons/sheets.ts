/** The list of lessons, and the sheet of one lesson. */

import "./lessons.css";
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { iconButton, icons, textButton } from "../../element/icons.js";
import type { OverlayContent, Playground } from "../context.js";
import { guides } from "../generators/index.js";
import { course } from "./content/index.js";
import { Doors } from "./doors.js";
import { type Lesson, type LessonScene, type Place, sceneAt } from "./lesson.js";
import type { Tutor } from "./tutor.js";
import { words } from "./words.js";

const LIST = "M9 7h10M9 12h10M9 17h10M5 7h.01M5 12h.01M5 17h.01";

/** A word joiner keeps a name such as 0-2-6 on one line. */
const unbroken = (words: string) => words.replace(/\b([\dA-C]-)(?=[\dA-C])/g, "$1\u2060");

export function courseSheet(tutor: Tutor): OverlayContent {
  const { playground } = tutor;
  const entry = (lesson: Lesson, number: number) =>
    html`<li><button type="button" class="button card" @click=${() => tutor.go({ lesson, index: 0 })}>
      <span class="number">${number + 1}</span>
      <span>${playground.say(lesson.title)} <small>${playground.say(lesson.summary)}</small></span>
    </button></li>`;
  return {
    title: words.lessons,
    classes: "course",
    render: () =>
      html`<p class="hint">${playground.say(words.intro)}</p><ol>${course.map(entry)}</ol>`,
  };
}

export function lessonSheet(tutor: Tutor, lesson: Lesson): OverlayContent {
  const doors = new Doors(tutor.playground);
  return {
    title: lesson.title,
    classes: "lesson",
    render: () => tutor.place && body(tutor, tutor.place, doors),
    footer: () => tutor.place && footer(tutor, tutor.place),
  };
}

function body(tutor: Tutor, place: Place, doors: Doors): TemplateResult {
  const { playground } = tutor;
  const scene = sceneAt(place);
  const keepStep = () => tutor.keepStep();
  const paragraph = (words: string) =>
    html`<p>${words.split("**").map((part, at) => (at % 2 ? html`<strong>${part}</strong>` : part))}</p>`;
  // Keyed, each scene starts scrolled to its top.
  return html`<div class="scenes" aria-live="polite">${keyed(
    scene,
    html`<div class="scene ${scene.task ? "task" : ""}" tabindex="0" role="group" aria-labelledby="scene-heading">
      <h3 id="scene-heading">${playground.say(scene.heading)}</h3>
      ${unbroken(playground.say(scene.body)).split("\n").map(paragraph)}
      ${scene.doors ? doors.render() : nothing}
      ${
        scene.control
          ? html`<div class="control" aria-live="off" @input=${keepStep} @change=${keepStep}>
              ${playground.optionControl(scene.control)}${facts(playground, scene)}</div>`
          : nothing
      }
      ${scene.code ? html`<pre tabindex="0" role="group" aria-live="off" aria-label=${playground.say(words.code)}><code>${scene.code}</code></pre>` : nothing}
    </div>`,
  )}</div>`;
}

function facts(playground: Playground, { facts, map }: LessonScene): unknown {
  if (!facts) return nothing;
  const values = new Map(playground.scope.run?.facts());
  const labels = guides[map.algorithm].facts;
  return html`<dl>${facts.map(
    (name) =>
      html`<div><dt>${labels[name]?.[playground.language]}</dt><dd>${values.get(name)}</dd></div>`,
  )}</dl>`;
}

function footer(tutor: Tutor, place: Place): TemplateResult {
  const { playground } = tutor;
  const { lesson, index } = place;
  const [before, after] = [tutor.neighbor(-1), tutor.neighbor(1)];
  const onward = !after ? words.finish : after.lesson === lesson ? words.next : words.nextLesson;
  const back = () => before && tutor.go(before);
  return html`${iconButton(LIST, playground.say(words.all), () => tutor.openCourse(), { classes: "tip-start" })}
    ${iconButton(icons.restart, playground.say(words.again), () => tutor.go(place), { classes: "tip-start" })}
    <span class="place">${index + 1} / ${lesson.scenes.length}</span>
    ${iconButton(icons.detailBack, playground.say(words.back), back, { key: "PgUp", disabled: index === 0 })}
    ${textButton(playground.say(onward), () => (after ? tutor.go(after) : tutor.openCourse()), "primary")}`;
}
