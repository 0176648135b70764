import type { Registry } from 'prom-client';
import { SECOND } from '../clock/clock';
import type { Config } from '../config/config';
import type { Database } from '../database/database';
import { inTime } from './in-time';
import { diskSpaceAt, type Vitals } from './vitals';

const GAUGES = {
  database_up: '1 when PostgreSQL answers this process',
  database_waiting_calls: 'Calls of this process that wait for a connection',
  queue_up: '1 when the queue answers this process',
  disk_free_bytes: 'Free space under DATA_DIR',
  workers_alive: 'Workers heard from in the last minute',
  jobs_queued: 'Jobs that wait for a worker or for another try',
  jobs_running: 'Jobs being run',
  jobs_longest_wait_seconds: 'Age of the oldest job that no worker has tried, background ones aside',
  jobs_given_up: 'Jobs that failed all their tries in the last day',
  mail_held: 'Letters and SMS that wait for a provider to be set',
  mail_retrying: 'Letters and SMS that wait for another try',
  mail_failed: 'Letters and SMS of the last week that were not sent',
  backup_last_success_timestamp_seconds: 'When the last good backup ended; 0 if there is none',
};

type Readings = Partial<Record<keyof typeof GAUGES, number>>;

async function readInstallation(vitals: Vitals): Promise<Readings> {
  const [jobs, mail] = [await vitals.jobs(), await vitals.mail()];
  return {
    workers_alive: (await vitals.workers()).versions.length,
    jobs_queued: jobs.queued,
    jobs_running: jobs.running,
    jobs_longest_wait_seconds: jobs.longest_wait_seconds,
    jobs_given_up: jobs.given_up,
    mail_held: mail.held_letters + mail.held_sms,
    mail_retrying: mail.retrying,
    mail_failed: mail.failed,
    backup_last_success_timestamp_seconds: Number(await vitals.lastBackupAt()) / SECOND,
  };
}

/** Read anew for each scrape. A gauge that cannot be read is left out, since a zero would be believed. */
export async function readGauges(vitals: Vitals, db: Database, config: Config): Promise<Registry> {
  const database_waiting_calls = db.backlog;
  const [isDatabaseUp, isQueueUp, disk, installation] = await Promise.all([
    vitals.databaseAnswers(),
    vitals.queueAnswers(),
    inTime(diskSpaceAt(config.dataDir), null),
    inTime(readInstallation(vitals), {}),
  ]);
  const readings: Readings = {
    database_up: Number(isDatabaseUp),
    database_waiting_calls,
    queue_up: Number(isQueueUp),
    disk_free_bytes: disk?.free,
    ...installation,
  };
  const { Gauge, Registry } = await import('prom-client');
  const registry = new Registry();
  for (const [name, help] of Object.entries(GAUGES)) {
    const value = readings[name as keyof Readings];
    if (value !== undefined) new Gauge({ name: `dopusk_${name}`, help, registers: [registry] }).set(value);
  }
  return registry;
}
