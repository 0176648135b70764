import { Config, connect, migrate, SetupError, type Build } from '#platform';
import { dataSourceFor } from '../app';
import { runBackup, runRestore, runVerifyBackup } from './backups';
import { changeKey } from './change-key';
import { copyFiles } from './copy-files';
import { createAdmin } from './create-admin';
import { runDemo } from './demo';
import { startServer, startWorker } from './processes';
import { resetTwoFactor } from './reset-two-factor';
import { stopOnSignal } from './signals';

const USAGE = `Использование: dopusk <команда>

  demo           всё сразу, со своей базой и демонстрационными данными
  migrate        привести схему базы данных к этой версии
  create-admin   создать администратора: --login, --name, по желанию --email;
                 пароль берётся из ADMIN_PASSWORD, а без этой переменной создаётся сам
  copy-files     скопировать файлы из DATA_DIR в хранилище S3
  change-key     перешифровать данные ключом ENCRYPTION_KEY; прежний ключ — в OLD_ENCRYPTION_KEY
  reset-two-factor
                 сбросить двухэтапный вход тому, кто потерял телефон и резервные коды: --login
  serve          веб-сервер
  worker         фоновые задачи: письма, PDF, расписания
  backup         сделать резервную копию, не останавливая работу: в BACKUP_DIR или в указанный файл
  verify-backup  проверить файл копии
  restore        восстановить файл копии в пустую установку

Настройки задаются переменными окружения, см. docs/configuration.md.`;

/** The others refuse an argument that they do not know. These only warn, since scripts may already pass one. */
const TAKE_NO_ARGUMENTS = ['demo', 'migrate', 'copy-files', 'serve', 'worker'];

async function runMigrations(config: Config): Promise<void> {
  const dataSource = await connect(dataSourceFor(config.env.DATABASE_URL));
  const applied = await migrate(dataSource).finally(() => dataSource.destroy());
  console.log(applied.length > 0 ? `Выполнены миграции: ${applied.join(', ')}` : 'Схема базы данных актуальна.');
}

export async function runCommand([command, ...args]: string[], build: Build): Promise<void> {
  // Whoever asks about `migrate` must not be answered by a migration.
  if (args.some((arg) => arg === '--help' || arg === '-h')) return console.log(USAGE);
  if (command && TAKE_NO_ARGUMENTS.includes(command) && args.length > 0) {
    console.warn(`Команда ${command} не принимает аргументов и выполняется как обычно. Не учтено: ${args.join(' ')}`);
  }
  const config = () => new Config(process.env, build);
  switch (command) {
    case 'demo':
      return runDemo(build);
    case 'migrate':
      return runMigrations(config());
    case 'copy-files':
      return console.log(await copyFiles(config()));
    case 'change-key':
      return console.log(await changeKey(config(), args));
    case 'create-admin':
      return createAdmin(config(), args);
    case 'backup':
      return runBackup(config(), args);
    case 'verify-backup':
      return runVerifyBackup(args);
    case 'restore':
      return runRestore(config(), args);
    case 'reset-two-factor':
      return resetTwoFactor(config(), args);
    case 'serve':
    case 'worker':
    case 'demo-worker': {
      // `demo` forks the last of these, so that its jobs follow the same rules as its server.
      const settings = new Config(process.env, build, command === 'demo-worker');
      const app = await (command === 'serve' ? startServer(settings) : startWorker(settings));
      return void stopOnSignal(() => app.close());
    }
    case '--version':
      return console.log(build.version);
    case undefined:
    case 'help':
    case '--help':
    case '-h':
      return console.log(USAGE);
    default:
      throw new SetupError(`Команды «${command}» нет.\n\n${USAGE}`);
  }
}
