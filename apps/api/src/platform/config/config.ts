import { resolve } from 'node:path';
import { z } from 'zod';
import { weaknessOf } from './secret-strength';

/** A fault of the installation, which the command prints as it is, with no stack. */
export class SetupError extends Error {}

export type Environment = Record<string, string | undefined>;

const url = (protocol: RegExp, example: string) => z.url({ protocol, error: `нужен адрес вида ${example}` });
const whole = (min: number, max: number) => {
  const error = `нужно целое число от ${min} до ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};
const MAKE_SECRET = 'создайте его командой openssl rand -hex 32';
const secret = z.string({ error: `не задан; ${MAKE_SECRET}` }).superRefine((value, context) => {
  const weakness = weaknessOf(value);
  if (weakness) context.addIssue({ code: 'custom', message: `${weakness}; ${MAKE_SECRET}` });
});

const origin = (example: string) =>
  url(/^https?$/, example).refine(
    (value) => !URL.canParse(value) || new URL(value).pathname === '/',
    'адрес должен быть без пути',
  );
const partsOf = (value?: string) => (value && URL.canParse(value) ? new URL(value) : undefined);

/** Apple's push service refuses a contact on a name that does not exist on the internet. */
function isRealContact(value: string): boolean {
  const host = /^mailto:[^@\s]+@(\S+)$/.exec(value)?.[1] ?? (value.startsWith('https://') && partsOf(value)?.hostname);
  return Boolean(
    host && /\.\p{L}[\p{L}\d-]+$/u.test(host) && !/\.(local(host|domain)?|internal|invalid|test)$/i.test(host),
  );
}

const LocationSettings = z.object({
  PORT: whole(1, 65535).default(3000),
  DATA_DIR: z.string().default('.data'),
});

/** Half of them is a slip, after which files would quietly go to the disk. */
const S3_TOGETHER = ['S3_BUCKET', 'S3_ENDPOINT', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

const Settings = LocationSettings.extend({
  DATABASE_URL: url(/^postgres(ql)?$/, 'postgres://user:password@host/database'),
  REDIS_URL: url(/^rediss?$/, 'redis://host:6379').optional(),
  PUBLIC_URL: origin('https://edu.example.ru'),
  SCORM_URL: origin('https://scorm.example.ru').optional(),
  HOST: z.string().default('127.0.0.1'),
  TRUSTED_PROXIES: whole(0, 10).default(0),
  SESSION_SECRET: secret,
  ENCRYPTION_KEY: secret,
  OLD_ENCRYPTION_KEY: z.string().optional(),
  STAFF_FIRST_PASSWORD_DAYS: whole(1, 365).optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][a-z\d._-]{1,61}[a-z\d]$/i, 'нужно имя бакета: от 3 до 63 латинских букв, цифр, точек и дефисов')
    .optional(),
  S3_ENDPOINT: origin('https://s3.example.ru').optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().trim().optional(),
  S3_SECRET_ACCESS_KEY: z.string().trim().optional(),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@host:465').optional(),
  MAIL_FROM: z.email({ error: 'нужен адрес вида noreply@example.ru' }).optional(),
  VAPID_SUBJECT: z
    .string()
    .refine(
      isRealContact,
      'нужен настоящий адрес вида mailto:admin@example.ru или https://edu.example.ru, не localhost',
    )
    .optional(),
  VAPID_PRIVATE_KEY: z
    .string()
    .regex(/^[\w-]{43}$/, 'нужен закрытый ключ P-256: 43 знака base64url')
    .optional(),
  SMS_API_KEY: z.string().optional(),
  SMS_SENDER: z.string().optional(),
  SMS_API_URL: url(/^https?$/, 'https://sms.ru').default('https://sms.ru'),
  MINTRUD_API_URL: url(/^https?$/, 'https://edu.rosmintrud.ru').optional(),
  MINTRUD_TIMEOUT_SECONDS: whole(1, 300).default(60),
  POST_LOGIN: z.string().optional(),
  POST_PASSWORD: z.string().optional(),
  POST_API_URL: url(/^https?$/, 'https://tracking.russianpost.ru/rtm34').default(
    'https://tracking.russianpost.ru/rtm34',
  ),
  POST_DAILY_LIMIT: whole(1, 100_000).default(100),
  POST_TIMEOUT_SECONDS: whole(1, 120).default(20),
  BACKUP_DIR: z.string().optional(),
  BACKUP_AT: z
    .string()
    .regex(/^(([01]?\d|2[0-3]):[0-5]\d|off)$/, 'нужно время вида 03:00 или off')
    .default('03:00'),
  BACKUP_KEEP_DAYS: whole(1, 3650).default(14),
  MONITOR_HOST: z.string().default('127.0.0.1'),
  MONITOR_PORT: whole(1, 65535).optional(),
  WORKER_MONITOR_PORT: whole(1, 65535).optional(),
  WORKER_NICENESS: whole(0, 19).default(10),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], { error: 'допустимы debug, info, warn, error, silent' })
    .default('info'),
})
  .refine((env) => !env.SMTP_URL || env.MAIL_FROM, {
    path: ['MAIL_FROM'],
    error: 'нужен, когда задан SMTP_URL',
    // Also when other settings are wrong, so that one message names them all.
    when: () => true,
  })
  .refine((env) => !env.SESSION_SECRET || env.SESSION_SECRET !== env.ENCRYPTION_KEY, {
    path: ['SESSION_SECRET'],
    error: `совпадает с ENCRYPTION_KEY; ${MAKE_SECRET}`,
    when: () => true,
  })
  .refine((env) => !env.VAPID_PRIVATE_KEY || env.VAPID_SUBJECT, {
    path: ['VAPID_SUBJECT'],
    error: 'нужен, когда задан VAPID_PRIVATE_KEY',
    when: () => true,
  })
  .check(
    ...S3_TOGETHER.map((name) =>
      z.refine<Partial<Record<typeof name, string>>>((env) => env[name] || !S3_TOGETHER.some((other) => env[other]), {
        path: [name],
        error: `для хранилища S3 нужны все четыре: ${S3_TOGETHER.join(', ')}`,
        when: () => true,
      }),
    ),
  )
  .refine((env) => !env.POST_LOGIN === !env.POST_PASSWORD, {
    path: ['POST_PASSWORD'],
    error: 'задаётся вместе с POST_LOGIN',
    when: () => true,
  })
  .refine((env) => !partsOf(env.SCORM_URL) || partsOf(env.SCORM_URL)?.hostname !== partsOf(env.PUBLIC_URL)?.hostname, {
    path: ['SCORM_URL'],
    error: 'нужно другое имя сервера, чем в PUBLIC_URL: другой порт не защитит cookie',
    when: () => true,
  });

function read<Schema extends z.ZodType>(schema: Schema, env: Environment): z.output<Schema> {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => `  ${issue.path.join('.')}: ${issue.message}`);
  throw new SetupError(['Проверьте переменные окружения:', ...new Set(faults)].join('\n'));
}

/** The two settings that the demo needs before it can make up the rest. */
export function readLocation(env: Environment) {
  const { PORT, DATA_DIR } = read(LocationSettings, env);
  return { port: PORT, dataDir: resolve(DATA_DIR) };
}

export interface Build {
  /** The `dist` folder, with the fonts and the web apps. */
  dir: string;
  version: string;
}

export interface S3Settings {
  endpoint: string;
  bucket: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

function s3Of(env: z.output<typeof Settings>): S3Settings | null {
  const { S3_BUCKET: bucket, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = env;
  const endpoint = partsOf(env.S3_ENDPOINT)?.origin;
  return bucket && endpoint && accessKeyId && secretAccessKey
    ? { endpoint, bucket, region: env.S3_REGION, accessKeyId, secretAccessKey }
    : null;
}

export class Config {
  readonly env: z.output<typeof Settings>;
  readonly publicUrl: string;
  /** Null when SCORM is off. */
  readonly scormUrl: string | null;
  readonly dataDir: string;
  /** Null when files are kept on disk. */
  readonly s3: S3Settings | null;

  constructor(
    env: Environment,
    readonly build: Build,
    readonly isDemo = false,
  ) {
    this.env = read(Settings, env);
    this.publicUrl = new URL(this.env.PUBLIC_URL).origin;
    this.scormUrl = partsOf(this.env.SCORM_URL)?.origin ?? null;
    this.dataDir = resolve(this.env.DATA_DIR);
    this.s3 = s3Of(this.env);
  }
}
