import {
  useCreateLearnerMutation,
  useGetCountriesQuery,
  useUpdateLearnerMutation,
  type LearnerCard,
  type NewLearner,
} from '@dopusk/api-client/people';
import { checkEmail, checkPhone, checkSnils, EDUCATION_LEVEL_LABELS, isForeigner, SEX_LABELS } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import {
  CheckField,
  DateField,
  FieldRow,
  Form,
  LinkButton,
  optional,
  Panel,
  PartFailure,
  required,
  SelectField,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { useNavigate } from 'react-router-dom';
import { NamesakeWarning } from './namesake-warning';

const optionsOf = <Value extends string>(labels: Record<Value, string>) => Object.entries(labels) as [Value, string][];

const SEXES = [[null, 'Не указан'], ...optionsOf(SEX_LABELS)] as const;
const EDUCATION_LEVELS = [
  [null, 'Не указано'],
  ...optionsOf({ ...EDUCATION_LEVEL_LABELS, without: 'Добавьте образование' }),
] as const;

/** A change of these goes into the history. */
const TRACKED = ['last_name', 'position', 'department'] as const;

const CHANGE_KINDS = [
  [false, 'Перевод или смена фамилии'],
  [true, 'Исправление опечатки'],
] as const;

export interface EditorProps {
  companyId: number;
  back: { to: string; label: string };
  /** Runs after a new employee is saved, before going back. */
  onCreated?: (learner: LearnerCard) => Promise<unknown>;
}

export function LearnerForm({ companyId, back, onCreated, learner }: EditorProps & { learner?: LearnerCard }) {
  const navigate = useNavigate();
  const [create] = useCreateLearnerMutation();
  const [update] = useUpdateLearnerMutation();
  const mayAddSelf = useCan('ownCompany') && !learner;
  const initialValues: NewLearner & { is_correction?: boolean } = learner ?? {
    company_id: companyId,
    last_name: '',
    first_name: '',
  };
  const form = useApiForm({
    initialValues,
    // A transfer or a new surname changes the card beside the form, which must not save the old values back.
    follows: [...TRACKED, 'hired_on'],
    rules: {
      last_name: required(),
      first_name: required(),
      snils: optional(checkSnils),
      email: optional(checkEmail),
      phone: optional(checkPhone),
    },
    submit: (body) => (learner ? update({ id: learner.id, body }) : create({ body })),
    saved: learner ? 'Изменения сохранены' : 'Сотрудник добавлен',
    async onDone(saved) {
      if (!learner) await onCreated?.(saved);
      await navigate(back.to);
    },
  });
  const countryList = useGetCountriesQuery();
  const countries = countryList.data?.map(({ code, name }) => [code, name] as const) ?? [];
  const entersHistory = TRACKED.some((name) => learner?.[name] && learner[name] !== form.values[name]);
  return (
    <Form
      form={form}
      secondary={
        <LinkButton variant="default" to={back.to}>
          Отмена
        </LinkButton>
      }
    >
      <Panel
        title="Для документов"
        description="Должность нужна для протокола, СНИЛС — для реестра Минтруда. Иностранцу без СНИЛС укажите гражданство."
      >
        <FieldRow columns={3}>
          <TextField label="Фамилия" {...form.field('last_name')} />
          <TextField label="Имя" {...form.field('first_name')} />
          <TextField label="Отчество" {...form.field('middle_name')} />
        </FieldRow>
        <FieldRow>
          <TextField label="Должность" {...form.field('position')} />
          <TextField label="СНИЛС" mask="snils" {...form.field('snils')} />
        </FieldRow>
        <PartFailure what="список стран" query={countryList} />
        <FieldRow>
          <SelectField
            label="Гражданство"
            options={[[null, 'Не указано'], ...countries]}
            {...form.field('citizenship')}
          />
          {isForeigner(form.values) && (
            <TextField
              label="Иностранный страховой номер"
              placeholder="Если нет СНИЛС"
              {...form.field('foreign_snils')}
            />
          )}
        </FieldRow>
        {!learner && <NamesakeWarning companyId={companyId} person={form.values} />}
        {mayAddSelf && <CheckField label="Это я: буду учиться под своим логином" {...form.field('is_self')} />}
      </Panel>
      <Panel title="Связь" description="Логин и пароль придут на почту. Если её нет, их получит работодатель.">
        <FieldRow>
          <TextField label="Почта" type="email" {...form.field('email')} />
          <TextField label="Телефон" mask="phone" {...form.field('phone')} />
        </FieldRow>
      </Panel>
      <Panel title="Дополнительно">
        <FieldRow columns={3}>
          <DateField label="Дата рождения" {...form.field('birth_date')} />
          <SelectField label="Пол" options={SEXES} {...form.field('sex')} />
          <SelectField label="Образование" options={EDUCATION_LEVELS} {...form.field('education_level')} />
          <TextField label="Подразделение" {...form.field('department')} />
          <TextField label="Табельный номер" {...form.field('personnel_number')} />
          <DateField label="Дата приёма" {...form.field('hired_on')} />
        </FieldRow>
      </Panel>
      {entersHistory && (
        <Panel
          title="Изменены должность, подразделение или фамилия"
          description="Перевод попадёт в историю сегодняшним днём, а на новой должности нужен новый инструктаж. Исправление опечатки переводом не считается."
        >
          <SelectField
            label="Что это за изменение"
            options={CHANGE_KINDS}
            {...form.field('is_correction')}
            value={form.values.is_correction ?? false}
          />
        </Panel>
      )}
    </Form>
  );
}
