import { useGetSamplePapersQuery } from '@dopusk/api-client/documents';
import { ROUTES } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import { Loaded, ScreenName } from '@dopusk/ui';
import { Alert } from '@mantine/core';
import { PrintoutView } from './printout-view';

export default function SamplesPage() {
  return (
    <ScreenName value={ROUTES.samplePapers}>
      <Loaded query={useGetSamplePapersQuery({ course: useRouteIds<'samplePapers'>().course_id })}>
        {(printout) => (
          <PrintoutView title="Образцы документов" printout={printout}>
            <Alert color="yellow" role="note">
              Это образцы с вымышленными данными. На настоящих документах будут номер и QR-код для проверки.
            </Alert>
          </PrintoutView>
        )}
      </Loaded>
    </ScreenName>
  );
}
