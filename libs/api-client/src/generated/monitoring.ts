// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    getSystemStatus: build.query<GetSystemStatusResponse, GetSystemStatusArgs>({
      query: () => ({ url: `/api/v1/system-status` }),
      providesTags: ['data'],
    }),
    getSetupChecklist: build.query<GetSetupChecklistResponse, GetSetupChecklistArgs>({
      query: () => ({ url: `/api/v1/setup-checklist` }),
      providesTags: ['data'],
    }),
    dismissSetupChecklist: build.mutation<DismissSetupChecklistResponse, DismissSetupChecklistArgs>({
      query: () => ({ url: `/api/v1/setup-checklist/dismiss`, method: 'POST' }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as monitoringApi };
export type GetSystemStatusResponse = /** status 200 Success */ SystemStatus;
export type GetSystemStatusArgs = void;
export type GetSetupChecklistResponse = /** status 200 Success */ SetupChecklist;
export type GetSetupChecklistArgs = void;
export type DismissSetupChecklistResponse = unknown;
export type DismissSetupChecklistArgs = void;
export type SystemProblem = {
  /** For programs, such as `no_worker` */
  code: string;
  level: 'warning' | 'failure';
  /** What is wrong, in Russian */
  text: string;
  /** What to do about it */
  advice: string;
  link?: {
    label: string;
    path: string;
  };
};
export type SystemPart = {
  key: 'jobs' | 'mail' | 'registries' | 'storage' | 'backups';
  title: string;
  level: 'ok' | 'warning' | 'failure';
  /** Figures under their Russian labels, for people to read */
  facts: {
    [key: string]: string;
  };
  problems: SystemProblem[];
};
export type SystemStatus = {
  level: 'ok' | 'warning' | 'failure';
  version: string;
  checked_at: string;
  parts: SystemPart[];
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type SetupStep = {
  key: 'details' | 'course' | 'commission' | 'manager' | 'worker' | 'mail' | 'backups';
  title: string;
  is_done: boolean;
  /** What to do and why, in Russian, for a step that is not done */
  advice: string;
  link: {
    label: string;
    path: string;
  };
};
export type SetupChecklist = {
  /** False once every step is done, or an admin has dismissed the list */
  is_shown: boolean;
  steps: SetupStep[];
};
export const { useGetSystemStatusQuery, useGetSetupChecklistQuery, useDismissSetupChecklistMutation } = injectedRtkApi;
