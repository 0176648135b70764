import { pathTo } from '@dopusk/roles';
import { toast } from '@dopusk/ui';
import { useNavigate } from 'react-router-dom';

/** Waits for a call that ends the record on screen, then goes to the company list. */
export function useRemoval() {
  const navigate = useNavigate();
  return async (call: { unwrap(): Promise<unknown> }, done: string) => {
    await call.unwrap();
    toast.success(done);
    await navigate(pathTo('companyList'));
  };
}
