// Functions that run inside the page. Each stands alone, since only its text gets there.

/**
 * Milliseconds to seek to each of `count` steps and draw it: going forward, going backward, and by
 * plain JavaScript that has every coordinate ready in pixels. Each time includes the rasterizing.
 */
export function timeSeeks(scope, count) {
  const { run, view, palette, stepCount } = scope;
  const canvas = new OffscreenCanvas(view.width, view.height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const steps = Array.from({ length: count }, (_, index) =>
    Math.round(((index + 1) / count) * (stepCount - 1)),
  );

  const seek = (step) => {
    scope.step = step;
    run.paint(context, scope.step, 1, view, palette);
  };

  // The calls that one frame makes, as a plain program would hold its shapes.
  const callsOf = (step) => {
    const calls = [];
    const listener = new Proxy(context, {
      get:
        (_, name) =>
        (...values) =>
          calls.push({ name, values }),
      set: (_, name, value) => calls.push({ name, value }),
    });
    run.paint(listener, step, 1, view, palette);
    return calls;
  };
  const drawPlainly = (calls) => {
    for (const { name, values: v, value } of calls) {
      if (name === "moveTo") context.moveTo(v[0], v[1]);
      else if (name === "lineTo") context.lineTo(v[0], v[1]);
      else if (name === "rect") context.rect(v[0], v[1], v[2], v[3]);
      else if (v) context[name](...v);
      else context[name] = value;
    }
  };

  const timed = (draw) => {
    const start = performance.now();
    context.clearRect(0, 0, view.width, view.height);
    draw();
    context.getImageData(0, 0, 1, 1);
    return performance.now() - start;
  };
  const pixels = () => context.getImageData(0, 0, view.width, view.height).data;

  const totals = { forward: 0, backward: 0, plain: 0 };
  for (const step of steps) {
    const calls = callsOf(step);
    const best = { forward: Infinity, backward: Infinity, plain: Infinity };
    for (let round = 0; round < 3; round++) {
      for (const way of ["forward", "backward"]) {
        scope.step = way === "forward" ? 0 : stepCount - 1;
        best[way] = Math.min(
          best[way],
          timed(() => seek(step)),
        );
      }
      const ours = pixels();
      best.plain = Math.min(
        best.plain,
        timed(() => drawPlainly(calls)),
      );
      if (!pixels().every((byte, index) => byte === ours[index]))
        throw new Error("pictures differ");
    }
    for (const way in totals) totals[way] += best[way] / count;
  }
  return totals;
}

/** The milliseconds between frames, for some seconds. */
export async function frameGaps(seconds) {
  const gaps = [];
  const start = await new Promise(requestAnimationFrame);
  for (let last = start; last < start + 1000 * seconds; ) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

/** Before the page's own scripts: `firstPicture` is the time at which a map is first stroked. */
export function noteFirstPicture() {
  const { prototype } = CanvasRenderingContext2D;
  const { stroke } = prototype;
  globalThis.firstPicture = new Promise((resolve) => {
    prototype.stroke = function (...values) {
      if (this.canvas.width > 200) resolve(performance.now());
      stroke.apply(this, values);
    };
  });
}

/** Gives the page's element these attributes, and times its run, pressing Start if it waits. */
export async function timeRecording(attributes) {
  const scope = document.querySelector("dungeon-scope");
  await scope.ready;
  const start = performance.now();
  for (const each of attributes.split(" ")) scope.setAttribute(...each.split("="));
  await Promise.race([scope.ready, new Promise((resolve) => setTimeout(resolve))]);
  const button = scope.shadowRoot.querySelector(".notice button");
  button?.click();
  await scope.ready;
  return { time: performance.now() - start, steps: scope.stepCount, waited: Boolean(button) };
}

/** The mean milliseconds to seek to one of `count` steps and lay the panels out. */
export async function timePanels(scope, count) {
  const start = performance.now();
  for (let turn = 0; turn < count; turn++) {
    scope.step = Math.round(((turn * 0.618) % 1) * (scope.stepCount - 1));
    await scope.ready;
    scope.shadowRoot.querySelector(".side").getBoundingClientRect();
  }
  return (performance.now() - start) / count;
}
