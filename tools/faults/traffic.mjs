import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Client } from '../bench/client.mjs';
import { until } from './waiting.mjs';

const RETRY_PAUSE_MS = 150;
const ONE_ANSWER_LOST_IN = 5;

/** Spreads calls over the servers, as a proxy does, and notes what became of them. */
export class Traffic {
  /** For each server, the changes that wait for its answer. */
  inFlight;
  counts = { answered: 0, thrownAway: 0, cutOff: 0, checkouts: 0, database_down: 0, storage_down: 0, disk_full: 0 };

  constructor(apis, random) {
    Object.assign(this, { apis, random });
    this.inFlight = new Map(apis.map((api) => [api, new Set()]));
  }

  get summary() {
    return Object.entries(this.counts)
      .map(([name, count]) => `${name} ${count}`)
      .join(', ');
  }

  browser(cookie = '') {
    return Object.assign(new RetryingClient(), { traffic: this, cookie });
  }

  /** Gives the answer, or nothing if it is worth trying again. Any refusal but a proper 503 fails the suite. */
  async carry(isChange, send) {
    const api = this.apis[this.random.below(this.apis.length)];
    const call = { wasCutOff: false };
    if (isChange) this.inFlight.get(api).add(call);
    try {
      const body = await send(api.port);
      const isLost = isChange && this.random.below(ONE_ANSWER_LOST_IN) === 0;
      this.counts[isLost ? 'thrownAway' : 'answered'] += 1;
      return isLost ? null : { body };
    } catch (error) {
      if (error.status) this.noteRefusal(error, isChange);
      else if (!/^(ECONNREFUSED|ECONNRESET|EPIPE)$/.test(error.code)) throw error;
      call.wasCutOff = error.code === 'ECONNRESET';
      if (call.wasCutOff) this.counts.cutOff += 1;
      return null;
    } finally {
      this.inFlight.get(api).delete(call);
    }
  }

  noteRefusal({ status, message, headers }, isChange) {
    const outage = /"[А-Я][^"]+ #(database_down|storage_down|disk_full)"/.exec(message)?.[1];
    assert.ok(status === 503 && outage && (isChange || headers['retry-after']), message);
    this.counts[outage] += 1;
  }
}

/** Sends a call again until it is answered, under one key: the app does so by itself, or its user presses the button again. */
class RetryingClient extends Client {
  async send(method, path, body, type) {
    const key = { 'idempotency-key': randomUUID() };
    const tryOnce = () =>
      this.traffic.carry(method !== 'GET', (port) => {
        this.port = port;
        return super.send(method, path, body, type, key);
      });
    return (await until(`an answer to ${method} ${path}`, tryOnce, RETRY_PAUSE_MS)).body;
  }
}
