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
const REST_PER_WORK = 3;
const LONGEST_REST_MS = 5 * SECOND;

/**
 * A low priority does not cover what PostgreSQL does for the worker, and a machine with no idle time commits slowly.
 * So while a crowd is answering, long work rests between its steps.
 */
@Injectable()
export class Pacing {
  constructor(
    private readonly modules: ModuleRef,
    private readonly config: Config,
  ) {}

  /** Returns what the work should await after each step. */
  begin(): () => Promise<void> {
    let since = performance.now();
    return async () => {
      const worked = performance.now() - since;
      if (worked < SHORTEST_STRETCH_MS || this.config.env.WORKER_NICENESS === 0) return;
      if (await this.modules.get(Crowd, { strict: false }).isPresent())
        await sleep(Math.min(worked * REST_PER_WORK, LONGEST_REST_MS));
      since = performance.now();
    };
  }
}
