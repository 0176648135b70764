import { useUpdateSettingsMutation, type Settings } from '@dopusk/api-client/platform';
import { BankFields, LEGAL_RULES, LegalFields } from '@dopusk/people';
import { checkEmail, checkInn, checkPhone } from '@dopusk/ru';
import {
  DateField,
  FieldRow,
  Form,
  optional,
  Panel,
  required,
  SelectField,
  TextField,
  useApiForm,
  WholeNumberField,
} from '@dopusk/ui';

const TIME_ZONES = [
  ['Europe/Kaliningrad', 'Калининград, МСК−1'],
  ['Europe/Moscow', 'Москва'],
  ['Europe/Samara', 'Самара, МСК+1'],
  ['Asia/Yekaterinburg', 'Екатеринбург, МСК+2'],
  ['Asia/Omsk', 'Омск, МСК+3'],
  ['Asia/Novosibirsk', 'Новосибирск, Красноярск, МСК+4'],
  ['Asia/Irkutsk', 'Иркутск, МСК+5'],
  ['Asia/Yakutsk', 'Якутск, МСК+6'],
  ['Asia/Vladivostok', 'Владивосток, МСК+7'],
  ['Asia/Magadan', 'Магадан, МСК+8'],
  ['Asia/Kamchatka', 'Камчатка, МСК+9'],
] as const;

const USUAL_VAT_RATES = [0, 5, 7, 10, 22];

/** The lists also offer a value that was set through the API and is not among the usual ones. */
function choicesFor({ time_zone, vat_rate }: Settings) {
  const rates = [...new Set([...USUAL_VAT_RATES, vat_rate ?? 0])];
  return {
    zones: TIME_ZONES.some(([zone]) => zone === time_zone)
      ? TIME_ZONES
      : [...TIME_ZONES, [time_zone, time_zone] as const],
    vat: [[null, 'Без НДС'] as const, ...rates.map((rate) => [rate, `${rate}%`] as const)],
  };
}

export function SettingsForm({ settings }: { settings: Settings }) {
  const [update] = useUpdateSettingsMutation();
  const choices = choicesFor(settings);
  const form = useApiForm({
    initialValues: settings,
    rules: {
      ...LEGAL_RULES,
      name: required(),
      inn: optional(checkInn),
      support_phone: optional(checkPhone),
      support_email: optional(checkEmail),
    },
    submit: (body) => update({ body }),
    saved: 'Настройки сохранены',
  });
  return (
    <Form form={form}>
      <Panel title="Центр">
        <TextField label="Название" description="Видно в шапке сайта и в письмах" {...form.field('name')} />
        <FieldRow>
          <TextField label="Город" {...form.field('city')} />
          <SelectField
            label="Часовой пояс"
            description="По нему считаются даты обучения и документов"
            options={choices.zones}
            {...form.field('time_zone')}
          />
        </FieldRow>
      </Panel>
      <Panel title="Юридическое лицо">
        <TextField
          label="Сокращённое наименование"
          description="Получатель платежа в счетах"
          {...form.field('short_legal_name')}
        />
        <LegalFields form={form} />
      </Panel>
      <Panel title="Лицензия">
        <FieldRow columns={3}>
          <TextField label="Номер лицензии" {...form.field('licence_number')} />
          <DateField label="Дата лицензии" {...form.field('licence_date')} />
          <TextField label="Номер в реестре Минтруда" {...form.field('accreditation_number')} />
        </FieldRow>
        <TextField label="Кем выдана" {...form.field('licence_issuer')} />
      </Panel>
      <Panel title="Банк и счета">
        <BankFields form={form} />
        <FieldRow columns={3}>
          <SelectField
            label="НДС"
            description="Входит в цену курса"
            options={choices.vat}
            {...form.field('vat_rate')}
          />
          <WholeNumberField label="Срок оплаты, дней" {...form.field('invoice_due_days')} />
          <TextField label="ФИО бухгалтера" {...form.field('accountant_name')} />
        </FieldRow>
        {form.values.vat_rate === null && (
          <TextField
            label="Основание освобождения от НДС"
            placeholder="пп. 14 п. 2 ст. 149 НК РФ"
            {...form.field('vat_exemption_reason')}
          />
        )}
      </Panel>
      <Panel title="Бонусы" description="Заявка сохраняет доли, которые действовали при её оформлении.">
        <FieldRow>
          <WholeNumberField
            label="Начисление, %"
            description="От полностью оплаченной заявки; пусто — не начислять"
            {...form.field('bonus_accrual_percent')}
          />
          <WholeNumberField
            label="Оплата бонусами, %"
            description="Наибольшая доля одной заявки"
            {...form.field('bonus_spend_percent')}
          />
        </FieldRow>
      </Panel>
      <Panel title="Поддержка" description="Эти контакты видят клиенты и слушатели.">
        <FieldRow>
          <TextField label="Телефон" mask="phone" {...form.field('support_phone')} />
          <TextField label="Почта" type="email" {...form.field('support_email')} />
        </FieldRow>
        <TextField label="Адрес для посетителей" {...form.field('support_address')} />
      </Panel>
    </Form>
  );
}
