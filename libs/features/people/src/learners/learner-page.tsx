import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import { LearnerEditor } from './learner-editor';

export default function LearnerPage() {
  const { company_id, learner_id } = useRouteIds<'learnerEdit'>();
  return (
    <LearnerEditor
      companyId={company_id}
      learnerId={learner_id}
      back={{ to: pathTo('companyEmployees', { company_id }), label: 'Сотрудники' }}
    />
  );
}
