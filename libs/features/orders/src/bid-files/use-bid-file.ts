import { useUploadBidLearnersMutation, useUploadBidMutation, type Bid } from '@dopusk/api-client/orders';
import type { Company } from '@dopusk/api-client/people';
import { useImportRun } from '@dopusk/ui';

/** The bid that a file goes into, or the company that it is for. With neither, its ИНН column tells. */
export interface FileTarget {
  bid?: Bid;
  company?: Company;
}

/** The courses that the user has named for each unclear text. */
export type Answers = Record<string, number[]>;

export function useBidFile({ bid, company }: FileTarget, free: boolean) {
  const [create] = useUploadBidMutation();
  const [fill] = useUploadBidLearnersMutation();
  return useImportRun<{ answers: Answers }>(({ answers, ...options }) => {
    const body = {
      ...options,
      answers: JSON.stringify(Object.entries(answers).map(([text, course_ids]) => ({ text, course_ids }))),
    };
    return bid
      ? fill({ id: bid.id, body }).unwrap()
      : create({ body: { ...body, free, company_id: company && String(company.id) } }).unwrap();
  });
}
