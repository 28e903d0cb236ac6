// Timing jobs side by side.

const WARM_UP_MS = 300;
const MEASURE_MS = 1500;
const FEWEST_ROUNDS = 5;

/**
 * The median milliseconds of each job. Every round makes a fresh input, from `prepare(round)`, and
 * runs each job on it in turn, so that a slow spell of the machine falls on all alike.
 * `check(results, input)` gets the last round's results, and throws if they are wrong.
 */
export function race({ prepare, jobs, check }) {
  let round = 0;
  let input;
  let results;
  const runFor = (milliseconds, fewestRounds) => {
    const samples = jobs.map(() => []);
    const end = performance.now() + milliseconds;
    while (samples[0].length < fewestRounds || performance.now() < end) {
      input = prepare(round++);
      results = jobs.map((job, index) => timed(() => job(input), samples[index]));
    }
    return samples.map(median);
  };
  runFor(WARM_UP_MS, 1);
  const medians = runFor(MEASURE_MS, FEWEST_ROUNDS);
  check(results, input);
  return medians;
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

function timed(job, samples) {
  const usage = process.cpuUsage();
  const start = performance.now();
  const result = job();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  const busy = (user + system) / 1000;
  // The clock also counts other programs' turns, and processor time the collector's threads.
  // Windows counts processor time in steps of 16 ms, which is too coarse to use.
  samples.push(process.platform === "win32" ? elapsed : Math.min(elapsed, busy));
  return result;
}
