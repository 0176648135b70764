import { useGetSampleCompanyQuery, useHideSampleCompanyMutation } from '@dopusk/api-client/people';
import { useUser } from '@dopusk/shell';
import { DialogButton, Panel } from '@dopusk/ui';
import { Button, Stack, Text } from '@mantine/core';
import { SampleStaff } from './sample-staff';

/** Shows a new client what a filled-in company looks like, until they hide it. */
export function SampleCompanyOffer() {
  const { company } = useUser();
  const sample = useGetSampleCompanyQuery().data;
  const [hide, { isLoading }] = useHideSampleCompanyMutation();
  if (!sample?.is_shown) return null;
  return (
    <Panel
      title="Кого и чему обычно обучают"
      description={`На примере вымышленной компании ${sample.name}.`}
      actions={
        <>
          <DialogButton variant="default" label="Посмотреть пример" title={sample.name} dialogSize="xl">
            {() => (
              <Stack>
                <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
                  {sample.description}
                </Text>
                <SampleStaff employees={sample.employees} />
              </Stack>
            )}
          </DialogButton>
          {company && (
            <Button variant="subtle" loading={isLoading} onClick={() => void hide({ id: company.id })}>
              Скрыть пример
            </Button>
          )}
        </>
      }
    />
  );
}
