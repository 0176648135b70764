import { SettingsService } from '#platform';
import { organizationNumbers } from '../invented-numbers';
import type { Stage } from '../stage';
import { OPENING_DAY, type Story } from '../timeline';

/** A hard hat. It has no lettering, which would depend on the machine's fonts. */
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 64 64">
  <rect width="64" height="64" rx="14" fill="#17457a"/>
  <path d="M13 40a19 19 0 0 1 38 0z" fill="#ffc233"/>
  <rect x="27" y="15" width="10" height="18" rx="3" fill="#ffc233" stroke="#17457a" stroke-width="2"/>
  <rect x="9" y="42" width="46" height="6" rx="3" fill="#fff"/>
</svg>`;

const ADDRESS = '101000, г. Москва, ул. Образцовая, д. 12, офис 305';

export async function* centreStory(stage: Stage): Story {
  yield OPENING_DAY;
  const admin = stage.actors.get('admin');
  const settings = stage.get(SettingsService);
  await settings.update(admin, {
    ...organizationNumbers(12345),
    name: 'Учебный центр «Ориентир-Демо»',
    full_name: 'Общество с ограниченной ответственностью «Учебный центр „Ориентир-Демо“»',
    short_legal_name: 'ООО «УЦ „Ориентир-Демо“»',
    legal_address: ADDRESS,
    city: 'Москва',
    director_name: 'Белов Константин Юрьевич',
    director_position: 'Генеральный директор',
    accountant_name: 'Зайцева Ирина Павловна',
    licence_number: 'Л035-00000-00/00000001',
    licence_date: stage.dateOf(OPENING_DAY - 90),
    licence_issuer: 'Департамент образования (вымышленный, для демоверсии)',
    accreditation_number: '0000',
    vat_rate: 22,
    invoice_due_days: 10,
    bonus_accrual_percent: 5,
    bonus_spend_percent: 20,
    time_zone: 'Europe/Moscow',
    support_phone: '+74950000100',
    support_email: 'help@centre.example.ru',
    support_address: ADDRESS,
  });
  const { default: sharp } = await import('sharp');
  await settings.setLogo(admin, await sharp(Buffer.from(LOGO)).png().toBuffer());
}
