// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listBranches: build.query<ListBranchesResponse, ListBranchesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/branches`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    createBranch: build.mutation<CreateBranchResponse, CreateBranchArgs>({
      query: (queryArg) => ({
        url: `/api/v1/branches`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    updateBranch: build.mutation<UpdateBranchResponse, UpdateBranchArgs>({
      query: (queryArg) => ({
        url: `/api/v1/branches/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteBranch: build.mutation<DeleteBranchResponse, DeleteBranchArgs>({
      query: (queryArg) => ({
        url: `/api/v1/branches/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    listDocxTemplates: build.query<ListDocxTemplatesResponse, ListDocxTemplatesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/docx-templates`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    replaceDocxTemplate: build.mutation<ReplaceDocxTemplateResponse, ReplaceDocxTemplateArgs>({
      query: (queryArg) => ({
        url: `/api/v1/docx-templates/${encodeURIComponent(String(queryArg.kind))}`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    restoreDocxTemplate: build.mutation<RestoreDocxTemplateResponse, RestoreDocxTemplateArgs>({
      query: (queryArg) => ({
        url: `/api/v1/docx-templates/${encodeURIComponent(String(queryArg.kind))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    getHealth: build.query<GetHealthResponse, GetHealthArgs>({
      query: () => ({ url: `/api/v1/health` }),
      providesTags: ['data'],
    }),
    getLiveness: build.query<GetLivenessResponse, GetLivenessArgs>({
      query: () => ({ url: `/api/v1/health/live` }),
      providesTags: ['data'],
    }),
    getJob: build.query<GetJobResponse, GetJobArgs>({
      query: (queryArg) => ({
        url: `/api/v1/jobs/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    listMail: build.query<ListMailResponse, ListMailArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mail`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          status: queryArg.status,
        },
      }),
      providesTags: ['data'],
    }),
    getMail: build.query<GetMailResponse, GetMailArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mail/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    resendAllMail: build.mutation<ResendAllMailResponse, ResendAllMailArgs>({
      query: () => ({ url: `/api/v1/mail/resend`, method: 'POST' }),
      invalidatesTags: ['data'],
    }),
    resendMail: build.mutation<ResendMailResponse, ResendMailArgs>({
      query: (queryArg) => ({
        url: `/api/v1/mail/${encodeURIComponent(String(queryArg.id))}/resend`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    getPublicSettings: build.query<GetPublicSettingsResponse, GetPublicSettingsArgs>({
      query: () => ({ url: `/api/v1/settings/public` }),
      providesTags: ['data'],
    }),
    getSettings: build.query<GetSettingsResponse, GetSettingsArgs>({
      query: () => ({ url: `/api/v1/settings` }),
      providesTags: ['data'],
    }),
    updateSettings: build.mutation<UpdateSettingsResponse, UpdateSettingsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/settings`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    uploadLogo: build.mutation<UploadLogoResponse, UploadLogoArgs>({
      query: (queryArg) => ({
        url: `/api/v1/settings/logo`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteLogo: build.mutation<DeleteLogoResponse, DeleteLogoArgs>({
      query: () => ({ url: `/api/v1/settings/logo`, method: 'DELETE' }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as platformApi };
export type ListBranchesResponse = /** status 200 Success */ {
  items: Branch[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBranchesArgs = {
  page?: number;
  perPage?: number;
};
export type CreateBranchResponse = /** status 201 Success */ Branch;
export type CreateBranchArgs = {
  body: BranchInput;
};
export type UpdateBranchResponse = /** status 200 Success */ Branch;
export type UpdateBranchArgs = {
  id: number;
  body: BranchInput;
};
export type DeleteBranchResponse = unknown;
export type DeleteBranchArgs = {
  id: number;
};
export type ListDocxTemplatesResponse = /** status 200 Success */ {
  items: DocxTemplate[];
  total: number;
  page: number;
  per_page: number;
};
export type ListDocxTemplatesArgs = {
  page?: number;
  perPage?: number;
};
export type ReplaceDocxTemplateResponse = unknown;
export type ReplaceDocxTemplateArgs = {
  kind: string;
  body: {
    file: Blob;
  };
};
export type RestoreDocxTemplateResponse = unknown;
export type RestoreDocxTemplateArgs = {
  kind: string;
};
export type GetHealthResponse = /** status 200 Success */ Health;
export type GetHealthArgs = void;
export type GetLivenessResponse = /** status 200 Success */ Health;
export type GetLivenessArgs = void;
export type GetJobResponse = /** status 200 Success */ Job;
export type GetJobArgs = {
  id: number;
};
export type ListMailResponse = /** status 200 Success */ {
  items: MailSummary[];
  total: number;
  page: number;
  per_page: number;
};
export type ListMailArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  status?: 'held' | 'queued' | 'sent' | 'failed';
};
export type GetMailResponse = /** status 200 Success */ Mail;
export type GetMailArgs = {
  id: number;
};
export type ResendAllMailResponse = /** status 200 Success */ ResentMail;
export type ResendAllMailArgs = void;
export type ResendMailResponse = unknown;
export type ResendMailArgs = {
  id: number;
};
export type GetPublicSettingsResponse = /** status 200 Success */ PublicSettings;
export type GetPublicSettingsArgs = void;
export type GetSettingsResponse = /** status 200 Success */ Settings;
export type GetSettingsArgs = void;
export type UpdateSettingsResponse = /** status 200 Success */ Settings;
export type UpdateSettingsArgs = {
  body: SettingsChanges;
};
export type UploadLogoResponse = /** status 200 Success */ Settings;
export type UploadLogoArgs = {
  body: {
    file: Blob;
  };
};
export type DeleteLogoResponse = unknown;
export type DeleteLogoArgs = void;
export type Branch = {
  id: number;
  geo: string;
  name: string;
  city: string;
  address: string | null;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type BranchInput = {
  geo: string;
  name: string;
  city: string;
  address?: string | null;
};
export type DocxTemplate = {
  kind: string;
  title: string;
  description: string;
  tags: {
    tag: string;
    title: string;
    depth: number;
  }[];
  /** Null while the built-in template holds */
  replacement: {
    file_name: string;
    created_at: string;
  } | null;
};
export type Health = {
  status: 'ok';
  version: string;
};
export type Job = {
  id: number;
  status: 'queued' | 'running' | 'done' | 'failed';
  /** Percent */
  progress: number;
  message: string | null;
  result: {
    [key: string]: unknown;
  } | null;
};
export type MailSummary = {
  id: number;
  channel: 'email' | 'sms';
  recipient: string;
  subject: string;
  status: 'held' | 'queued' | 'sent' | 'failed';
  error: string | null;
  created_at: string;
  sent_at: string | null;
  /** When a letter put off by an outage is tried next */
  retry_at: string | null;
};
export type Mail = {
  id: number;
  channel: 'email' | 'sms';
  recipient: string;
  subject: string;
  status: 'held' | 'queued' | 'sent' | 'failed';
  error: string | null;
  created_at: string;
  sent_at: string | null;
  /** When a letter put off by an outage is tried next */
  retry_at: string | null;
  /** Null once the letter is sent */
  text: string | null;
  /** Null once the letter is sent, and for an SMS */
  html: string | null;
};
export type ResentMail = {
  count: number;
};
export type PublicSettings = {
  name: string;
  full_name: string | null;
  logo_url: string | null;
  time_zone: string;
  licence_number: string | null;
  support_phone: string | null;
  support_email: string | null;
  support_address: string | null;
  is_demo: boolean;
};
export type Settings = {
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
  short_legal_name: string | null;
  accountant_name: string | null;
  city: string | null;
  licence_number: string | null;
  licence_date: string | null;
  licence_issuer: string | null;
  accreditation_number: string | null;
  vat_exemption_reason: string | null;
  support_phone: string | null;
  support_email: string | null;
  support_address: string | null;
  name: string;
  vat_rate: number | null;
  invoice_due_days: number;
  bonus_accrual_percent: number;
  bonus_spend_percent: number;
  time_zone: string;
  logo_url: string | null;
};
export type SettingsChanges = {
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
  short_legal_name?: string | null;
  accountant_name?: string | null;
  city?: string | null;
  licence_number?: string | null;
  licence_date?: string | null;
  licence_issuer?: string | null;
  accreditation_number?: string | null;
  vat_exemption_reason?: string | null;
  support_phone?: string | null;
  support_email?: string | null;
  support_address?: string | null;
  name?: string;
  vat_rate?: number | null;
  invoice_due_days?: number;
  bonus_accrual_percent?: number;
  bonus_spend_percent?: number;
  time_zone?: string;
};
export const {
  useListBranchesQuery,
  useCreateBranchMutation,
  useUpdateBranchMutation,
  useDeleteBranchMutation,
  useListDocxTemplatesQuery,
  useReplaceDocxTemplateMutation,
  useRestoreDocxTemplateMutation,
  useGetHealthQuery,
  useGetLivenessQuery,
  useGetJobQuery,
  useListMailQuery,
  useGetMailQuery,
  useResendAllMailMutation,
  useResendMailMutation,
  useGetPublicSettingsQuery,
  useGetSettingsQuery,
  useUpdateSettingsMutation,
  useUploadLogoMutation,
  useDeleteLogoMutation,
} = injectedRtkApi;
