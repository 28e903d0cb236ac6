/** Runs a job off the page's thread. */

import { WordedError } from "../../locales/errors.js";
import { text } from "../../locales/text.js";
import type { Fault, OnProgress, Reply, Request } from "./messages.js";
import type { Jobs } from "./table.js";

const SCRIPT = "worker.js";

const noWorker = text(
  "The background worker could not run. Check that worker.js is served beside this page, and that the site allows workers.",
  "백그라운드 워커를 실행하지 못했습니다. 이 페이지와 같은 폴더에 worker.js가 있는지, 사이트가 워커를 허용하는지 확인하세요.",
);

type Output<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

export interface JobControl {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/**
 * Rejects with what the job threw, or with the signal's reason. Each job has a worker of its own:
 * ending it is the one way to stop wasm midway, and to get its memory back.
 */
export async function startJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, onProgress }: JobControl = {},
): Promise<Output<Name>> {
  const script = await workerAddress();
  signal?.throwIfAborted();
  const worker = new Worker(script);
  const finished = new AbortController();
  try {
    return await new Promise<Output<Name>>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
      worker.onerror = () => reject(new WordedError(noWorker));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if ("fault" in data) reject(errorOf(data.fault));
        else resolve(data.output as Output<Name>);
      };
      worker.postMessage({ name, input } satisfies Request);
    });
  } finally {
    finished.abort();
    worker.terminate();
  }
}

let address: Promise<string> | undefined;

function workerAddress(): Promise<string> {
  address ??= location.protocol === "file:" ? copyOfWorker() : Promise.resolve(SCRIPT);
  return address;
}

/** A worker may not load a file, but a page may: the build wraps the script in one function. */
async function copyOfWorker(): Promise<string> {
  await new Promise((onload, reject) => {
    const onerror = () => reject(new WordedError(noWorker));
    document.head.append(
      Object.assign(document.createElement("script"), { src: SCRIPT, onload, onerror }),
    );
  });
  const source = `(${Reflect.get(globalThis, "dungeonscopeWorker")})()`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

function errorOf(fault: Fault): Error {
  if (fault.text) return new WordedError(fault.text, fault.option);
  return Object.assign(new Error(fault.message), fault);
}
