import { Injectable, type LoggerService } from '@nestjs/common';
import pino, { type DestinationStream, type Logger } from 'pino';
import { Config } from '../config/config';
import { currentRequestId } from './request-id';

const SECRET_KEYS = ['password', 'source_password', 'cookie', 'authorization', 'token', 'snils'];

const withoutCredentials = (text: string) => text.replace(/(:\/\/)[^\s/@]+@/g, '$1***@');

/** Only these fields of an error are logged: a database error also carries its query's parameters. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: withoutCredentials(String(error)) };
  return { type: error.name, message: withoutCredentials(error.message), stack: withoutCredentials(error.stack ?? '') };
}

/** A log file on a full disk must not end the process. Its lines wait in memory until there is room. */
export const patientOutput = (fd: number) => pino.destination({ dest: fd, sync: false }).on('error', () => undefined);

export function createLogger(level: string, destination: DestinationStream = patientOutput(1)): Logger {
  const options = {
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
    mixin: () => ({ request_id: currentRequestId() ?? undefined }),
    serializers: { error: describeError },
    redact: SECRET_KEYS.flatMap((key) => [key, `*.${key}`]),
  };
  return pino(options, destination);
}

/** One JSON line per event, on standard output. */
@Injectable()
export class Log {
  private readonly logger: Logger;

  constructor(config: Config) {
    this.logger = createLogger(config.env.LOG_LEVEL);
  }

  debug(message: string, fields: object = {}): void {
    this.logger.debug(fields, message);
  }

  info(message: string, fields: object = {}): void {
    this.logger.info(fields, message);
  }

  error(message: string, error: unknown, fields: object = {}): void {
    this.logger.error({ ...fields, error }, message);
  }

  forNest(): LoggerService {
    return {
      log: (message: unknown) => this.logger.debug(String(message)),
      warn: (message: unknown) => this.logger.warn(String(message)),
      error: (error: unknown) => this.error('framework error', error),
    };
  }
}
