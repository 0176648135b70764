import { useGetGroupIssuanceQuery } from '@dopusk/api-client/documents';
import {
  useListCompanyCommissionsQuery,
  usePrepareGroupProtocolMutation,
  type Commission,
  type EduGroup,
} from '@dopusk/api-client/groups';
import { hasRole, MAX_PAGE_SIZE, pathTo } from '@dopusk/roles';
import { useUser } from '@dopusk/shell';
import {
  FieldRow,
  Form,
  LinkButton,
  Loaded,
  Panel,
  PartFailure,
  required,
  SelectField,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { GroupIssuePanel, PaperDetailsPanel } from '../documents';

interface ChoiceProps {
  group: EduGroup;
  commissions: Commission[];
  chosenId: number | null;
}

function Choice({ group, commissions, chosenId }: ChoiceProps) {
  const [prepare] = usePrepareGroupProtocolMutation();
  const draft = group.protocols.find(({ numbered_on }) => !numbered_on);
  const form = useApiForm({
    initialValues: { commission_id: chosenId, protocol_number: draft?.protocol_number },
    rules: { commission_id: required() },
    submit: ({ commission_id, protocol_number }) =>
      prepare({ id: group.id, body: { protocol_number, commission_id: commission_id ?? undefined } }),
    saved: 'Комиссия назначена',
  });
  return (
    <Form form={form} submitLabel="Сохранить комиссию" warnsOnLeave={false}>
      <FieldRow>
        <SelectField
          label="Комиссия"
          options={[[null, 'Не выбрана'], ...commissions.map(({ id, name }) => [id, name] as const)]}
          {...form.field('commission_id')}
        />
        <TextField label="Номер протокола" placeholder="Следующий по порядку" {...form.field('protocol_number')} />
      </FieldRow>
    </Form>
  );
}

/** The company's own commission for the group's next protocol. */
export function InHouseCommission({ group }: { group: EduGroup }) {
  const { company_id } = group;
  const query = useListCompanyCommissionsQuery({ id: company_id, perPage: MAX_PAGE_SIZE });
  const issuance = useGetGroupIssuanceQuery({ id: group.id });
  const office = issuance.data?.offices[0];
  if (!office) return <PartFailure what="комиссию группы" query={issuance} />;
  const isFirst = query.data?.total === 0;
  return (
    <Panel
      title="Комиссия и протокол"
      description={
        isFirst ? 'Чтобы выдать протокол, создайте комиссию компании.' : 'Знания проверяет комиссия компании.'
      }
      actions={
        isFirst && <LinkButton to={pathTo('companyCommissionCreate', { company_id })}>Создать комиссию</LinkButton>
      }
    >
      {!isFirst && (
        <Loaded query={query}>
          {({ items }) => <Choice group={group} commissions={items} chosenId={office.commission_id} />}
        </Loaded>
      )}
    </Panel>
  );
}

/** What the centre's admin does for other groups, and a company does for itself. */
export function InHousePanels({ group }: { group: EduGroup }) {
  const isIssuer = hasRole(useUser(), ['client', 'admin']);
  if (!group.free_education || !isIssuer) return null;
  return (
    <>
      <InHouseCommission group={group} />
      <GroupIssuePanel group={group} />
      <PaperDetailsPanel group={group} />
    </>
  );
}
