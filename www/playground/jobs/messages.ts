/** What the page and the worker say to each other. */

import type { Text } from "../../locales/text.js";

/** Tells how much of a job is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export interface Request {
  name: string;
  input: unknown;
}

/** An error's own fields, which a structured clone would drop. */
export interface Fault {
  message: string;
  option?: string;
  code?: string;
  text?: Text;
}

export type Reply = { progress: number } | { output: unknown } | { fault: Fault };
