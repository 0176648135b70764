import { Injectable } from '@nestjs/common';
import type { Histogram, Registry } from 'prom-client';
import { SECOND } from '../clock/clock';

const secondsSince = (started: number) => (performance.now() - started) / SECOND;

/** What this process has done. Until `start`, counting does nothing and the library is not loaded. */
@Injectable()
export class Metrics {
  private registry?: Registry;
  private requests?: Histogram;
  private jobs?: Histogram;

  async start(): Promise<Registry> {
    const { collectDefaultMetrics, Histogram, Registry } = await import('prom-client');
    if (this.registry) return this.registry;
    const register = (this.registry = new Registry());
    collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 50 });
    this.requests = new Histogram({
      name: 'dopusk_http_request_duration_seconds',
      help: 'Answered requests, by the pattern of their route',
      labelNames: ['method', 'route', 'status'],
      buckets: [0.01, 0.03, 0.1, 0.3, 1, 3, 10],
      registers: [register],
    });
    this.jobs = new Histogram({
      name: 'dopusk_job_duration_seconds',
      help: 'Tries of jobs, by the status in which they left the job',
      labelNames: ['kind', 'status'],
      buckets: [0.1, 1, 10, 60, 600],
      registers: [register],
    });
    return register;
  }

  /** `started` is a reading of `performance.now()`. */
  countRequest(method: string, route: string, status: number, started: number): void {
    this.requests?.observe({ method, route, status }, secondsSince(started));
  }

  countJob(kind: string, status: string, started: number): void {
    this.jobs?.observe({ kind, status }, secondsSince(started));
  }
}
