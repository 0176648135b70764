import { RegistrationService, User } from '#people';
import { Database, MailMessage, randomCode, Vault } from '#platform';
import { hash } from '@node-rs/argon2';
import { DEMO_PASSWORD } from '../demo-accounts';
import type { Stage } from '../stage';
import type { Story } from '../timeline';

const EMAIL = 'p.nesterov@mail.example.com';
/** An address set aside for examples. */
const VISITOR = { ip: '192.0.2.17', user_agent: null };

/** Someone registers with the ИНН of the demo client's company, and waits for its manager. */
export async function* unlinkedUserStory(stage: Stage): Story {
  yield -2;
  const db = stage.get(Database);
  const registration = stage.get(RegistrationService);
  const { company } = await db.repo(User).findOneOrFail({ where: { login: 'client' }, relations: { company: true } });
  if (!company?.inn) throw new Error("The demo's client has no company yet");
  const person = { name: 'Нестеров Павел Андреевич', email: EMAIL, phone: '+79000000417' };
  const consent = { consent: true, consent_version: (await registration.consent()).version };
  await registration.start({ ...person, ...consent, company_name: company.name, inn: company.inn }, VISITOR);

  const { sealed_parts } = await db.repo(MailMessage).findOneByOrFail({ recipient: EMAIL });
  const [code = ''] = /\d{6}/.exec(stage.get(Vault).open(sealed_parts ?? '')) ?? [];
  // Registration would refuse the demo's password as easy to guess.
  const { user_id } = await registration.approve({ email: EMAIL, code, password: randomCode(20) }, VISITOR);
  await db.repo(User).update(user_id, { password_hash: await hash(DEMO_PASSWORD) });
}
