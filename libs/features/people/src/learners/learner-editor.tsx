import { useGetLearnerQuery } from '@dopusk/api-client/people';
import { formatDate, fullName } from '@dopusk/ru';
import { Loaded, Page, StatusBadge, WithAside } from '@dopusk/ui';
import { skipToken } from '@reduxjs/toolkit/query';
import { DiplomasPanel } from './diplomas-panel';
import { EmploymentPanel } from './employment-panel';
import { LearnerForm, type EditorProps } from './learner-form';
import { NameCasesPanel } from './name-cases-panel';

/** The page of one employee, or of a new one when there is no id. */
export function LearnerEditor({ learnerId, ...props }: EditorProps & { learnerId?: number }) {
  const query = useGetLearnerQuery(learnerId ? { id: learnerId } : skipToken);
  if (!learnerId)
    return (
      <Page title="Новый сотрудник" width="narrow" back={props.back}>
        <LearnerForm {...props} />
      </Page>
    );
  return (
    <Loaded query={query}>
      {(learner) => (
        <Page
          title={fullName(learner)}
          badge={
            learner.dismissed_on && (
              <StatusBadge status={[`Не работает с ${formatDate(learner.dismissed_on)}`, 'neutral']} />
            )
          }
          description={`Логин для входа: ${learner.login}`}
          back={props.back}
        >
          <WithAside
            aside={
              <>
                <EmploymentPanel learner={learner} />
                <NameCasesPanel learnerId={learner.id} />
                <DiplomasPanel learnerId={learner.id} />
              </>
            }
          >
            <LearnerForm {...props} learner={learner} />
          </WithAside>
        </Page>
      )}
    </Loaded>
  );
}
