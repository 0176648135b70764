import pLimit from 'p-limit';
import { Client, type ClientConfig } from 'pg';
import { markOutage } from '../errors/outages';

const markLost = <Fault>(error: Fault) => markOutage(error, 'database_down');

/** A stream, or a call with a callback: only those who have the connection to themselves send these. */
const givesNoPromise = (args: unknown[]) => typeof args.at(-1) === 'function' || 'submit' in Object(args[0]);

/**
 * The client of every pool. A pool hears the errors of idle clients only, and one that nobody hears ends the process.
 * Errors of the connection itself, as opposed to those of a statement, are marked as an outage.
 */
export class GuardedClient extends Client {
  private readonly inTurn = pLimit(1);

  constructor(config?: ClientConfig) {
    super({ keepAlive: true, keepAliveInitialDelayMillis: 10_000, ...config, password: config?.password });
    this.on('error', markLost);
  }

  override connect(): Promise<Client>;
  override connect(done: (error: Error) => void): void;
  override connect(done?: (error: Error) => void): Promise<Client> | void {
    return done ? super.connect((error: Error) => done(markLost(error))) : super.connect();
  }

  /**
   * pg 9 refuses a statement while another runs, so they wait here. They overlap under any `Promise.all` in a
   * transaction, and TypeORM has several of its own.
   */
  override query(...args: unknown[]): never {
    const send = (): unknown => super.query(...(args as Parameters<Client['query']>));
    // eslint-disable-next-line suppressions/reasons -- no other type fits the results of all pg's overloads
    return (givesNoPromise(args) ? send() : this.inTurn(send)) as never;
  }
}
