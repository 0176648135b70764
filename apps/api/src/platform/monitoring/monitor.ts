import { Injectable, type OnApplicationShutdown, type OnModuleDestroy } from '@nestjs/common';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Registry } from 'prom-client';
import { Config, SetupError } from '../config/config';
import { Database } from '../database/database';
import { Log } from '../logging/log';
import { readGauges } from './gauges';
import { Metrics } from './metrics';
import { Vitals } from './vitals';

const PORT_SETTINGS = { server: 'MONITOR_PORT', worker: 'WORKER_MONITOR_PORT' } as const;
export type ProcessKind = keyof typeof PORT_SETTINGS;

type Answer = [status: number, text: string];

/** Probes and metrics, on a port of their own that the proxy never reaches. It is off until that port is set. */
@Injectable()
export class Monitor implements OnModuleDestroy, OnApplicationShutdown {
  private server?: Server;
  private isStopping = false;

  constructor(
    private readonly config: Config,
    private readonly metrics: Metrics,
    private readonly vitals: Vitals,
    private readonly db: Database,
    private readonly log: Log,
  ) {}

  async listen(kind: ProcessKind): Promise<void> {
    const setting = PORT_SETTINGS[kind];
    const { [setting]: port, MONITOR_HOST: host } = this.config.env;
    if (!port) return;
    const registry = await this.metrics.start();
    this.server = createServer(({ url = '' }, response) => {
      void this.answer(url.split('?')[0], kind, registry)
        .catch((error: unknown): Answer => {
          this.log.error('monitor failed', error);
          return [500, 'failed'];
        })
        .then(([status, text]) => response.writeHead(status, { 'Content-Type': registry.contentType }).end(text));
    });
    await once(this.server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
      throw new SetupError(`Не удалось занять ${host}:${port} (${code}). Проверьте ${setting} и MONITOR_HOST.`);
    });
  }

  onModuleDestroy(): void {
    this.isStopping = true;
  }

  onApplicationShutdown(): void {
    this.server?.close().closeAllConnections();
  }

  private async answer(path: string | undefined, kind: ProcessKind, registry: Registry): Promise<Answer> {
    switch (path) {
      case '/live':
        return [200, 'ok'];
      case '/ready': {
        const obstacle = await this.obstacleFor(kind);
        return obstacle ? [503, obstacle] : [200, 'ok'];
      }
      case '/metrics': {
        const gauges = await readGauges(this.vitals, this.db, this.config);
        return [200, `${await gauges.metrics()}\n${await registry.metrics()}`];
      }
      default:
        return [404, 'try /live, /ready or /metrics'];
    }
  }

  /** A server is of use without the queue, since jobs wait in their table. */
  private async obstacleFor(kind: ProcessKind): Promise<string | null> {
    if (this.isStopping) return 'stopping';
    if (!(await this.vitals.databaseAnswers())) return 'database_down';
    return kind === 'worker' && !(await this.vitals.queueAnswers()) ? 'queue_down' : null;
  }
}
