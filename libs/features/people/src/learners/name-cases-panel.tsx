import { useCorrectNameCasesMutation, useGetNameCasesQuery, type NameAnalysis } from '@dopusk/api-client/people';
import { NAME_CASE_LABELS } from '@dopusk/ru';
import { DialogButton, Facts, Form, Loaded, Panel, TextField, useApiForm } from '@dopusk/ui';
import { Group, Text } from '@mantine/core';

const CASES = ['genitive', 'dative', 'accusative', 'instrumental', 'prepositional'] as const;

function CasesForm({ learnerId, name, close }: { learnerId: number; name: NameAnalysis; close: () => void }) {
  const [correct] = useCorrectNameCasesMutation();
  const form = useApiForm({
    initialValues: name.cases,
    submit: (body) => correct({ id: learnerId, body }),
    saved: 'Склонение сохранено',
    onDone: close,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <Text size="sm">
        Исправления хранятся, пока не изменится ФИО. Очистите поле, чтобы вернуть форму по правилам.
      </Text>
      {CASES.map((each) => (
        <TextField key={each} label={NAME_CASE_LABELS[each]} {...form.field(each)} />
      ))}
    </Form>
  );
}

export function NameCasesPanel({ learnerId }: { learnerId: number }) {
  return (
    <Panel title="Склонение ФИО">
      <Loaded query={useGetNameCasesQuery({ id: learnerId })}>
        {(name) => (
          <>
            <Facts facts={{ Кого: name.cases.genitive, Кому: name.cases.dative }} />
            {!name.sex && (
              <Text size="sm" c="dimmed">
                Укажите пол, чтобы имя склонялось.
              </Text>
            )}
            <Group>
              <DialogButton variant="default" label="Исправить" title={name.cases.nominative}>
                {(close) => <CasesForm learnerId={learnerId} name={name} close={close} />}
              </DialogButton>
            </Group>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
