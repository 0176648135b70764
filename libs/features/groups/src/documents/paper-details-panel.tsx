import {
  useGetGroupPaperDetailsQuery,
  useIssueStatementMutation,
  useSetPaperDetailsMutation,
  useUploadPaperPhotoMutation,
  type GroupPaperDetails,
} from '@dopusk/api-client/documents';
import type { EduGroup } from '@dopusk/api-client/groups';
import { MAX_IMAGE_BYTES, pathTo } from '@dopusk/roles';
import {
  ConfirmButton,
  DialogButton,
  Entry,
  Form,
  Loaded,
  LongTable,
  Panel,
  TextField,
  Upload,
  useApiForm,
} from '@dopusk/ui';
import { Anchor, Group, Image } from '@mantine/core';
import { CorrectionDialog } from './correction-dialog';

type Person = GroupPaperDetails['people'][number];

interface Props {
  group: EduGroup;
  details: GroupPaperDetails;
  person: Person;
}

const RESULTS = { studying: 'учится', passed: 'сдал(а)', failed: 'не сдал(а)' };

function FieldsForm({ group, details, person, close }: Props & { close: () => void }) {
  const [save] = useSetPaperDetailsMutation();
  const form = useApiForm({
    initialValues: { fields: details.fields.map(({ label }, index) => ({ label, value: person.values[index] ?? '' })) },
    submit: ({ fields }) =>
      save({
        id: group.id,
        learnerId: person.learner_id,
        body: { fields: Object.fromEntries(fields.map(({ label, value }) => [label, value])) },
      }),
    onDone: close,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      {details.fields.map(({ label }, index) => (
        <TextField key={label} label={label} {...form.field(`fields.${index}.value`)} />
      ))}
    </Form>
  );
}

function PersonActions(props: Props) {
  const { group, details, person } = props;
  const [issueStatement] = useIssueStatementMutation();
  const [upload] = useUploadPaperPhotoMutation();
  const ids = { id: group.id, learnerId: person.learner_id };
  const small = { size: 'xs', variant: 'default' };
  const printPath = pathTo('printOne', {
    bid_id: group.bid_id,
    course_id: group.course_id,
    learner_id: person.learner_id,
    doc: 'all',
  });
  return (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      {person.recorded && (
        <Anchor inherit href={printPath} target="_blank">
          Печать
        </Anchor>
      )}
      {details.fields.length > 0 && !person.recorded && person.status !== 'failed' && (
        <DialogButton {...small} label="Заполнить" title={person.name}>
          {(close) => <FieldsForm {...props} close={close} />}
        </DialogButton>
      )}
      {details.with_photo && person.status !== 'failed' && (
        <DialogButton {...small} label="Фото" title={`Фотография: ${person.name}`}>
          {(close) => (
            <Upload
              label="Выбрать фотографию"
              hint={`JPEG, PNG или WebP; обрежем по центру до 3×4${person.recorded ? '. В выданный документ попадёт после исправления' : ''}`}
              accept="image/png,image/jpeg,image/webp"
              maxBytes={MAX_IMAGE_BYTES}
              onFile={(file) =>
                upload({ ...ids, body: { file } })
                  .unwrap()
                  .then(close)
              }
            />
          )}
        </DialogButton>
      )}
      {person.can_get_statement && (
        <ConfirmButton
          label="Справка"
          question={`Выдать справку об обучении: ${person.name}?`}
          consequence={
            person.status === 'passed'
              ? 'Для документа о квалификации не хватает образования. Справка завершит обучение, и выдать документ позже будет нельзя.'
              : 'В ней будет сказано, что обучение проходило, а итоговая проверка не пройдена.'
          }
          button={small}
          onConfirm={() => issueStatement(ids).unwrap()}
        />
      )}
      {person.recorded && (
        <DialogButton {...small} label="Исправить" title={`Исправить: ${person.name}`} dialogSize="lg">
          {(close) => <CorrectionDialog eduGroupId={group.id} learnerId={person.learner_id} close={close} />}
        </DialogButton>
      )}
    </Group>
  );
}

/** Each person's own part of the papers: the course's fields, a photo, a справка, a correction. */
export function PaperDetailsPanel({ group }: { group: EduGroup }) {
  return (
    <Loaded query={useGetGroupPaperDetailsQuery({ id: group.id })}>
      {(details) =>
        details.people.length > 0 && (
          <Panel flush title="По слушателям" description="Личная выписка из протокола, справка, исправление.">
            <LongTable
              rows={details.people.map((person) => ({ ...person, id: person.learner_id }))}
              columns={[
                { title: 'Слушатель', cell: ({ name, status }) => <Entry note={RESULTS[status]}>{name}</Entry> },
                ...details.fields.map(({ label }, index) => ({
                  title: label,
                  cell: ({ values }: Person) => values[index],
                })),
                details.with_photo && {
                  title: 'Фото',
                  cell: ({ photo_url, name }) =>
                    photo_url && <Image src={photo_url} alt={name} w={30} h={40} loading="lazy" />,
                },
                {
                  title: 'Действия',
                  kind: 'control',
                  cell: (person) => <PersonActions {...{ group, details, person }} />,
                },
              ]}
            />
          </Panel>
        )
      }
    </Loaded>
  );
}
