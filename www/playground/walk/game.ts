/** One walk in play: turns held directions and clicks into steps, at a pace. */

import { reducesMotion } from "../../element/surroundings.js";
import type { Bounds, Run } from "../../engine/run.js";
import type { Text } from "../../locales/text.js";
import type { Algorithm } from "../../maps/index.js";
import { aimOnward, aimToward } from "./aim.js";
import type { Walker } from "./engine.js";
import { type Place, type Pose, SIDES, type Side, type Status, startWalker } from "./engine.js";
import { Follower } from "./follow.js";
import { Motion, SETTLING_SECONDS } from "./motion.js";
import * as narration from "./narration.js";

/** In seconds. A first step outlasts a tap on a key, so that a tap takes no second one. */
const FIRST_STEP = 0.19;
const HELD_STEP = { maze: 0.13, tiles: 0.085 };
const NODE_STEP = 0.28;
/** A click walks this much faster than a held key, and any route within the longest time. */
const CLICK_HASTE = 1.4;
const LONGEST_ROUTE = 2;
/** The caption waits for the player to stand still, so a screen reader hears only where that is. */
const CAPTION_DELAY = 0.3;

export class Game {
  readonly algorithm: Algorithm;
  readonly run: Run;
  readonly walker: Walker;
  readonly unit: number;
  /** Of the finished map. */
  readonly bounds: Bounds;
  readonly follower = new Follower(this);
  status: Status;
  caption: Text;

  #motion: Motion;
  /** The newest first. */
  #held: Side[] = [];
  /** The steps left of a click, the last first. */
  #route: number[] = [];
  #routeStep = 0;
  #aim?: { place: Place; by?: Side };
  #hovered?: number;
  #bumped = false;
  #captionIsStale = false;
  /** Seconds until the next step of a hold or a route, and since the player last did something. */
  #wait = 0;
  #idle = 0;

  constructor(algorithm: Algorithm, run: Run) {
    this.algorithm = algorithm;
    this.run = run;
    this.walker = startWalker(run);
    this.unit = this.walker.unit;
    this.bounds = run.bounds(run.stepCount - 1, 1);
    this.status = this.walker.status();
    this.#motion = new Motion(this.status.here.at);
    this.#aimOnward();
    this.caption = narration.opening(this);
  }

  get hasNodes(): boolean {
    return this.algorithm === "node-map" || this.algorithm === "graph";
  }

  get finished(): boolean {
    return this.status.shortest !== undefined;
  }

  get aimed(): Place | undefined {
    return this.#aim?.place;
  }

  get pose(): Pose {
    return { ...this.#motion.pose, aim: this.#route[0] ?? this.#hovered ?? this.aimed?.spot };
  }

  /** Whether it needs more frames. */
  get moving(): boolean {
    return this.#idle < SETTLING_SECONDS || this.#held.length > 0 || this.#pulsing;
  }

  get #pulsing(): boolean {
    return this.hasNodes && !this.finished && !reducesMotion();
  }

  get #heldStep(): number {
    if (this.algorithm === "maze") return HELD_STEP.maze;
    // A floor plan's cell takes a second at most, however many tiles it has.
    return this.hasNodes ? NODE_STEP : Math.min(HELD_STEP.tiles, this.unit);
  }

  restart(): void {
    this.walker.restart();
    this.#moved();
    this.#motion = new Motion(this.status.here.at);
    this.#route = [];
    this.#captionIsStale = false;
    this.caption = narration.opening(this);
  }

  /** Steps that way, and goes on until `release`. Among nodes, it aims. */
  press(side: Side): void {
    if (this.finished) return;
    this.#route = [];
    this.#hovered = undefined;
    if (this.hasNodes) {
      const place = aimToward(this.status, side, this.#aim?.by === side ? this.aimed : undefined);
      if (place) this.#aim = { place, by: side };
      this.caption = narration.choice(this, place);
      this.#captionIsStale = false;
      return;
    }
    this.release(side);
    const seconds = this.#held.length > 0 ? this.#heldStep : FIRST_STEP;
    if (this.walker.step(side)) this.#stepped(seconds);
    else if (this.#held.length === 0) this.#bump(side);
    this.#held.unshift(side);
  }

  /** With no side, lets go of all. */
  release(side?: Side): void {
    this.#held = this.#held.filter((held) => side && held !== side);
  }

  /** Goes to the node that is aimed at. On a grid, tells the way to each door. */
  confirm(): void {
    if (this.aimed) {
      this.#goTo(this.aimed.spot);
    } else if (!this.finished) {
      this.caption = narration.bearings(this);
      this.#captionIsStale = false;
    }
  }

  /** True if the player can go there. */
  point(x: number, y: number, reach: number, clicked: boolean): boolean {
    const spot = this.walker.spotNear(x, y, reach);
    if (clicked && spot !== undefined) this.#goTo(spot);
    else this.#hovered = spot;
    return spot !== undefined;
  }

  unpoint(): void {
    this.#hovered = undefined;
  }

  advance(seconds: number): void {
    this.#idle += seconds;
    this.#wait -= seconds;
    while (this.#wait <= 0 && this.#stepOn());
    this.#wait = Math.max(0, this.#wait);
    if (this.#captionIsStale && this.#idle > CAPTION_DELAY) {
      this.caption = narration.standing(this, this.#bumped);
      this.#captionIsStale = false;
    }
    const eased = reducesMotion() ? Number.POSITIVE_INFINITY : seconds;
    this.#motion.advance(eased, { finished: this.finished, pulsing: this.#pulsing });
    this.follower.advance(eased);
  }

  #goTo(spot: number): void {
    this.#route = [...this.walker.routeTo(spot)].reverse();
    const brisk = Math.min(this.#heldStep / CLICK_HASTE, LONGEST_ROUTE / this.#route.length);
    this.#routeStep = reducesMotion() ? 0 : brisk;
    this.#wait = 0;
    while (this.#wait <= 0 && this.#stepOn());
  }

  /** A blocked direction gives way to one held before it, so the player slides round corners. */
  #stepOn(): boolean {
    const spot = this.#route.pop();
    const stepped =
      spot === undefined
        ? this.#held.some((side) => this.walker.step(side))
        : this.walker.stepTo(spot);
    if (stepped) this.#stepped(spot === undefined ? this.#heldStep : this.#routeStep);
    else this.#route = [];
    return stepped;
  }

  #stepped(seconds: number): void {
    this.#moved();
    this.#motion.hop(this.status.here.at, seconds);
    this.#wait = Math.min(0, this.#wait) + seconds;
    this.#captionIsStale = !this.finished;
    if (this.finished) this.caption = narration.ending(this.status);
  }

  #moved(): void {
    this.status = this.walker.status();
    this.#hovered = undefined;
    this.#bumped = false;
    this.#idle = 0;
    this.#aimOnward();
  }

  #bump(side: Side): void {
    this.#motion.bump(SIDES[side], reducesMotion() ? 0 : 0.2 * this.unit);
    this.#bumped = this.#captionIsStale = true;
    this.#idle = 0;
  }

  #aimOnward(): void {
    const place = this.hasNodes ? aimOnward(this.status) : undefined;
    this.#aim = place && { place };
  }
}
