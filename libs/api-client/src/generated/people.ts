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
  /** The earliest end among the employee's latest certificates */
  valid_until: string | null;
  is_responsible: boolean;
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
  useExportLearnersMutation,
  useListEmployeesQuery,
} = injectedRtkApi;
