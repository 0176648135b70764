import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Pool } from 'pg';
import { SECOND } from '../clock/clock';
import { Config } from '../config/config';
import { Database } from './database';
import { GuardedClient } from './guarded-client';

/** Keeps long work to one process at a time. A claim is a lock on a connection of its own, so it ends with its process. */
@Injectable()
export class Claims implements OnApplicationShutdown {
  private readonly pool: Pool;

  constructor(
    private readonly db: Database,
    config: Config,
  ) {
    const settings = { connectionString: config.env.DATABASE_URL, connectionTimeoutMillis: 30 * SECOND };
    this.pool = new Pool({ ...settings, Client: GuardedClient }).on('error', () => undefined);
  }

  /** Does nothing if the name is claimed. Work whose claim is lost can reach the database no more, as a rival may have it. */
  async ifFree(name: string, work: () => Promise<void>): Promise<void> {
    const client = await this.pool.connect();
    const claim = new AbortController();
    const lose = (error: unknown) => claim.abort(error);
    client.on('error', lose);
    try {
      const lock = 'SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS is_free';
      const { rows } = await client.query<{ is_free: boolean }>(lock, [`claim ${name}`]);
      if (rows[0]?.is_free) await this.db.until(claim.signal, work);
    } finally {
      await client.query('SELECT pg_advisory_unlock_all()').catch(lose);
      client.off('error', lose).release(claim.signal.aborted);
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.end();
  }
}
