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
    getCountries: build.query<GetCountriesResponse, GetCountriesArgs>({
      query: () => ({ url: `/api/v1/countries` }),
      providesTags: ['data'],
    }),
    listLearners: build.query<ListLearnersResponse, ListLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          position: queryArg.position,
          department: queryArg.department,
          status: queryArg.status,
          fio_exact: queryArg.fioExact,
          company_id: queryArg.companyId,
        },
      }),
      providesTags: ['data'],
    }),
    updateLearners: build.mutation<UpdateLearnersResponse, UpdateLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    createLearner: build.mutation<CreateLearnerResponse, CreateLearnerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    makeResponsible: build.mutation<MakeResponsibleResponse, MakeResponsibleArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/update_responsible/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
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
    listCompanyLearners: build.query<ListCompanyLearnersResponse, ListCompanyLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/learners_paginated`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          position: queryArg.position,
          department: queryArg.department,
          status: queryArg.status,
          fio_exact: queryArg.fioExact,
        },
      }),
      providesTags: ['data'],
    }),
    pickCompanyLearners: build.query<PickCompanyLearnersResponse, PickCompanyLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/learners`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          position: queryArg.position,
          department: queryArg.department,
          status: queryArg.status,
          fio_exact: queryArg.fioExact,
        },
      }),
      providesTags: ['data'],
    }),
    listPositions: build.query<ListPositionsResponse, ListPositionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/learners_positions`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    listDepartments: build.query<ListDepartmentsResponse, ListDepartmentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/learners_departments`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    getResponsible: build.query<GetResponsibleResponse, GetResponsibleArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/responsible`,
      }),
      providesTags: ['data'],
    }),
    clearResponsible: build.mutation<ClearResponsibleResponse, ClearResponsibleArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/responsible`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    listLearnerHistory: build.query<ListLearnerHistoryResponse, ListLearnerHistoryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/${encodeURIComponent(String(queryArg.id))}/history`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    transferLearners: build.mutation<TransferLearnersResponse, TransferLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/transfer`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    dismissLearners: build.mutation<DismissLearnersResponse, DismissLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/dismiss`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    rehireLearner: build.mutation<RehireLearnerResponse, RehireLearnerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/${encodeURIComponent(String(queryArg.id))}/rehire`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    changeLearnerSurname: build.mutation<ChangeLearnerSurnameResponse, ChangeLearnerSurnameArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/${encodeURIComponent(String(queryArg.id))}/change_surname`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    analyzeName: build.mutation<AnalyzeNameResponse, AnalyzeNameArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/morph_analyzer`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getNameCases: build.query<GetNameCasesResponse, GetNameCasesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/${encodeURIComponent(String(queryArg.id))}/name_cases`,
      }),
      providesTags: ['data'],
    }),
    correctNameCases: build.mutation<CorrectNameCasesResponse, CorrectNameCasesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/${encodeURIComponent(String(queryArg.id))}/name_cases`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    uploadLearners: build.mutation<UploadLearnersResponse, UploadLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/learners/upload`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getStaffPreview: build.query<GetStaffPreviewResponse, GetStaffPreviewArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/learners/upload/${encodeURIComponent(String(queryArg.jobId))}`,
      }),
      providesTags: ['data'],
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
    exportLearners: build.mutation<ExportLearnersResponse, ExportLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/learners/export`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listEmployees: build.query<ListEmployeesResponse, ListEmployeesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/employees`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          position: queryArg.position,
          department: queryArg.department,
          status: queryArg.status,
          fio_exact: queryArg.fioExact,
          training_status: queryArg.trainingStatus,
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
    | 'studying_count'
    | '-studying_count'
    | 'retakes_count'
    | '-retakes_count'
    | 'documents_count'
    | '-documents_count'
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
export type GetCountriesResponse = /** status 200 Success */ Country[];
export type GetCountriesArgs = void;
export type ListLearnersResponse = /** status 200 Success */ {
  items: Learner[];
  total: number;
  page: number;
  per_page: number;
};
export type ListLearnersArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  position?: string;
  department?: string;
  /** `working` when absent */
  status?: 'working' | 'dismissed' | 'all';
  /** The whole full name: finds namesakes */
  fioExact?: string;
  companyId?: number;
};
export type UpdateLearnersResponse = /** status 200 Success */ {
  items: Learner[];
};
export type UpdateLearnersArgs = {
  body: ManyLearnerChanges;
};
export type CreateLearnerResponse = /** status 201 Success */ LearnerCard;
export type CreateLearnerArgs = {
  body: NewLearner;
};
export type MakeResponsibleResponse = /** status 200 Success */ LearnerCard;
export type MakeResponsibleArgs = {
  id: number;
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
  position?: string;
  department?: string;
  /** `working` when absent */
  status?: 'working' | 'dismissed' | 'all';
  /** The whole full name: finds namesakes */
  fioExact?: string;
};
export type PickCompanyLearnersResponse = /** status 200 Success */ {
  items: Learner[];
  total: number;
  page: number;
  per_page: number;
};
export type PickCompanyLearnersArgs = {
  id: number;
  page?: number;
  perPage?: number;
  search?: string;
  position?: string;
  department?: string;
  /** `working` when absent */
  status?: 'working' | 'dismissed' | 'all';
  /** The whole full name: finds namesakes */
  fioExact?: string;
};
export type ListPositionsResponse = /** status 200 Success */ {
  items: ValueInUse[];
  total: number;
  page: number;
  per_page: number;
};
export type ListPositionsArgs = {
  id: number;
  page?: number;
  perPage?: number;
  search?: string;
};
export type ListDepartmentsResponse = /** status 200 Success */ {
  items: ValueInUse[];
  total: number;
  page: number;
  per_page: number;
};
export type ListDepartmentsArgs = {
  id: number;
  page?: number;
  perPage?: number;
  search?: string;
};
export type GetResponsibleResponse = /** status 200 Success */ {
  responsible: Learner | null;
};
export type GetResponsibleArgs = {
  id: number;
};
export type ClearResponsibleResponse = unknown;
export type ClearResponsibleArgs = {
  id: number;
};
export type ListLearnerHistoryResponse = /** status 200 Success */ {
  items: HistoryEntry[];
  total: number;
  page: number;
  per_page: number;
};
export type ListLearnerHistoryArgs = {
  id: number;
  page?: number;
  perPage?: number;
};
export type TransferLearnersResponse = /** status 200 Success */ {
  /** The cards after the transfer */
  ids: number[];
};
export type TransferLearnersArgs = {
  body: Transfer;
};
export type DismissLearnersResponse = unknown;
export type DismissLearnersArgs = {
  body: Dismissal;
};
export type RehireLearnerResponse = unknown;
export type RehireLearnerArgs = {
  id: number;
  body: Rehire;
};
export type ChangeLearnerSurnameResponse = unknown;
export type ChangeLearnerSurnameArgs = {
  id: number;
  body: SurnameChange;
};
export type AnalyzeNameResponse = /** status 200 Success */ NameAnalysis;
export type AnalyzeNameArgs = {
  body: NameQuestion;
};
export type GetNameCasesResponse = /** status 200 Success */ NameAnalysis;
export type GetNameCasesArgs = {
  id: number;
};
export type CorrectNameCasesResponse = /** status 200 Success */ NameAnalysis;
export type CorrectNameCasesArgs = {
  id: number;
  body: CaseCorrections;
};
export type UploadLearnersResponse = /** status 202 Success */ JobStarted;
export type UploadLearnersArgs = {
  id: number;
  body: {
    learners_file: Blob;
    /** Check and count, and write nothing */
    dry_run?: boolean;
    /** Write the good rows even when others have errors */
    skip_invalid?: boolean;
    /** JSON `{sheet, header_row, columns}`: a field key or null for each column. What is left out is detected */
    mapping?: string;
  };
};
export type GetStaffPreviewResponse = /** status 200 Success */ StaffPreview;
export type GetStaffPreviewArgs = {
  id: number;
  jobId: number;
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
    | 'studying_count'
    | '-studying_count'
    | 'retakes_count'
    | '-retakes_count'
    | 'documents_count'
    | '-documents_count'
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
    | 'studying_count'
    | '-studying_count'
    | 'retakes_count'
    | '-retakes_count'
    | 'documents_count'
    | '-documents_count'
    | 'client_last_access'
    | '-client_last_access'
    | 'date_created'
    | '-date_created';
};
export type ExportLearnersResponse = /** status 202 Success */ JobStarted;
export type ExportLearnersArgs = {
  id: number;
  body: {
    search?: string;
    position?: string;
    department?: string;
    /** `working` when absent */
    status?: 'working' | 'dismissed' | 'all';
    /** The whole full name: finds namesakes */
    fio_exact?: string;
    training_status?: 'studying' | 'expired' | 'failed' | 'trained' | 'not_trained';
  };
};
export type ListEmployeesResponse = /** status 200 Success */ {
  items: Employee[];
  total: number;
  page: number;
  per_page: number;
};
export type ListEmployeesArgs = {
  id: number;
  page?: number;
  perPage?: number;
  search?: string;
  position?: string;
  department?: string;
  /** `working` when absent */
  status?: 'working' | 'dismissed' | 'all';
  /** The whole full name: finds namesakes */
  fioExact?: string;
  trainingStatus?: 'studying' | 'expired' | 'failed' | 'trained' | 'not_trained';
  /** By name when absent */
  orderBy?:
    'position' | '-position' | 'department' | '-department' | 'hired_on' | '-hired_on' | 'valid_until' | '-valid_until';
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
  /** The UTM tags with which it registered; null for a client */
  promo: {
    [key: string]: string | null;
  } | null;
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
  /** Those of the bids that are in-house training */
  free_educations_count: number;
  briefings_count: number;
  polls_count: number;
  /** Paid groups that have not started yet, and planned outside records */
  planned_educations_count: number;
  /** Employees who may not work today; null when nothing is required */
  barred_count: number | null;
  /** People with no result yet in a running group */
  studying_count: number;
  /** Failures with no later result */
  retakes_count: number;
  /** Its people's certificates and diplomas, expired ones included */
  documents_count: number;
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
export type Country = {
  code: string;
  name: string;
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
  citizenship: string | null;
  foreign_snils: string | null;
  hired_on: string | null;
  sex: ('male' | 'female') | null;
  education_level:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  dismissed_on: string | null;
};
export type ManyLearnerChanges = {
  learners: {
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
    /** An ОКСМ code from /countries */
    citizenship?: string | null;
    foreign_snils?: string | null;
    hired_on?: string | null;
    sex?: ('male' | 'female') | null;
    education_level?:
      ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
    id: number;
  }[];
  /** Mends a mistake, so the history gets no entry */
  is_correction?: boolean;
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
  citizenship: string | null;
  foreign_snils: string | null;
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
  /** An ОКСМ code from /countries */
  citizenship?: string | null;
  foreign_snils?: string | null;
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
  /** An ОКСМ code from /countries */
  citizenship?: string | null;
  foreign_snils?: string | null;
  hired_on?: string | null;
  sex?: ('male' | 'female') | null;
  education_level?:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  /** Mends a mistake, so the history gets no entry */
  is_correction?: boolean;
};
export type ValueInUse = {
  name: string;
  learners_count: number;
};
export type HistoryEntry = {
  id: number;
  date: string;
  kind: 'position' | 'department' | 'last_name' | 'dismissed' | 'rehired' | 'moved_in' | 'moved_out';
  old_value: string | null;
  new_value: string | null;
};
export type Transfer = {
  ids: number[];
  /** Today when absent */
  date?: string;
  position?: string | null;
  department?: string | null;
  /** Another member of the same holding */
  company_id?: number;
  /** Stays in the present company too */
  keep_current?: boolean;
};
export type Dismissal = {
  ids: number[];
  /** Today when absent */
  date?: string;
};
export type Rehire = {
  /** Today when absent */
  date?: string;
  position?: string | null;
  department?: string | null;
  personnel_number?: string | null;
  /** Takes back the dismissal, so the employment goes on unbroken */
  is_correction?: boolean;
};
export type SurnameChange = {
  last_name: string;
  /** Today when absent */
  date?: string;
};
export type NameAnalysis = {
  last_name: string;
  first_name: string;
  middle_name: string | null;
  sex: ('male' | 'female') | null;
  cases: {
    nominative: string;
    genitive: string;
    dative: string;
    accusative: string;
    instrumental: string;
    prepositional: string;
  };
  /** The forms that were set by hand */
  corrected: ('genitive' | 'dative' | 'accusative' | 'instrumental' | 'prepositional')[];
};
export type NameQuestion = {
  full_name: string;
  sex?: ('male' | 'female') | null;
};
export type CaseCorrections = {
  genitive?: string | null;
  dative?: string | null;
  accusative?: string | null;
  instrumental?: string | null;
  prepositional?: string | null;
};
export type JobStarted = {
  job_id: number;
};
export type ListedLearner = {
  name: string;
  position: string | null;
  department: string | null;
  id: number;
};
export type TableLayout = {
  sheets: string[];
  sheet: string;
  header_row: number;
  columns: {
    letter: string;
    heading: string;
    key: string | null;
    contents: 'empty' | 'text' | 'numbers' | 'dates';
    /** Empty for a column that is not loaded, whose cells are never stored */
    samples: string[];
  }[];
  fields: {
    key: string;
    title: string;
  }[];
  skipped: {
    row: number;
    text: string;
  }[];
  warnings: string[];
};
export type StaffPreview = {
  /** The first 500 */
  created?: {
    name: string;
    position: string | null;
    department: string | null;
    row: number;
    snils: string | null;
    birth_date: string | null;
  }[];
  /** The first 500 */
  updated?: {
    row: number;
    name: string;
    changes: {
      title: string;
      from: string | null;
      to: string | null;
    }[];
  }[];
  /** Working employees who are not in the file; `POST /learners/dismiss` takes their ids */
  missing?: ListedLearner[];
  /** Dismissed employees who are in the file */
  still_dismissed?: ListedLearner[];
  /** Null when the file could not be read */
  layout: TableLayout | null;
};
export type Employee = {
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
  citizenship: string | null;
  foreign_snils: string | null;
  hired_on: string | null;
  sex: ('male' | 'female') | null;
  education_level:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  dismissed_on: string | null;
  training_status: 'studying' | 'expired' | 'failed' | 'trained' | 'not_trained';
  /** Certificates and diplomas, expired ones included */
  documents_count: number;
  /** The nearest last day for a retake */
  retake_by: string | null;
  /** The earliest end among the employee's latest certificates */
  valid_until: string | null;
  is_responsible: boolean;
  /** Whether they may work today; null for the dismissed */
  admission: ('barred' | 'attention' | 'admitted' | 'unassessed') | null;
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
  useGetCountriesQuery,
  useListLearnersQuery,
  useUpdateLearnersMutation,
  useCreateLearnerMutation,
  useMakeResponsibleMutation,
  useGetLearnerQuery,
  useUpdateLearnerMutation,
  useListCompanyLearnersQuery,
  usePickCompanyLearnersQuery,
  useListPositionsQuery,
  useListDepartmentsQuery,
  useGetResponsibleQuery,
  useClearResponsibleMutation,
  useListLearnerHistoryQuery,
  useTransferLearnersMutation,
  useDismissLearnersMutation,
  useRehireLearnerMutation,
  useChangeLearnerSurnameMutation,
  useAnalyzeNameMutation,
  useGetNameCasesQuery,
  useCorrectNameCasesMutation,
  useUploadLearnersMutation,
  useGetStaffPreviewQuery,
  useListTeamCompaniesQuery,
  useListSingleCompaniesQuery,
  useExportLearnersMutation,
  useListEmployeesQuery,
} = injectedRtkApi;
