import { reseal, SetupError, Vault, type Config } from '#platform';
import { openDatabase } from './processes';

export async function changeKey(config: Config, args: string[]): Promise<string> {
  if (args.length > 0)
    throw new SetupError('Команда change-key принимает только переменные окружения, без аргументов.');
  const { ENCRYPTION_KEY, OLD_ENCRYPTION_KEY } = config.env;
  if (!OLD_ENCRYPTION_KEY || OLD_ENCRYPTION_KEY === ENCRYPTION_KEY)
    throw new SetupError('Задайте новый ключ в ENCRYPTION_KEY, а прежний — в OLD_ENCRYPTION_KEY.');
  const former = new Vault({ env: { ENCRYPTION_KEY: OLD_ENCRYPTION_KEY } });
  const dataSource = await openDatabase(config);
  const { resealed, unreadable } = await reseal(dataSource, former, new Vault(config)).finally(() =>
    dataSource.destroy(),
  );
  return [
    `Перешифровано значений: ${resealed}.`,
    ...(unreadable > 0 ? [`Не открылись ни одним из ключей и оставлены как есть: ${unreadable}.`] : []),
    'Уберите OLD_ENCRYPTION_KEY из настроек, но храните его, пока нужны прежние резервные копии.',
  ].join('\n');
}
