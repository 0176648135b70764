// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    createManager: build.mutation<CreateManagerResponse, CreateManagerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/managers`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getManager: build.query<GetManagerResponse, GetManagerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/managers/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateManager: build.mutation<UpdateManagerResponse, UpdateManagerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/managers/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listCompanyNames: build.query<ListCompanyNamesResponse, ListCompanyNamesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies_names`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          holding_id: queryArg.holdingId,
        },
      }),
      providesTags: ['data'],
    }),
    createCompany: build.mutation<CreateCompanyResponse, CreateCompanyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listCompanies: build.query<ListCompaniesResponse, ListCompaniesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          name: queryArg.name,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    getCompany: build.query<GetCompanyResponse, GetCompanyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateCompany: build.mutation<UpdateCompanyResponse, UpdateCompanyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    setCompanyManager: build.mutation<SetCompanyManagerResponse, SetCompanyManagerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/manager`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    inviteClient: build.mutation<InviteClientResponse, InviteClientArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/clients`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    moveToHolding: build.mutation<MoveToHoldingResponse, MoveToHoldingArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/to_holding`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listCompanyLearners: build.query<ListCompanyLearnersResponse, ListCompanyLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/learners_paginated`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    createLearner: build.mutation<CreateLearnerResponse, CreateLearnerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getLearner: build.query<GetLearnerResponse, GetLearnerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateLearner: build.mutation<UpdateLearnerResponse, UpdateLearnerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as peopleApi };
