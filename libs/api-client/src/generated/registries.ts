// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listMintrudRecords: build.query<ListMintrudRecordsResponse, ListMintrudRecordsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/records`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          edu_group_id: queryArg.eduGroupId,
          flow_id: queryArg.flowId,
          protocol_id: queryArg.protocolId,
          company_id: queryArg.companyId,
          in_house: queryArg.inHouse,
          from: queryArg['from'],
          to: queryArg.to,
          search: queryArg.search,
          status: queryArg.status,
        },
      }),
      providesTags: ['data'],
    }),
    getMintrudSummary: build.query<GetMintrudSummaryResponse, GetMintrudSummaryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/summary`,
        params: {
          edu_group_id: queryArg.eduGroupId,
          flow_id: queryArg.flowId,
          protocol_id: queryArg.protocolId,
          company_id: queryArg.companyId,
          in_house: queryArg.inHouse,
          from: queryArg['from'],
          to: queryArg.to,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    setRegistryNumber: build.mutation<SetRegistryNumberResponse, SetRegistryNumberArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/records/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    returnMintrudRecord: build.mutation<ReturnMintrudRecordResponse, ReturnMintrudRecordArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/records/${encodeURIComponent(String(queryArg.id))}/return`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    pushMintrudRecords: build.mutation<PushMintrudRecordsResponse, PushMintrudRecordsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/pushes`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    fetchMintrudNumbers: build.mutation<FetchMintrudNumbersResponse, FetchMintrudNumbersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/fetches`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    importMintrudNumbers: build.mutation<ImportMintrudNumbersResponse, ImportMintrudNumbersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/imports`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getMintrudImport: build.query<GetMintrudImportResponse, GetMintrudImportArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/imports/${encodeURIComponent(String(queryArg.jobId))}`,
      }),
      providesTags: ['data'],
    }),
    exportMintrudRecords: build.mutation<ExportMintrudRecordsResponse, ExportMintrudRecordsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/exports`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listMintrudProtocols: build.query<ListMintrudProtocolsResponse, ListMintrudProtocolsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/protocols`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          edu_group_id: queryArg.eduGroupId,
          flow_id: queryArg.flowId,
          protocol_id: queryArg.protocolId,
          company_id: queryArg.companyId,
          in_house: queryArg.inHouse,
          from: queryArg['from'],
          to: queryArg.to,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    attachMintrudExtract: build.mutation<AttachMintrudExtractResponse, AttachMintrudExtractArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/protocols/${encodeURIComponent(String(queryArg.id))}/extracts`,
        method: 'POST',
        body: queryArg.body,
        params: {
          edu_group_id: queryArg.eduGroupId,
        },
      }),
      invalidatesTags: ['data'],
    }),
    deleteMintrudExtract: build.mutation<DeleteMintrudExtractResponse, DeleteMintrudExtractArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mintrud/extracts/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    listFrdoDocuments: build.query<ListFrdoDocumentsResponse, ListFrdoDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/frdo/documents`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          section: queryArg.section,
          search: queryArg.search,
          incomplete: queryArg.incomplete,
        },
      }),
      providesTags: ['data'],
    }),
    setFrdoProgramme: build.mutation<SetFrdoProgrammeResponse, SetFrdoProgrammeArgs>({
      query: (queryArg) => ({
        url: `/api/v1/frdo/courses/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    setFrdoDiploma: build.mutation<SetFrdoDiplomaResponse, SetFrdoDiplomaArgs>({
      query: (queryArg) => ({
        url: `/api/v1/frdo/learners/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listFrdoWorkbooks: build.query<ListFrdoWorkbooksResponse, ListFrdoWorkbooksArgs>({
      query: (queryArg) => ({
        url: `/api/v1/frdo/workbooks`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    makeFrdoWorkbooks: build.mutation<MakeFrdoWorkbooksResponse, MakeFrdoWorkbooksArgs>({
      query: (queryArg) => ({
        url: `/api/v1/frdo/workbooks`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    markFrdoWorkbookUploaded: build.mutation<MarkFrdoWorkbookUploadedResponse, MarkFrdoWorkbookUploadedArgs>({
      query: (queryArg) => ({
        url: `/api/v1/frdo/workbooks/${encodeURIComponent(String(queryArg.id))}/uploaded`,
        method: 'PUT',
      }),
      invalidatesTags: ['data'],
    }),
    discardFrdoWorkbook: build.mutation<DiscardFrdoWorkbookResponse, DiscardFrdoWorkbookArgs>({
      query: (queryArg) => ({
        url: `/api/v1/frdo/workbooks/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    getRegistrySettings: build.query<GetRegistrySettingsResponse, GetRegistrySettingsArgs>({
      query: () => ({ url: `/api/v1/registries/settings` }),
      providesTags: ['data'],
    }),
    updateRegistrySettings: build.mutation<UpdateRegistrySettingsResponse, UpdateRegistrySettingsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/registries/settings`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listRegistryTasks: build.query<ListRegistryTasksResponse, ListRegistryTasksArgs>({
      query: (queryArg) => ({
        url: `/api/v1/registries/tasks`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          done: queryArg.done,
        },
      }),
      providesTags: ['data'],
    }),
    closeRegistryTask: build.mutation<CloseRegistryTaskResponse, CloseRegistryTaskArgs>({
      query: (queryArg) => ({
        url: `/api/v1/registries/tasks/${encodeURIComponent(String(queryArg.id))}/done`,
        method: 'PUT',
      }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as registriesApi };
export type ListMintrudRecordsResponse = /** status 200 Success */ {
  items: MintrudRecord[];
  total: number;
  page: number;
  per_page: number;
};
export type ListMintrudRecordsArgs = {
  page?: number;
  perPage?: number;
  eduGroupId?: number;
  flowId?: number;
  protocolId?: number;
  companyId?: number;
  /** True for companies as trainers, false for the centre; both when left out */
  inHouse?: boolean;
  /** By the day of the knowledge check */
  from?: string | null;
  to?: string | null;
  search?: string;
  status?: 'not_sent' | 'exported' | 'unconfirmed' | 'awaiting_signature' | 'registered' | 'refused';
};
export type GetMintrudSummaryResponse = /** status 200 Success */ MintrudSummary;
export type GetMintrudSummaryArgs = {
  eduGroupId?: number;
  flowId?: number;
  protocolId?: number;
  companyId?: number;
  /** True for companies as trainers, false for the centre; both when left out */
  inHouse?: boolean;
  /** By the day of the knowledge check */
  from?: string | null;
  to?: string | null;
  search?: string;
};
export type SetRegistryNumberResponse = unknown;
export type SetRegistryNumberArgs = {
  id: number;
  body: {
    /** Null takes back a wrong number */
    registry_number: string | null;
  };
};
export type ReturnMintrudRecordResponse = /** status 200 Success */ {
  count: number;
};
export type ReturnMintrudRecordArgs = {
  id: number;
  body: {
    /** The cabinet's reason, if it refused the record */
    refusal?: string | null;
    /** Also the records that left together with it */
    whole_set?: boolean;
  };
};
export type PushMintrudRecordsResponse = /** status 202 Success */ JobStarted;
export type PushMintrudRecordsArgs = {
  body: {
    edu_group_id?: number;
    flow_id?: number;
    protocol_id?: number;
    company_id?: number;
    /** True for companies as trainers, false for the centre; both when left out */
    in_house?: boolean;
    /** By the day of the knowledge check */
    from?: string | null;
    to?: string | null;
    search?: string;
  };
};
export type FetchMintrudNumbersResponse = /** status 202 Success */ JobStarted;
export type FetchMintrudNumbersArgs = {
  body: {
    edu_group_id?: number;
    flow_id?: number;
    protocol_id?: number;
    company_id?: number;
    /** True for companies as trainers, false for the centre; both when left out */
    in_house?: boolean;
    /** By the day of the knowledge check */
    from?: string | null;
    to?: string | null;
    search?: string;
  };
};
export type ImportMintrudNumbersResponse = /** status 202 Success */ JobStarted;
export type ImportMintrudNumbersArgs = {
  body: {
    file: Blob;
    /** Check and count, and write nothing */
    dry_run?: boolean;
    /** Write the good rows even when others have errors */
    skip_invalid?: boolean;
    /** JSON `{sheet, header_row, columns}`: a field key or null for each column. What is left out is detected */
    mapping?: string;
  };
};
export type GetMintrudImportResponse = /** status 200 Success */ MintrudCabinetPreview;
export type GetMintrudImportArgs = {
  jobId: number;
};
export type ExportMintrudRecordsResponse = /** status 202 Success */ JobStarted;
export type ExportMintrudRecordsArgs = {
  body: {
    edu_group_id?: number;
    flow_id?: number;
    protocol_id?: number;
    company_id?: number;
    /** True for companies as trainers, false for the centre; both when left out */
    in_house?: boolean;
    /** By the day of the knowledge check */
    from?: string | null;
    to?: string | null;
    search?: string;
    /** Also those that left in an earlier file */
    again?: boolean;
  };
};
export type ListMintrudProtocolsResponse = /** status 200 Success */ {
  items: MintrudProtocol[];
  total: number;
  page: number;
  per_page: number;
};
export type ListMintrudProtocolsArgs = {
  page?: number;
  perPage?: number;
  eduGroupId?: number;
  flowId?: number;
  protocolId?: number;
  companyId?: number;
  /** True for companies as trainers, false for the centre; both when left out */
  inHouse?: boolean;
  /** By the day of the knowledge check */
  from?: string | null;
  to?: string | null;
  search?: string;
};
export type AttachMintrudExtractResponse = /** status 201 Success */ MintrudExtract;
export type AttachMintrudExtractArgs = {
  id: number;
  /** In a protocol of several groups, the one whose people alone the extract names */
  eduGroupId?: number;
  body: {
    file: Blob;
  };
};
export type DeleteMintrudExtractResponse = unknown;
export type DeleteMintrudExtractArgs = {
  id: number;
};
export type ListFrdoDocumentsResponse = /** status 200 Success */ {
  items: FrdoDocument[];
  total: number;
  page: number;
  per_page: number;
};
export type ListFrdoDocumentsArgs = {
  page?: number;
  perPage?: number;
  section?: 'dpo' | 'po';
  search?: string;
  incomplete?: boolean;
};
export type SetFrdoProgrammeResponse = unknown;
export type SetFrdoProgrammeArgs = {
  id: number;
  body: {
    study_form:
      | '\u041E\u0447\u043D\u0430\u044F'
      | '\u041E\u0447\u043D\u043E-\u0437\u0430\u043E\u0447\u043D\u0430\u044F (\u0432\u0435\u0447\u0435\u0440\u043D\u044F\u044F)'
      | '\u0417\u0430\u043E\u0447\u043D\u0430\u044F';
    funding?:
      | '\u041F\u043B\u0430\u0442\u043D\u043E\u0435 \u043E\u0431\u0443\u0447\u0435\u043D\u0438\u0435'
      | '\u0424\u0435\u0434\u0435\u0440\u0430\u043B\u044C\u043D\u044B\u0439 \u0431\u044E\u0434\u0436\u0435\u0442'
      | '\u0420\u0435\u0433\u0438\u043E\u043D\u0430\u043B\u044C\u043D\u044B\u0439 \u0431\u044E\u0434\u0436\u0435\u0442'
      | '\u041C\u0435\u0441\u0442\u043D\u044B\u0439 \u0431\u044E\u0434\u0436\u0435\u0442';
    activity_area?: string | null;
    speciality_group?: string | null;
    trade_programme?:
      | (
          | '\u041F\u0440\u043E\u0433\u0440\u0430\u043C\u043C\u0430 \u043F\u0440\u043E\u0444\u0435\u0441\u0441\u0438\u043E\u043D\u0430\u043B\u044C\u043D\u043E\u0439 \u043F\u043E\u0434\u0433\u043E\u0442\u043E\u0432\u043A\u0438 \u043F\u043E \u043F\u0440\u043E\u0444\u0435\u0441\u0441\u0438\u0438 \u0440\u0430\u0431\u043E\u0447\u0435\u0433\u043E, \u0434\u043E\u043B\u0436\u043D\u043E\u0441\u0442\u0438 \u0441\u043B\u0443\u0436\u0430\u0449\u0435\u0433\u043E'
          | '\u041F\u0440\u043E\u0433\u0440\u0430\u043C\u043C\u0430 \u043F\u0435\u0440\u0435\u043F\u043E\u0434\u0433\u043E\u0442\u043E\u0432\u043A\u0438 \u0440\u0430\u0431\u043E\u0447\u0438\u0445, \u0441\u043B\u0443\u0436\u0430\u0449\u0438\u0445'
          | '\u041F\u0440\u043E\u0433\u0440\u0430\u043C\u043C\u0430 \u043F\u043E\u0432\u044B\u0448\u0435\u043D\u0438\u044F \u043A\u0432\u0430\u043B\u0438\u0444\u0438\u043A\u0430\u0446\u0438\u0438 \u0440\u0430\u0431\u043E\u0447\u0438\u0445, \u0441\u043B\u0443\u0436\u0430\u0449\u0438\u0445'
        )
      | null;
  };
};
export type SetFrdoDiplomaResponse = unknown;
export type SetFrdoDiplomaArgs = {
  id: number;
  body: {
    last_name: string;
    series?: string | null;
    number: string;
  };
};
export type ListFrdoWorkbooksResponse = /** status 200 Success */ {
  items: FrdoWorkbook[];
  total: number;
  page: number;
  per_page: number;
};
export type ListFrdoWorkbooksArgs = {
  page?: number;
  perPage?: number;
};
export type MakeFrdoWorkbooksResponse = /** status 201 Success */ {
  workbooks: FrdoWorkbook[];
  held_count: number;
};
export type MakeFrdoWorkbooksArgs = {
  body: {
    section: 'dpo' | 'po';
  };
};
export type MarkFrdoWorkbookUploadedResponse = unknown;
export type MarkFrdoWorkbookUploadedArgs = {
  id: number;
};
export type DiscardFrdoWorkbookResponse = unknown;
export type DiscardFrdoWorkbookArgs = {
  id: number;
};
export type GetRegistrySettingsResponse = /** status 200 Success */ RegistrySettings;
export type GetRegistrySettingsArgs = void;
export type UpdateRegistrySettingsResponse = /** status 200 Success */ RegistrySettings;
export type UpdateRegistrySettingsArgs = {
  body: RegistrySettingsChanges;
};
export type ListRegistryTasksResponse = /** status 200 Success */ {
  items: RegistryTask[];
  total: number;
  page: number;
  per_page: number;
};
export type ListRegistryTasksArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  done?: boolean;
};
export type CloseRegistryTaskResponse = unknown;
export type CloseRegistryTaskArgs = {
  id: number;
};
export type MintrudRecord = {
  id: number;
  learner_id: number;
  company_id: number;
  learner_name: string;
  employer_name: string;
  snils: string | null;
  program_id: number;
  program_title: string;
  passed: boolean;
  checked_on: string;
  protocol_number: string;
  in_house: boolean;
  status: 'not_sent' | 'exported' | 'unconfirmed' | 'awaiting_signature' | 'registered' | 'refused';
  message: string | null;
  /** What keeps an unsent record from leaving */
  faults: string[];
  /** Unsent after the centre's own target */
  is_late: boolean;
  sent_at: string | null;
  set_id: string | null;
  registry_number: string | null;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type MintrudCounts = {
  not_sent: number;
  exported: number;
  unconfirmed: number;
  awaiting_signature: number;
  registered: number;
  refused: number;
};
export type MintrudSummary = {
  counts: MintrudCounts;
  api_enabled: boolean;
};
export type JobStarted = {
  job_id: number;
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
export type MintrudCabinetPreview = {
  layout: TableLayout | null;
  matches: {
    row: number;
    learner_name: string;
    protocol_number: string;
    program_id: number;
    registry_number: string;
  }[];
  passed_over: {
    row: number;
    text: string;
  }[];
  passed_over_count: number;
};
export type MintrudExtract = {
  id: number;
  name: string;
  file_url: string;
};
export type MintrudProtocol = {
  id: number;
  protocol_number: string;
  in_house: boolean;
  can_report: boolean;
  is_issued: boolean;
  /** It names people of several groups */
  is_shared: boolean;
  /** Its paper bears every registry number, so it needs no extract */
  numbers_printed: boolean;
  counts: MintrudCounts;
  extracts: MintrudExtract[];
};
export type FrdoDocument = {
  id: number;
  section: 'dpo' | 'po';
  number: string;
  is_duplicate: boolean;
  issued_on: string;
  due_on: string;
  is_overdue: boolean;
  learner_id: number | null;
  company_id: number | null;
  learner_name: string;
  course_id: number | null;
  course_name: string;
  /** The workbook that holds it and has not been uploaded yet */
  workbook_name: string | null;
  missing: {
    where: 'card' | 'diploma' | 'course' | 'paper' | 'earlier_workbook' | 'by_hand';
    what: string;
  }[];
  diploma: {
    last_name: string;
    series: string | null;
    number: string;
  } | null;
  programme: {
    study_form:
      | '\u041E\u0447\u043D\u0430\u044F'
      | '\u041E\u0447\u043D\u043E-\u0437\u0430\u043E\u0447\u043D\u0430\u044F (\u0432\u0435\u0447\u0435\u0440\u043D\u044F\u044F)'
      | '\u0417\u0430\u043E\u0447\u043D\u0430\u044F';
    funding:
      | '\u041F\u043B\u0430\u0442\u043D\u043E\u0435 \u043E\u0431\u0443\u0447\u0435\u043D\u0438\u0435'
      | '\u0424\u0435\u0434\u0435\u0440\u0430\u043B\u044C\u043D\u044B\u0439 \u0431\u044E\u0434\u0436\u0435\u0442'
      | '\u0420\u0435\u0433\u0438\u043E\u043D\u0430\u043B\u044C\u043D\u044B\u0439 \u0431\u044E\u0434\u0436\u0435\u0442'
      | '\u041C\u0435\u0441\u0442\u043D\u044B\u0439 \u0431\u044E\u0434\u0436\u0435\u0442';
    activity_area: string | null;
    speciality_group: string | null;
    trade_programme:
      | (
          | '\u041F\u0440\u043E\u0433\u0440\u0430\u043C\u043C\u0430 \u043F\u0440\u043E\u0444\u0435\u0441\u0441\u0438\u043E\u043D\u0430\u043B\u044C\u043D\u043E\u0439 \u043F\u043E\u0434\u0433\u043E\u0442\u043E\u0432\u043A\u0438 \u043F\u043E \u043F\u0440\u043E\u0444\u0435\u0441\u0441\u0438\u0438 \u0440\u0430\u0431\u043E\u0447\u0435\u0433\u043E, \u0434\u043E\u043B\u0436\u043D\u043E\u0441\u0442\u0438 \u0441\u043B\u0443\u0436\u0430\u0449\u0435\u0433\u043E'
          | '\u041F\u0440\u043E\u0433\u0440\u0430\u043C\u043C\u0430 \u043F\u0435\u0440\u0435\u043F\u043E\u0434\u0433\u043E\u0442\u043E\u0432\u043A\u0438 \u0440\u0430\u0431\u043E\u0447\u0438\u0445, \u0441\u043B\u0443\u0436\u0430\u0449\u0438\u0445'
          | '\u041F\u0440\u043E\u0433\u0440\u0430\u043C\u043C\u0430 \u043F\u043E\u0432\u044B\u0448\u0435\u043D\u0438\u044F \u043A\u0432\u0430\u043B\u0438\u0444\u0438\u043A\u0430\u0446\u0438\u0438 \u0440\u0430\u0431\u043E\u0447\u0438\u0445, \u0441\u043B\u0443\u0436\u0430\u0449\u0438\u0445'
        )
      | null;
  } | null;
};
export type FrdoWorkbook = {
  id: number;
  created_at: string;
  section: 'dpo' | 'po';
  name: string;
  rows_count: number;
  uploaded_on: string | null;
  /** What a person must type into the file. Empty once it is uploaded */
  to_fill_in: string[];
};
export type RegistrySettings = {
  mintrud_target_days: number;
  mintrud_citizenship: 'name' | 'code';
  frdo_dpo_days: number;
  frdo_po_working_days: number;
  frdo_max_rows: number;
  has_mintrud_api_key: boolean;
  mintrud_api_enabled: boolean;
};
export type RegistrySettingsChanges = {
  mintrud_target_days?: number;
  mintrud_citizenship?: 'name' | 'code';
  frdo_dpo_days?: number;
  frdo_po_working_days?: number;
  frdo_max_rows?: number;
  /** The centre's key. Null removes it */
  mintrud_api_key?: string | null;
};
export type RegistryTask = {
  id: number;
  created_at: string;
  registry: 'mintrud' | 'frdo';
  learner_name: string;
  company_name: string | null;
  reference: string;
  reason: string;
  changes: {
    label: string;
    before: string | null;
    after: string | null;
  }[];
  done_at: string | null;
};
export const {
  useListMintrudRecordsQuery,
  useGetMintrudSummaryQuery,
  useSetRegistryNumberMutation,
  useReturnMintrudRecordMutation,
  usePushMintrudRecordsMutation,
  useFetchMintrudNumbersMutation,
  useImportMintrudNumbersMutation,
  useGetMintrudImportQuery,
  useExportMintrudRecordsMutation,
  useListMintrudProtocolsQuery,
  useAttachMintrudExtractMutation,
  useDeleteMintrudExtractMutation,
  useListFrdoDocumentsQuery,
  useSetFrdoProgrammeMutation,
  useSetFrdoDiplomaMutation,
  useListFrdoWorkbooksQuery,
  useMakeFrdoWorkbooksMutation,
  useMarkFrdoWorkbookUploadedMutation,
  useDiscardFrdoWorkbookMutation,
  useGetRegistrySettingsQuery,
  useUpdateRegistrySettingsMutation,
  useListRegistryTasksQuery,
  useCloseRegistryTaskMutation,
} = injectedRtkApi;
