import { Client, type ClientConfig } from 'pg';
import { markOutage } from '../errors/outages';

const markLost = <Fault>(error: Fault) => markOutage(error, 'database_down');

/**
 * The client of every pool. A pool hears the errors of idle clients only, and one that nobody hears ends the process.
 * Errors of the connection itself, as opposed to those of a statement, are marked as an outage.
 */
export class GuardedClient extends Client {
  constructor(config?: ClientConfig) {
    super({ keepAlive: true, keepAliveInitialDelayMillis: 10_000, ...config, password: config?.password });
    this.on('error', markLost);
  }

  override connect(): Promise<Client>;
  override connect(done: (error: Error) => void): void;
  override connect(done?: (error: Error) => void): Promise<Client> | void {
    return done ? super.connect((error: Error) => done(markLost(error))) : super.connect();
  }
}