export type CreateManagerResponse = /** status 201 Success */ Manager;
export type CreateManagerArgs = {
  body: NewManager;
};
export type GetManagerResponse = /** status 200 Success */ Manager;
export type GetManagerArgs = {
  id: number;
};
export type UpdateManagerResponse = /** status 200 Success */ Manager;
export type UpdateManagerArgs = {
  id: number;
  body: ManagerChanges;
};
export type ListCompanyNamesResponse = /** status 200 Success */ {
  items: CompanyName[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCompanyNamesArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  holdingId?: number;
};
export type CreateCompanyResponse = /** status 201 Success */ Company;
export type CreateCompanyArgs = {
  body: NewCompany;
};
export type ListCompaniesResponse = /** status 200 Success */ {
  items: CompanyRow[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCompaniesArgs = {
  page?: number;
  perPage?: number;
  name?: string;
  orderBy?:
    | 'name'
    | '-name'
    | 'bids_count'
    | '-bids_count'
    | 'date_created_last_bid'
    | '-date_created_last_bid'
    | 'learners_count'
    | '-learners_count'
    | 'client_last_access'
    | '-client_last_access'
    | 'date_created'
    | '-date_created';
};
export type GetCompanyResponse = /** status 200 Success */ Company;
export type GetCompanyArgs = {
  id: number;
};
export type UpdateCompanyResponse = /** status 200 Success */ Company;
export type UpdateCompanyArgs = {
  id: number;
  body: CompanyChanges;
};
export type SetCompanyManagerResponse = /** status 200 Success */ Company;
export type SetCompanyManagerArgs = {
  id: number;
  body: {
    manager_id: number;
  };
};
export type InviteClientResponse = /** status 201 Success */ Client;
export type InviteClientArgs = {
  id: number;
  body: NewClient;
};
export type MoveToHoldingResponse = /** status 200 Success */ Company;
export type MoveToHoldingArgs = {
  id: number;
  body: ToHolding;
};
export type ListCompanyLearnersResponse = /** status 200 Success */ {
  items: Learner[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCompanyLearnersArgs = {
  id: number;
  page?: number;
  perPage?: number;
  search?: string;
};
export type CreateLearnerResponse = /** status 201 Success */ LearnerCard;
export type CreateLearnerArgs = {
  body: NewLearner;
};
export type GetLearnerResponse = /** status 200 Success */ LearnerCard;
export type GetLearnerArgs = {
  id: number;
};
export type UpdateLearnerResponse = /** status 200 Success */ LearnerCard;
export type UpdateLearnerArgs = {
  id: number;
  body: LearnerChanges;
};
export type Manager = {
  id: number;
  name: string;
  email: string | null;
  phone: string | null;
  work_position: string | null;
  roles: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  login: string;
  parent_id: number | null;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type NewManager = {
  name: string;
  email: string;
  phone?: string | null;
  work_position?: string | null;
  role: 'admin' | 'komdir' | 'mentor' | 'manager';
  login?: string | null;
  parent_id?: number | null;
};
export type ManagerChanges = {
  name?: string;
  email?: string;
  phone?: string | null;
  work_position?: string | null;
};
export type CompanyName = {
  id: number;
  name: string;
  inn: string | null;
};
export type Client = {
  name: string;
  email: string | null;
  phone: string | null;
  id: number;
  login: string;
};
export type Company = {
  full_name: string | null;
  inn: string | null;
  kpp: string | null;
  ogrn: string | null;
  legal_address: string | null;
  director_name: string | null;
  director_position: string | null;
  bank_name: string | null;
  bik: string | null;
  settlement_account: string | null;
  correspondent_account: string | null;
  postal_address: string | null;
  email: string | null;
  phone: string | null;
  id: number;
  kind: 'organization' | 'sole_trader' | 'person';
  name: string;
  tags: string[];
  prices_are_available: boolean;
  free_education: boolean;
  holding_id: number | null;
  holding: {
    id: number;
    name: string;
  } | null;
  manager_id: number | null;
  manager: {
    name: string;
    email: string | null;
    phone: string | null;
  } | null;
  clients: Client[];
};
export type NewCompany = {
  full_name?: string | null;
  inn: string;
  kpp?: string | null;
  ogrn?: string | null;
  legal_address?: string | null;
  director_name?: string | null;
  director_position?: string | null;
  bank_name?: string | null;
  bik?: string | null;
  settlement_account?: string | null;
  correspondent_account?: string | null;
  postal_address?: string | null;
  email?: string | null;
  phone?: string | null;
  name: string;
};
export type CompanyRow = {
  id: number;
  name: string;
  inn: string | null;
  holding_name: string | null;
  manager_name: string | null;
  company_legal_address: string | null;
  bids_count: number;
  learners_count: number;
  date_created_last_bid: string | null;
  client_last_access: string | null;
  date_created: string;
};
export type CompanyChanges = {
  full_name?: string | null;
  inn?: string;
  kpp?: string | null;
  ogrn?: string | null;
  legal_address?: string | null;
  director_name?: string | null;
  director_position?: string | null;
  bank_name?: string | null;
  bik?: string | null;
  settlement_account?: string | null;
  correspondent_account?: string | null;
  postal_address?: string | null;
  email?: string | null;
  phone?: string | null;
  name?: string;
};
export type NewClient = {
  name: string;
  email: string;
  phone?: string | null;
  login?: string | null;
};
export type ToHolding = {
  holding_id?: number | null;
  name?: string | null;
};
export type Learner = {
  id: number;
  company_id: number;
  last_name: string;
  first_name: string;
  middle_name: string | null;
  snils: string | null;
  birth_date: string | null;
  position: string | null;
  department: string | null;
  personnel_number: string | null;
  email: string | null;
  phone: string | null;
  hired_on: string | null;
  sex: ('male' | 'female') | null;
  education_level:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  dismissed_on: string | null;
};
export type LearnerCard = {
  id: number;
  company_id: number;
  last_name: string;
  first_name: string;
  middle_name: string | null;
  snils: string | null;
  birth_date: string | null;
  position: string | null;
  department: string | null;
  personnel_number: string | null;
  email: string | null;
  phone: string | null;
  hired_on: string | null;
  sex: ('male' | 'female') | null;
  education_level:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  dismissed_on: string | null;
  login: string;
};
export type NewLearner = {
  last_name: string;
  first_name: string;
  middle_name?: string | null;
  snils?: string | null;
  birth_date?: string | null;
  position?: string | null;
  department?: string | null;
  personnel_number?: string | null;
  email?: string | null;
  phone?: string | null;
  hired_on?: string | null;
  sex?: ('male' | 'female') | null;
  education_level?:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  company_id: number;
  /** A client adds themselves, and studies under their own login */
  is_self?: boolean;
};
export type LearnerChanges = {
  last_name?: string;
  first_name?: string;
  middle_name?: string | null;
  snils?: string | null;
  birth_date?: string | null;
  position?: string | null;
  department?: string | null;
  personnel_number?: string | null;
  email?: string | null;
  phone?: string | null;
  hired_on?: string | null;
  sex?: ('male' | 'female') | null;
  education_level?:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
};
export const {
  useCreateManagerMutation,
  useGetManagerQuery,
  useUpdateManagerMutation,
  useListCompanyNamesQuery,
  useCreateCompanyMutation,
  useListCompaniesQuery,
  useGetCompanyQuery,
  useUpdateCompanyMutation,
  useSetCompanyManagerMutation,
  useInviteClientMutation,
  useMoveToHoldingMutation,
  useListCompanyLearnersQuery,
  useCreateLearnerMutation,
  useGetLearnerQuery,
  useUpdateLearnerMutation,
} = injectedRtkApi;
