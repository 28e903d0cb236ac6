// Drives one <dungeon-scope> in a page of its own.

import { EMBED_SCRIPT } from "./browser.mjs";

export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** Waits until what was asked for has been rendered and painted. */
export function frames(page, count = 3) {
  return page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
}

/** The first element of a page. In the page it is `window.scope`, and its events are in `heard`. */
export async function drive(page) {
  await page.evaluate(() => {
    window.scope = document.querySelector("dungeon-scope");
    window.heard = [];
    for (const type of ["step", "end", "error", "run", "edit"]) {
      window.scope.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
    }
  });
  const picture = page.locator(".picture > canvas").first();
  const scope = {
    page,
    picture,
    /** Runs `task(element, argument)` in the page. */
    do: (task, argument) => page.locator("dungeon-scope").first().evaluate(task, argument),
    get: (name) => scope.do((element, key) => element[key], name),
    attribute: (name) => scope.do((element, key) => element.getAttribute(key), name),
    heard: (type) => page.evaluate((t) => window.heard.filter((event) => event.type === t), type),
    button: (name) => page.getByRole("button", { name, exact: true }),
    async settle() {
      await scope.do((element) => element.ready.then(() => {}));
      await frames(page);
    },
    /** Sets attributes; null removes one. Resolves to the error's message, if there is one. */
    async set(attributes) {
      const message = await scope.do((element, entries) => {
        for (const [name, value] of entries) {
          if (value === null) element.removeAttribute(name);
          else element.setAttribute(name, value);
        }
        return element.ready.then(
          () => undefined,
          (error) => error.message,
        );
      }, Object.entries(attributes));
      await frames(page);
      return message;
    },
    async go(step) {
      await scope.do((element, index) => {
        element.step = index;
      }, step);
      await frames(page);
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await frames(page);
    },
    pixels: () => picture.evaluate((canvas) => canvas.toDataURL()),
    /** Where a map point is in the viewport. */
    async spot([x, y]) {
      const [box, view] = [await picture.boundingBox(), await scope.get("view")];
      return [
        box.x + (x - view.centerX) * view.scale + view.width / 2,
        box.y + (y - view.centerY) * view.scale + view.height / 2,
      ];
    },
  };
  return scope;
}

/** Shows one element with these attributes, and waits until it is painted. */
export async function showScope(browser, attributes, { before = "", after = "", ...options } = {}) {
  const html = `${EMBED_SCRIPT}${before}<dungeon-scope ${attributes}></dungeon-scope>${after}`;
  const scope = await drive(await browser.show(html, options));
  await scope.settle();
  return scope;
}

/** Real touches. Each of `moments` lists where the fingers are. */
export async function touch(page, moments) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of moments.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    const type = index === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page, 1);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frames(page);
}
