// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listManagers: build.query<ListManagersResponse, ListManagersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/managers`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          fio: queryArg.fio,
          search: queryArg.search,
          role: queryArg.role,
          exclude_id: queryArg.excludeId,
          mentor_id: queryArg.mentorId,
          runs_companies: queryArg.runsCompanies,
        },
      }),
      providesTags: ['data'],
    }),
    createManager: build.mutation<CreateManagerResponse, CreateManagerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/managers`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listTeam: build.query<ListTeamResponse, ListTeamArgs>({
      query: (queryArg) => ({
        url: `/api/v1/managers/by_mentor`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          fio: queryArg.fio,
          search: queryArg.search,
          role: queryArg.role,
          exclude_id: queryArg.excludeId,
          mentor_id: queryArg.mentorId,
          runs_companies: queryArg.runsCompanies,
        },
      }),
      providesTags: ['data'],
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
    moveCompanies: build.mutation<MoveCompaniesResponse, MoveCompaniesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/managers/${encodeURIComponent(String(queryArg.id))}/companies`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listCompanyTags: build.query<ListCompanyTagsResponse, ListCompanyTagsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/company_tags`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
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
          course_name: queryArg.courseName,
          bid_id: queryArg.bidId,
          cipher: queryArg.cipher,
          client_email: queryArg.clientEmail,
          client_phone: queryArg.clientPhone,
          tags: queryArg.tags,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          holding_id: queryArg.holdingId,
          without_manager: queryArg.withoutManager,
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
    deleteCompany: build.mutation<DeleteCompanyResponse, DeleteCompanyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
    }),
    getCompanyName: build.query<GetCompanyNameResponse, GetCompanyNameArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/name`,
      }),
      providesTags: ['data'],
    }),
    setMintrudKey: build.mutation<SetMintrudKeyResponse, SetMintrudKeyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/mintrud_api_key`,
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
    listHoldings: build.query<ListHoldingsResponse, ListHoldingsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/holdings`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    getHolding: build.query<GetHoldingResponse, GetHoldingArgs>({
      query: (queryArg) => ({
        url: `/api/v1/holdings/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateHolding: build.mutation<UpdateHoldingResponse, UpdateHoldingArgs>({
      query: (queryArg) => ({
        url: `/api/v1/holdings/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteHolding: build.mutation<DeleteHoldingResponse, DeleteHoldingArgs>({
      query: (queryArg) => ({
        url: `/api/v1/holdings/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
    }),
    disbandHolding: build.mutation<DisbandHoldingResponse, DisbandHoldingArgs>({
      query: (queryArg) => ({
        url: `/api/v1/holdings/disband/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
      }),
    }),
    setHoldingManager: build.mutation<SetHoldingManagerResponse, SetHoldingManagerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/holdings/${encodeURIComponent(String(queryArg.id))}/manager`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    leaveHolding: build.mutation<LeaveHoldingResponse, LeaveHoldingArgs>({
      query: (queryArg) => ({
        url: `/api/v1/holdings/${encodeURIComponent(String(queryArg.id))}/companies/${encodeURIComponent(String(queryArg.companyId))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    inviteColleague: build.mutation<InviteColleagueResponse, InviteColleagueArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/colleagues`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    updateColleague: build.mutation<UpdateColleagueResponse, UpdateColleagueArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/colleagues/${encodeURIComponent(String(queryArg.userId))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    revokeColleague: build.mutation<RevokeColleagueResponse, RevokeColleagueArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/colleagues/${encodeURIComponent(String(queryArg.userId))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    getSampleTemplate: build.query<GetSampleTemplateResponse, GetSampleTemplateArgs>({
      query: () => ({ url: `/api/v1/demo-company-template` }),
      providesTags: ['data'],
    }),
    saveSampleTemplate: build.mutation<SaveSampleTemplateResponse, SaveSampleTemplateArgs>({
      query: (queryArg) => ({
        url: `/api/v1/demo-company-template`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getSampleCompany: build.query<GetSampleCompanyResponse, GetSampleCompanyArgs>({
      query: () => ({ url: `/api/v1/demo-company` }),
      providesTags: ['data'],
    }),
    hideSampleCompany: build.mutation<HideSampleCompanyResponse, HideSampleCompanyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/hide_demo_company`,
        method: 'POST',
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
    listTeamCompanies: build.query<ListTeamCompaniesResponse, ListTeamCompaniesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/by_mentor`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          name: queryArg.name,
          course_name: queryArg.courseName,
          bid_id: queryArg.bidId,
          cipher: queryArg.cipher,
          client_email: queryArg.clientEmail,
          client_phone: queryArg.clientPhone,
          tags: queryArg.tags,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          holding_id: queryArg.holdingId,
          without_manager: queryArg.withoutManager,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    listSingleCompanies: build.query<ListSingleCompaniesResponse, ListSingleCompaniesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/by_only_company`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          name: queryArg.name,
          course_name: queryArg.courseName,
          bid_id: queryArg.bidId,
          cipher: queryArg.cipher,
          client_email: queryArg.clientEmail,
          client_phone: queryArg.clientPhone,
          tags: queryArg.tags,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          holding_id: queryArg.holdingId,
          without_manager: queryArg.withoutManager,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as peopleApi };
export type ListManagersResponse = /** status 200 Success */ ManagerPage;
export type ListManagersArgs = {
  page?: number;
  perPage?: number;
  fio?: string;
  /** Name, login, e-mail or phone */
  search?: string;
  role?: 'admin' | 'komdir' | 'mentor' | 'manager';
  excludeId?: number;
  mentorId?: number;
  /** Only those who can be given a company */
  runsCompanies?: boolean;
};
export type CreateManagerResponse = /** status 201 Success */ Manager;
export type CreateManagerArgs = {
  body: NewManager;
};
export type ListTeamResponse = /** status 200 Success */ ManagerPage;
export type ListTeamArgs = {
  page?: number;
  perPage?: number;
  fio?: string;
  /** Name, login, e-mail or phone */
  search?: string;
  role?: 'admin' | 'komdir' | 'mentor' | 'manager';
  excludeId?: number;
  mentorId?: number;
  /** Only those who can be given a company */
  runsCompanies?: boolean;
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
export type MoveCompaniesResponse = /** status 200 Success */ {
  moved: number;
};
export type MoveCompaniesArgs = {
  id: number;
  body: CompaniesToMove;
};
export type ListCompanyTagsResponse = /** status 200 Success */ {
  items: CompanyTag[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCompanyTagsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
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
export type ListCompaniesResponse = /** status 200 Success */ CompanyPage;
export type ListCompaniesArgs = {
  page?: number;
  perPage?: number;
  /** Name, ИНН or holding */
  name?: string;
  courseName?: string;
  bidId?: number;
  cipher?: string;
  clientEmail?: string;
  /** Any part of the number, however it is written */
  clientPhone?: string;
  /** Staff only */
  tags?: string;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  holdingId?: number;
  withoutManager?: boolean;
  orderBy?:
    | 'name'
    | '-name'
    | 'prices_are_available'
    | '-prices_are_available'
    | 'free_education'
    | '-free_education'
    | 'bids_count'
    | '-bids_count'
    | 'date_created_last_bid'
    | '-date_created_last_bid'
    | 'learners_count'
    | '-learners_count'
    | 'free_educations_count'
    | '-free_educations_count'
    | 'briefings_count'
    | '-briefings_count'
    | 'polls_count'
    | '-polls_count'
    | 'planned_educations_count'
    | '-planned_educations_count'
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
export type DeleteCompanyResponse = unknown;
export type DeleteCompanyArgs = {
  id: number;
};
export type GetCompanyNameResponse = /** status 200 Success */ CompanyName;
export type GetCompanyNameArgs = {
  id: number;
};
export type SetMintrudKeyResponse = unknown;
export type SetMintrudKeyArgs = {
  id: number;
  body: {
    /** Null removes the key */
    mintrud_api_key: string | null;
  };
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
export type ListHoldingsResponse = /** status 200 Success */ {
  items: HoldingName[];
  total: number;
  page: number;
  per_page: number;
};
export type ListHoldingsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type GetHoldingResponse = /** status 200 Success */ Holding;
export type GetHoldingArgs = {
  id: number;
};
export type UpdateHoldingResponse = /** status 200 Success */ Holding;
export type UpdateHoldingArgs = {
  id: number;
  body: HoldingChanges;
};
export type DeleteHoldingResponse = unknown;
export type DeleteHoldingArgs = {
  id: number;
};
export type DisbandHoldingResponse = unknown;
export type DisbandHoldingArgs = {
  id: number;
};
export type SetHoldingManagerResponse = /** status 200 Success */ Holding;
export type SetHoldingManagerArgs = {
  id: number;
  body: {
    manager_id: number;
  };
};
export type LeaveHoldingResponse = unknown;
export type LeaveHoldingArgs = {
  id: number;
  companyId: number;
};
export type InviteColleagueResponse = /** status 201 Success */ Client;
export type InviteColleagueArgs = {
  id: number;
  body: NewColleague;
};
export type UpdateColleagueResponse = /** status 200 Success */ Client;
export type UpdateColleagueArgs = {
  id: number;
  userId: number;
  body: ColleagueAccess;
};
export type RevokeColleagueResponse = unknown;
export type RevokeColleagueArgs = {
  id: number;
  userId: number;
};
export type GetSampleTemplateResponse = /** status 200 Success */ SampleCompany;
export type GetSampleTemplateArgs = void;
export type SaveSampleTemplateResponse = /** status 200 Success */ SampleCompany;
export type SaveSampleTemplateArgs = {
  body: SampleTemplate;
};
export type GetSampleCompanyResponse = /** status 200 Success */ SampleCompany;
export type GetSampleCompanyArgs = void;
export type HideSampleCompanyResponse = unknown;
export type HideSampleCompanyArgs = {
  id: number;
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
export type ListTeamCompaniesResponse = /** status 200 Success */ CompanyPage;
export type ListTeamCompaniesArgs = {
  page?: number;
  perPage?: number;
  /** Name, ИНН or holding */
  name?: string;
  courseName?: string;
  bidId?: number;
  cipher?: string;
  clientEmail?: string;
  /** Any part of the number, however it is written */
  clientPhone?: string;
  /** Staff only */
  tags?: string;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  holdingId?: number;
  withoutManager?: boolean;
  orderBy?:
    | 'name'
    | '-name'
    | 'prices_are_available'
    | '-prices_are_available'
    | 'free_education'
    | '-free_education'
    | 'bids_count'
    | '-bids_count'
    | 'date_created_last_bid'
    | '-date_created_last_bid'
    | 'learners_count'
    | '-learners_count'
    | 'free_educations_count'
    | '-free_educations_count'
    | 'briefings_count'
    | '-briefings_count'
    | 'polls_count'
    | '-polls_count'
    | 'planned_educations_count'
    | '-planned_educations_count'
    | 'client_last_access'
    | '-client_last_access'
    | 'date_created'
    | '-date_created';
};
export type ListSingleCompaniesResponse = /** status 200 Success */ CompanyPage;
export type ListSingleCompaniesArgs = {
  page?: number;
  perPage?: number;
  /** Name, ИНН or holding */
  name?: string;
  courseName?: string;
  bidId?: number;
  cipher?: string;
  clientEmail?: string;
  /** Any part of the number, however it is written */
  clientPhone?: string;
  /** Staff only */
  tags?: string;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  holdingId?: number;
  withoutManager?: boolean;
  orderBy?:
    | 'name'
    | '-name'
    | 'prices_are_available'
    | '-prices_are_available'
    | 'free_education'
    | '-free_education'
    | 'bids_count'
    | '-bids_count'
    | 'date_created_last_bid'
    | '-date_created_last_bid'
    | 'learners_count'
    | '-learners_count'
    | 'free_educations_count'
    | '-free_educations_count'
    | 'briefings_count'
    | '-briefings_count'
    | 'polls_count'
    | '-polls_count'
    | 'planned_educations_count'
    | '-planned_educations_count'
    | 'client_last_access'
    | '-client_last_access'
    | 'date_created'
    | '-date_created';
};
export type Manager = {
  id: number;
  name: string;
  email: string | null;
  phone: string | null;
  work_position: string | null;
  roles: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  login: string;
  active: boolean;
  parent_id: number | null;
  parent_name: string | null;
  companies_count: number;
  team_count: number;
};
export type ManagerPage = {
  items: Manager[];
  total: number;
  page: number;
  per_page: number;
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
  /** Admin and komdir only; ignored from others */
  role?: 'admin' | 'komdir' | 'mentor' | 'manager';
  /** Likewise */
  parent_id?: number | null;
};
export type CompaniesToMove = {
  manager_id: number;
  /** All of them when left out */
  company_ids?: number[];
};
export type CompanyTag = {
  name: string;
  companies_count: number;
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
  holding_id: number | null;
  /** The companies of an invited colleague; null for an owner */
  company_ids: number[] | null;
  /** Null for all of them */
  departments: string[] | null;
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
  /** The centre's own notes; empty for a client */
  tags: string[];
  prices_are_available: boolean;
  free_education: boolean;
  has_mintrud_api_key: boolean;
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
  /** An invited colleague finds only themselves here */
  clients: Client[];
};
export type NewCompany = {
  full_name?: string | null;
  inn?: string | null;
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
  /** Staff only; a client's value is ignored */
  tags?: string[];
  /** Staff only; a client's value is ignored */
  prices_are_available?: boolean;
  /** Staff only; a client's value is ignored */
  free_education?: boolean;
  /** `person` for a private person, who needs no `inn`; the other two follow from it */
  kind?: 'organization' | 'sole_trader' | 'person';
};
export type CompanyRow = {
  id: number;
  name: string;
  kind: 'organization' | 'sole_trader' | 'person';
  inn: string | null;
  tags: string[];
  holding_id: number | null;
  holding_name: string | null;
  manager_id: number | null;
  manager_name: string | null;
  company_legal_address: string | null;
  prices_are_available: boolean;
  free_education: boolean;
  /** Checked out and not cancelled */
  bids_count: number;
  /** Not dismissed */
  learners_count: number;
  free_educations_count: number;
  briefings_count: number;
  polls_count: number;
  /** Paid groups that have not started yet */
  planned_educations_count: number;
  date_created_last_bid: string | null;
  client_last_access: string | null;
  date_created: string;
};
export type CompanyPage = {
  items: CompanyRow[];
  total: number;
  page: number;
  per_page: number;
};
export type CompanyChanges = {
  full_name?: string | null;
  inn?: string | null;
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
  /** Staff only; a client's value is ignored */
  tags?: string[];
  /** Staff only; a client's value is ignored */
  prices_are_available?: boolean;
  /** Staff only; a client's value is ignored */
  free_education?: boolean;
};
export type NewClient = {
  name: string;
  email: string;
  phone?: string | null;
  login?: string | null;
  /** The account opens every member of the company's holding */
  owns_holding?: boolean;
};
export type ToHolding = {
  holding_id?: number | null;
  name?: string | null;
};
export type HoldingName = {
  id: number;
  name: string;
};
export type Holding = {
  id: number;
  name: string;
  /** Set when one manager runs all the members that the caller sees */
  manager_id: number | null;
  manager_name: string | null;
  companies: {
    id: number;
    name: string;
    inn: string | null;
    manager_name: string | null;
  }[];
};
export type HoldingChanges = {
  name: string;
};
export type NewColleague = {
  name: string;
  email: string;
  phone?: string | null;
  /** Members of the same holding; at first, the company in the path */
  company_ids?: number[];
  /** Null, as at first, for all of them */
  departments?: string[] | null;
};
export type ColleagueAccess = {
  /** Members of the same holding; at first, the company in the path */
  company_ids?: number[];
  /** Null, as at first, for all of them */
  departments?: string[] | null;
};
export type SampleCompany = {
  is_shown: boolean;
  name: string;
  description: string;
  employees: {
    name: string;
    position: string;
    course_name: string;
    standing: 'trained' | 'studying' | 'expiring' | 'untrained';
  }[];
};
export type SampleTemplate = {
  is_shown: boolean;
  name: string;
  description: string;
  employees: {
    name: string;
    position: string;
    course_name: string;
    standing: 'trained' | 'studying' | 'expiring' | 'untrained';
  }[];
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
  useListManagersQuery,
  useCreateManagerMutation,
  useListTeamQuery,
  useGetManagerQuery,
  useUpdateManagerMutation,
  useMoveCompaniesMutation,
  useListCompanyTagsQuery,
  useListCompanyNamesQuery,
  useCreateCompanyMutation,
  useListCompaniesQuery,
  useGetCompanyQuery,
  useUpdateCompanyMutation,
  useDeleteCompanyMutation,
  useGetCompanyNameQuery,
  useSetMintrudKeyMutation,
  useSetCompanyManagerMutation,
  useInviteClientMutation,
  useMoveToHoldingMutation,
  useListHoldingsQuery,
  useGetHoldingQuery,
  useUpdateHoldingMutation,
  useDeleteHoldingMutation,
  useDisbandHoldingMutation,
  useSetHoldingManagerMutation,
  useLeaveHoldingMutation,
  useInviteColleagueMutation,
  useUpdateColleagueMutation,
  useRevokeColleagueMutation,
  useGetSampleTemplateQuery,
  useSaveSampleTemplateMutation,
  useGetSampleCompanyQuery,
  useHideSampleCompanyMutation,
  useListCompanyLearnersQuery,
  useCreateLearnerMutation,
  useGetLearnerQuery,
  useUpdateLearnerMutation,
  useListTeamCompaniesQuery,
  useListSingleCompaniesQuery,
} = injectedRtkApi;
