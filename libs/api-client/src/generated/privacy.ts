// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listAuditLog: build.query<ListAuditLogResponse, ListAuditLogArgs>({
      query: (queryArg) => ({
        url: `/api/v1/audit-log`,
        params: {
          search: queryArg.search,
          user_id: queryArg.userId,
          action: queryArg.action,
          disclosures: queryArg.disclosures,
          subject: queryArg.subject,
          subject_id: queryArg.subjectId,
          from: queryArg['from'],
          to: queryArg.to,
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    getAuditChoices: build.query<GetAuditChoicesResponse, GetAuditChoicesArgs>({
      query: () => ({ url: `/api/v1/audit-log/choices` }),
      providesTags: ['data'],
    }),
    getPersonalData: build.query<GetPersonalDataResponse, GetPersonalDataArgs>({
      query: (queryArg) => ({
        url: `/api/v1/personal-data/users/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    erasePersonalData: build.mutation<ErasePersonalDataResponse, ErasePersonalDataArgs>({
      query: (queryArg) => ({
        url: `/api/v1/personal-data/users/${encodeURIComponent(String(queryArg.id))}/erasure`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listErasureActs: build.query<ListErasureActsResponse, ListErasureActsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/personal-data/acts`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as privacyApi };
export type ListAuditLogResponse = /** status 200 Success */ AuditPage;
export type ListAuditLogArgs = {
  /** A name or login: what these people did, and what was done to their accounts and cards */
  search?: string;
  /** Who acted */
  userId?: number;
  action?: string;
  /** Only downloads, exports and views of passwords */
  disclosures?: boolean;
  subject?: string;
  subjectId?: number;
  from?: string;
  to?: string;
  page?: number;
  perPage?: number;
};
export type GetAuditChoicesResponse = /** status 200 Success */ AuditChoices;
export type GetAuditChoicesArgs = void;
export type GetPersonalDataResponse = /** status 200 Success */ PersonalData;
export type GetPersonalDataArgs = {
  id: number;
};
export type ErasePersonalDataResponse = /** status 201 Success */ ErasureAct;
export type ErasePersonalDataArgs = {
  id: number;
  body: ErasureRequest;
};
export type ListErasureActsResponse = /** status 200 Success */ {
  items: ErasureAct[];
  total: number;
  page: number;
  per_page: number;
};
export type ListErasureActsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type AuditEntry = {
  id: number;
  created_at: string;
  user_id: number | null;
  /** Also says so when the product or a visitor acted */
  user_name: string;
  user_login: string | null;
  ip: string | null;
  action: string;
  action_title: string;
  subject: string;
  subject_title: string;
  subject_id: number;
  /** As the record is named now */
  subject_name: string | null;
  note: string | null;
};
export type AuditPage = {
  items: AuditEntry[];
  total: number;
  page: number;
  per_page: number;
  /** Counting stopped at `total`, and more entries fit the filters */
  has_more: boolean;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type AuditChoices = {
  actions: {
    value: string;
    label: string;
  }[];
  subjects: {
    value: string;
    label: string;
  }[];
};
export type ErasureAct = {
  id: number;
  number: string;
  user_id: number;
  /** Null on the act of a term's end, and once the act's own term has ended */
  person_name: string | null;
  erased_on: string;
  erased_by: string | null;
  reason: 'consent_withdrawn' | 'demanded' | 'purpose_achieved' | 'unlawful' | 'term_ended';
  kept_until: string;
  /** When the next of the kept papers is erased */
  review_on: string | null;
  has_file: boolean;
};
export type PersonalData = {
  id: number;
  name: string;
  login: string;
  roles: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  email: string | null;
  phone: string | null;
  companies: string[];
  erased_at: string | null;
  /** What an erasure would take today */
  erased: {
    title: string;
    count: number;
  }[];
  kept: {
    title: string;
    count: number;
    until: string;
    basis: string;
  }[];
  /** Erasure is refused while there is any */
  obstacles: {
    code: string;
    message: string;
  }[];
  cautions: {
    code: string;
    message: string;
  }[];
  /** With the same СНИЛС, or the same name and contact. Each is exported and erased by itself */
  other_accounts: {
    id: number;
    name: string;
    login: string;
  }[];
  acts: ErasureAct[];
};
export type ErasureRequest = {
  reason: 'consent_withdrawn' | 'demanded' | 'purpose_achieved' | 'unlawful';
  grounds?: string | null;
  /** The person's name, typed to confirm */
  confirmation: string;
};
export const {
  useListAuditLogQuery,
  useGetAuditChoicesQuery,
  useGetPersonalDataQuery,
  useErasePersonalDataMutation,
  useListErasureActsQuery,
} = injectedRtkApi;
