import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../clock/clock';
import { Config } from '../config/config';

/** Tests belong to an area on the right, which serves this port. */
export abstract class Crowd {
  /** Whether so many people are sitting a test that the server needs the machine. */
  abstract isPresent(): Promise<boolean>;
}

const SHORTEST_STRETCH_MS = 50;
const REST_PER_WORK = 9;
const LONGEST_REST_MS = 10 * SECOND;

/**
 * A low priority does not cover what PostgreSQL does for the worker, and a machine with no idle time commits slowly.
 * So while a crowd is answering, long work rests between its steps.
 */
@Injectable()
export class Pacing {
  /** One for all work, so that several jobs together take no more than one would. */
  private restUntil = 0;
  private isCrowded = false;

  constructor(
    private readonly modules: ModuleRef,
    private readonly config: Config,
  ) {}

  /** The worker asks now and then, so that the work itself makes no more statements for being slow. */
  async lookAround(): Promise<void> {
    this.isCrowded =
      this.config.env.WORKER_NICENESS > 0 && (await this.modules.get(Crowd, { strict: false }).isPresent());
  }

  /** The work awaits `pause` after each step. Work that never does, such as a letter, neither rests nor makes others. */
  async run<Result>(work: (pause: () => Promise<void>) => Promise<Result>): Promise<Result> {
    let since = performance.now();
    let hasSteps = false;
    const result = await work(async () => {
      hasSteps = true;
      if (performance.now() - since < SHORTEST_STRETCH_MS && performance.now() >= this.restUntil) return;
      this.earnRest(performance.now() - since);
      if (performance.now() < this.restUntil) await sleep(this.restUntil - performance.now());
      since = performance.now();
    });
    if (hasSteps) this.earnRest(performance.now() - since);
    return result;
  }

  private earnRest(workedMs: number): void {
    if (!this.isCrowded) return;
    const now = performance.now();
    this.restUntil = Math.min(Math.max(this.restUntil, now) + workedMs * REST_PER_WORK, now + LONGEST_REST_MS);
  }
}
