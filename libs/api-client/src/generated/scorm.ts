// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listScorms: build.query<ListScormsResponse, ListScormsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/scorm-courses`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    listCourseScorms: build.query<ListCourseScormsResponse, ListCourseScormsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courses/scorms`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    getScorm: build.query<GetScormResponse, GetScormArgs>({
      query: (queryArg) => ({
        url: `/api/v1/scorm-course/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    deleteScorm: build.mutation<DeleteScormResponse, DeleteScormArgs>({
      query: (queryArg) => ({
        url: `/api/v1/scorm-course/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
    }),
    uploadScorm: build.mutation<UploadScormResponse, UploadScormArgs>({
      query: (queryArg) => ({
        url: `/api/v1/scorm-course-upload`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    replaceScorm: build.mutation<ReplaceScormResponse, ReplaceScormArgs>({
      query: (queryArg) => ({
        url: `/api/v1/scorm-course/${encodeURIComponent(String(queryArg.id))}/replace`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    renameScorm: build.mutation<RenameScormResponse, RenameScormArgs>({
      query: (queryArg) => ({
        url: `/api/v1/scorm-course/${encodeURIComponent(String(queryArg.id))}/rename`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getMyScormContext: build.query<GetMyScormContextResponse, GetMyScormContextArgs>({
      query: (queryArg) => ({
        url: `/api/v1/scorm-course/context/${encodeURIComponent(String(queryArg.scormId))}/${encodeURIComponent(String(queryArg.eduGroupId))}`,
      }),
      providesTags: ['data'],
    }),
    getScormPreview: build.query<GetScormPreviewResponse, GetScormPreviewArgs>({
      query: (queryArg) => ({
        url: `/api/v1/scorm-course/${encodeURIComponent(String(queryArg.id))}/preview`,
      }),
      providesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as scormApi };
export type ListScormsResponse = /** status 200 Success */ {
  items: ScormSummary[];
  total: number;
  page: number;
  per_page: number;
};
export type ListScormsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type ListCourseScormsResponse = /** status 200 Success */ {
  items: ScormChoice[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCourseScormsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type GetScormResponse = /** status 200 Success */ ScormDetails;
export type GetScormArgs = {
  id: number;
};
export type DeleteScormResponse = unknown;
export type DeleteScormArgs = {
  id: number;
};
export type UploadScormResponse = /** status 202 Success */ JobStarted;
export type UploadScormArgs = {
  body: {
    file: Blob;
  };
};
export type ReplaceScormResponse = /** status 202 Success */ JobStarted;
export type ReplaceScormArgs = {
  id: number;
  body: {
    file: Blob;
  };
};
export type RenameScormResponse = /** status 200 Success */ ScormDetails;
export type RenameScormArgs = {
  id: number;
  body: ScormName;
};
export type GetMyScormContextResponse = /** status 200 Success */ ScormContext;
export type GetMyScormContextArgs = {
  scormId: number;
  eduGroupId: number;
};
export type GetScormPreviewResponse = /** status 200 Success */ ScormPreview;
export type GetScormPreviewArgs = {
  id: number;
};
export type ScormSummary = {
  id: number;
  name: string;
  version: '2004' | '1.2';
  file_name: string;
  files_count: number;
  /** Unpacked, in bytes */
  size: number;
  created_at: string;
  replaced_at: string | null;
  courses: {
    id: number;
    name: string;
  }[];
  briefings: {
    id: number;
    name: string;
  }[];
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type ScormChoice = {
  id: number;
  name: string;
  version: '2004' | '1.2';
};
export type ScormDetails = {
  id: number;
  name: string;
  version: '2004' | '1.2';
  file_name: string;
  files_count: number;
  /** Unpacked, in bytes */
  size: number;
  created_at: string;
  replaced_at: string | null;
  courses: {
    id: number;
    name: string;
  }[];
  briefings: {
    id: number;
    name: string;
  }[];
  items: {
    id: string;
    title: string;
    depth: number;
    kind: 'sco' | 'asset' | 'heading';
    hidden: boolean;
    mastery_score: number | null;
    href: string | null;
  }[];
  /** The manifest has sequencing rules, which the player does not follow */
  has_sequencing: boolean;
};
export type JobStarted = {
  job_id: number;
};
export type ScormName = {
  name: string;
};
export type ScormContext = {
  id: number;
  name: string;
  version: '2004' | '1.2';
  /** On the SCORM host; valid until this session ends */
  launch_url: string;
  is_done: boolean;
  items: {
    id: string;
    title: string;
    depth: number;
    kind: 'sco' | 'asset' | 'heading';
    hidden: boolean;
    mastery_score: number | null;
    status: 'not_started' | 'incomplete' | 'completed' | 'passed' | 'failed';
    score: number | null;
    seconds: number;
    /** The saved run-time data, by element */
    values: {
      [key: string]: string;
    };
  }[];
};
export type ScormPreview = {
  /** On the SCORM host; valid until this session ends */
  launch_url: string;
};
export const {
  useListScormsQuery,
  useListCourseScormsQuery,
  useGetScormQuery,
  useDeleteScormMutation,
  useUploadScormMutation,
  useReplaceScormMutation,
  useRenameScormMutation,
  useGetMyScormContextQuery,
  useGetScormPreviewQuery,
} = injectedRtkApi;
