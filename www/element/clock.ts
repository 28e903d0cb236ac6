/** One animation frame for every player on the page. It is asked for only while one needs it. */

type Task = (now: number) => void;

const waiting = new Set<Task>();

export function onNextFrame(task: Task): void {
  if (waiting.size === 0) requestAnimationFrame(tick);
  waiting.add(task);
}

function tick(now: number): void {
  const tasks = [...waiting];
  waiting.clear();
  for (const task of tasks) {
    try {
      task(now);
    } catch (error) {
      // One broken player must not stop the others.
      reportError(error);
    }
  }
}
