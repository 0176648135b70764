import { useRouteIds } from '@dopusk/shell';
import { useParams } from 'react-router-dom';
import { HoldingEditor } from '../holdings/holding-editor';
import { CompanyEditor } from './company-editor';

/** Under the type `holding`, the id in the path is a holding's. */
export default function CompanyEditPage() {
  const id = useRouteIds<'companyEdit'>().company_id;
  return useParams().type === 'holding' ? <HoldingEditor id={id} /> : <CompanyEditor id={id} />;
}
