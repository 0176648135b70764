import {
  useCreateLearnerMutation,
  useGetLearnerQuery,
  useUpdateLearnerMutation,
  type LearnerCard,
  type NewLearner,
} from '@dopusk/api-client/people';
import { checkEmail, checkPhone, checkSnils, fullName } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import {
  CheckField,
  DateField,
  FieldRow,
  Form,
  LinkButton,
  Loaded,
  optional,
  Page,
  Panel,
  required,
  SelectField,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { skipToken } from '@reduxjs/toolkit/query';
import { useNavigate } from 'react-router-dom';

const SEXES = [
  [null, 'Не указан'],
  ['male', 'Мужской'],
  ['female', 'Женский'],
] as const;

const EDUCATION_LEVELS = [
  [null, 'Не указано'],
  ['higher', 'Высшее'],
  ['secondary', 'Среднее профессиональное'],
  ['incomplete_secondary', 'Незаконченное средне-профессиональное'],
  ['incomplete_higher', 'Неоконченное высшее'],
  ['school', 'Среднее'],
  ['without', 'Добавьте образование'],
] as const;

interface EditorProps {
  companyId: number;
  back: { to: string; label: string };
  /** Runs after a new employee is saved, before going back. */
  onCreated?: (learner: LearnerCard) => Promise<unknown>;
}

function LearnerForm({ companyId, back, onCreated, learner }: EditorProps & { learner?: LearnerCard }) {
  const navigate = useNavigate();
  const [create] = useCreateLearnerMutation();
  const [update] = useUpdateLearnerMutation();
  const mayAddSelf = useCan('ownCompany') && !learner;
  const initialValues: NewLearner = learner ?? { company_id: companyId, last_name: '', first_name: '' };
  const form = useApiForm({
    initialValues,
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
  return (
    <Page
      title={learner ? fullName(learner) : 'Новый сотрудник'}
      description={learner && `Логин для входа: ${learner.login}`}
      width="narrow"
      back={back}
    >
      <Form
        form={form}
        secondary={
          <LinkButton variant="default" to={back.to}>
            Отмена
          </LinkButton>
        }
      >
        <Panel title="Для документов" description="Должность нужна для протокола, СНИЛС — для реестра Минтруда.">
          <FieldRow columns={3}>
            <TextField label="Фамилия" {...form.field('last_name')} />
            <TextField label="Имя" {...form.field('first_name')} />
            <TextField label="Отчество" {...form.field('middle_name')} />
          </FieldRow>
          <FieldRow>
            <TextField label="Должность" {...form.field('position')} />
            <TextField label="СНИЛС" mask="snils" {...form.field('snils')} />
          </FieldRow>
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
      </Form>
    </Page>
  );
}

/** The page of one employee, or of a new one when there is no id. */
export function LearnerEditor({ learnerId, ...props }: EditorProps & { learnerId?: number }) {
  const query = useGetLearnerQuery(learnerId ? { id: learnerId } : skipToken);
  if (!learnerId) return <LearnerForm {...props} />;
  return <Loaded query={query}>{(learner) => <LearnerForm {...props} learner={learner} />}</Loaded>;
}
