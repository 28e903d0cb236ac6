/** Takes the reader through the lessons: keeps the picture, the sheet and the link on one scene. */

import { startRun } from "../../engine/index.js";
import { writeLink } from "../../link/link.js";
import type { Overlay, OverlayContent, Playground, Scene } from "../context.js";
import { phone } from "../screen.js";
import { CircleTool } from "./circles.js";
import { course } from "./content/index.js";
import { type LessonScene, type Place, sceneAt, stepOf } from "./lesson.js";
import { courseSheet, lessonSheet } from "./sheets.js";
import { words } from "./words.js";

const PLACES = course.flatMap((lesson) => lesson.scenes.map((_, index) => ({ lesson, index })));

/** As the link's `lesson` field has it: "empty-circle", then "empty-circle.2". */
const fieldOf = ({ lesson, index }: Place) => lesson.id + (index > 0 ? `.${index + 1}` : "");

function sceneToShow(scene: LessonScene): Scene {
  const run = startRun(scene.map.algorithm, scene.map.options);
  const step = stepOf(scene, run);
  run.free();
  return { ...scene.map, step, predict: scene.task === "predict" };
}

/** Above a phone's sheet there is room only for the panels that the scene needs. */
function panelsOnPhone({ task, control }: LessonScene): string {
  if (task === "play") return "caption controls";
  return control ? "caption" : "none";
}

export class Tutor {
  readonly playground: Playground;
  /** Missing while the list of lessons, or no sheet of ours, is open. */
  place?: Place;
  sheet?: Overlay;

  constructor(playground: Playground) {
    this.playground = playground;
    phone.addEventListener("change", () => this.#fitPanels());
    // After a scene's one question, Continue would play on under words about that question.
    playground.scope.addEventListener("play", () => {
      const next = this.place && sceneAt(this.place).task === "predict" && this.neighbor(1);
      if (next && playground.scope.hasAttribute("predict")) this.go(next);
    });
    // A reader who turns to another generator has left the lesson.
    playground.onChange(() => {
      if (this.place && playground.scene.algorithm !== sceneAt(this.place).map.algorithm) {
        this.sheet?.close();
      }
    });
  }

  openCourse(): void {
    this.#openSheet(courseSheet(this));
  }

  /** The scene so many on, or back, which may be in another lesson. */
  neighbor(move: number): Place | undefined {
    const { lesson, index } = this.place ?? {};
    return PLACES[
      PLACES.findIndex((each) => each.lesson === lesson && each.index === index) + move
    ];
  }

  async go(place: Place): Promise<void> {
    const { playground } = this;
    playground.scope.tool = undefined;
    const shown = playground.show(sceneToShow(sceneAt(place)));
    this.#enter(place);
    await shown;
    this.#handOutTool();
  }

  /** A control in the sheet has made another run, where the scene's step has another number. */
  async keepStep(): Promise<void> {
    const { scope } = this.playground;
    const run = await scope.ready;
    if (this.place) scope.step = stepOf(sceneAt(this.place), run);
  }

  followLink(): void {
    const { playground } = this;
    const field = playground.lesson;
    const place = PLACES.find((each) => fieldOf(each) === field?.replace(/\.1$/, ""));
    if (!place) {
      if (this.place) this.sheet?.close();
      if (field === undefined) return;
      playground.lesson = undefined;
      playground.notify(
        words.unknown(
          field.slice(0, 40),
          course.map(({ id }) => id),
        ),
        "error",
      );
      this.openCourse();
    } else if (location.hash.includes(`algorithm=${sceneAt(place).map.algorithm}`)) {
      this.#enter(place);
      this.#handOutTool();
    } else {
      // A link may name the lesson alone. Filled out in place, it leaves Back a way out.
      const link = writeLink({ scene: sceneToShow(sceneAt(place)), lesson: field });
      setTimeout(() => location.replace(link));
    }
  }

  #enter(place: Place): void {
    if (place.lesson !== this.place?.lesson) this.#openSheet(lessonSheet(this, place.lesson));
    this.place = place;
    this.playground.lesson = fieldOf(place);
    this.#fitPanels();
    this.playground.update();
  }

  #openSheet(content: OverlayContent): void {
    this.sheet = this.playground.openSheet({ ...content, closed: () => this.#leave() });
  }

  #leave(): void {
    const { playground } = this;
    if (playground.scope.tool instanceof CircleTool) playground.scope.tool = undefined;
    this.place = this.sheet = playground.lesson = undefined;
    this.#fitPanels();
  }

  #handOutTool(): void {
    const { scope } = this.playground;
    const map = scope.result;
    const wanted = this.place && sceneAt(this.place).task === "circles";
    if (wanted && map?.algorithm === "graph" && map.triangles.length > 0) {
      scope.tool = new CircleTool(scope, map);
    } else if (scope.tool instanceof CircleTool) scope.tool = undefined;
  }

  #fitPanels(): void {
    const scene = phone.matches && this.place && sceneAt(this.place);
    this.playground.scope.setAttribute("panels", scene ? panelsOnPhone(scene) : "all");
  }
}
