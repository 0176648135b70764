import { invalid, SettingsService } from '#platform';
import { transliterate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';

export interface PasswordOwner {
  name: string;
  login?: string | null;
  email?: string | null;
}

const TRADE_WORDS = 'допуск охрана труда учебный центр обучение пароль админ администратор менеджер клиент слушатель';
const SHORTEST_WORD = 3;

const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Whether nothing but digits, signs and a letter or two is left once the words are taken out. */
function isMadeOf(password: string, context: string): boolean {
  const letters = wordsOf(password).join('').replaceAll('ё', 'е');
  const words = wordsOf(context)
    .flatMap((word) => [word.replaceAll('ё', 'е'), transliterate(word)])
    .filter((word) => word.length >= SHORTEST_WORD)
    .sort((one, other) => other.length - one.length);
  const rest = words.reduce((left, word) => left.replaceAll(word, ''), letters);
  return rest !== letters && rest.length < SHORTEST_WORD;
}

/** The list is large, and most processes never need it. */
async function isCommon(password: string): Promise<boolean> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return dictionary['passwords-common'].includes(password.trim().toLowerCase());
}

const refusal = (reason: string) => invalid('password', 'weak_password', `${reason}: придумайте другой.`);

/** What `checkNewPassword` cannot know in a browser. */
@Injectable()
export class GuessablePasswords {
  constructor(private readonly settings: SettingsService) {}

  async refuse(password: string, { name, login, email }: PasswordOwner): Promise<void> {
    if (await isCommon(password)) throw refusal('Этот пароль есть в списках утёкших паролей');
    const centre = await this.settings.centre();
    if (isMadeOf(password, [name, login, email, centre.name, TRADE_WORDS].join(' '))) {
      throw refusal('Пароль из имени, логина, почты или слов об учебном центре легко угадать');
    }
  }
}
