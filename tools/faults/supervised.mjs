import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { until } from './waiting.mjs';

/** A program of the suite's own, with what its log says. */
export class Supervised {
  /** The JSON lines of all its lives. */
  events = [];
  /** What a worker has started and not ended, by job id. */
  jobs = new Map();
  isUp = false;

  constructor({ name, command: [program, ...args], env, cwd, readyLine, logFile, onCrash }) {
    Object.assign(this, { name, program, args, env, cwd, readyLine, logFile, onCrash });
  }

  /** As a supervisor does, it tries again if the program cannot start, as when the database is down. */
  async start() {
    this.isWanted = true;
    await until(`${this.name} to start`, () => {
      if (this.isWanted && !this.child) this.spawn();
      return this.isUp;
    });
  }

  /** Resolves with the exit code, once the log has been read to its end. */
  async stop(signal) {
    this.isWanted = false;
    if (!this.child) return undefined;
    const closed = once(this.child, 'close');
    this.child.kill(signal);
    await until(`${this.name} to end on ${signal}`, () => !this.child);
    return (await closed)[0];
  }

  spawn() {
    this.jobs.clear();
    this.child = spawn(this.program, this.args, { env: this.env, cwd: this.cwd, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const input of [this.child.stdout, this.child.stderr])
      createInterface({ input }).on('line', (line) => this.read(line));
    this.child.on('close', (code, signal) => {
      if (this.isUp && this.isWanted) this.onCrash(new Error(`${this.name} ended by itself with ${signal ?? code}`));
      Object.assign(this, { child: undefined, isUp: false });
    });
  }

  read(line) {
    appendFileSync(this.logFile, `${line}\n`);
    if (this.readyLine.test(line)) this.isUp = true;
    if (!/^\{.*\}$/.test(line)) return;
    const event = JSON.parse(line);
    if (event.msg === 'job started') this.jobs.set(event.job_id, event.kind);
    if (event.msg === 'job ended') this.jobs.delete(event.job_id);
    if (event.msg !== 'request') this.events.push(event);
  }
}
