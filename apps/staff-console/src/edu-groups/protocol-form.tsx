import { useGetGroupIssuanceQuery, type Issuance } from '@dopusk/api-client/documents';
import { usePrepareGroupProtocolMutation, type EduGroup } from '@dopusk/api-client/groups';
import { useListBranchesQuery } from '@dopusk/api-client/platform';
import { CommissionPicker } from '@dopusk/groups';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import {
  CheckField,
  FieldRow,
  Form,
  Loaded,
  Panel,
  PartFailure,
  required,
  SelectField,
  TextField,
  useApiForm,
} from '@dopusk/ui';

function Fields({ group, office }: { group: EduGroup; office?: Issuance['offices'][number] }) {
  const [prepare] = usePrepareGroupProtocolMutation();
  const branchList = useListBranchesQuery({ perPage: MAX_PAGE_SIZE });
  const branches = branchList.data?.items ?? [];
  const last = group.protocols.at(-1);
  const form = useApiForm({
    initialValues: {
      commission_id: office?.commission_id ?? null,
      branch_id: last?.branch_id ?? null,
      protocol_number: last?.numbered_on ? null : last?.protocol_number,
      to_mintrud: last?.to_mintrud ?? true,
    },
    rules: { commission_id: required() },
    submit: ({ commission_id, ...rest }) =>
      prepare({ id: group.id, body: { ...rest, commission_id: commission_id ?? undefined } }),
    saved: 'Комиссия назначена',
  });
  return (
    <Panel
      title="Комиссия и протокол"
      description={last?.numbered_on && 'Настройки следующего протокола. Выданные документы не изменятся.'}
    >
      <Form form={form} submitLabel="Сохранить комиссию" warnsOnLeave={false}>
        <CommissionPicker initialName={office?.commission_name} {...form.field('commission_id')} />
        <FieldRow>
          <SelectField
            label="Филиал"
            options={[[null, 'Головной офис'], ...branches.map(({ id, name }) => [id, name] as const)]}
            {...form.field('branch_id')}
          />
          <TextField label="Номер протокола" placeholder="Следующий по порядку" {...form.field('protocol_number')} />
        </FieldRow>
        <PartFailure what="филиалы" query={branchList} />
        <CheckField label="Включать результаты в файл для реестра Минтруда" {...form.field('to_mintrud')} />
      </Form>
    </Panel>
  );
}

/** The commission comes from the issuance, which also knows the one that is tied to the course. */
export function ProtocolForm({ group }: { group: EduGroup }) {
  return (
    <Loaded query={useGetGroupIssuanceQuery({ id: group.id })}>
      {({ offices }) => <Fields group={group} office={offices[0]} />}
    </Loaded>
  );
}
