// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listSurveys: build.query<ListSurveysResponse, ListSurveysArgs>({
      query: (queryArg) => ({
        url: `/api/v1/survey`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    createSurvey: build.mutation<CreateSurveyResponse, CreateSurveyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/survey`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getSurvey: build.query<GetSurveyResponse, GetSurveyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/survey/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateSurvey: build.mutation<UpdateSurveyResponse, UpdateSurveyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/survey/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteSurvey: build.mutation<DeleteSurveyResponse, DeleteSurveyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/survey/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
    }),
    answerSurvey: build.mutation<AnswerSurveyResponse, AnswerSurveyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/survey/${encodeURIComponent(String(queryArg.id))}/answer`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getSurveySummary: build.query<GetSurveySummaryResponse, GetSurveySummaryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/survey/${encodeURIComponent(String(queryArg.id))}/answers`,
      }),
      providesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as surveysApi };
export type ListSurveysResponse = /** status 200 Success */ {
  items: SurveyRow[];
  total: number;
  page: number;
  per_page: number;
};
export type ListSurveysArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type CreateSurveyResponse = /** status 201 Success */ Survey;
export type CreateSurveyArgs = {
  body: NewSurvey;
};
export type GetSurveyResponse = /** status 200 Success */ Survey;
export type GetSurveyArgs = {
  id: number;
};
export type UpdateSurveyResponse = unknown;
export type UpdateSurveyArgs = {
  id: number;
  body: SurveyEdit;
};
export type DeleteSurveyResponse = unknown;
export type DeleteSurveyArgs = {
  id: number;
};
export type AnswerSurveyResponse = unknown;
export type AnswerSurveyArgs = {
  id: number;
  body: SurveyAnswers;
};
export type GetSurveySummaryResponse = /** status 200 Success */ SurveySummary;
export type GetSurveySummaryArgs = {
  id: number;
};
export type SurveyRow = {
  id: number;
  title: string;
  description: string | null;
  /** Whose lists offer it */
  audience: 'everyone' | 'clients' | 'learners';
  closed: boolean;
  /** By the caller */
  answered: boolean;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type Survey = {
  id: number;
  title: string;
  description: string | null;
  /** Whose lists offer it */
  audience: 'everyone' | 'clients' | 'learners';
  closed: boolean;
  /** By the caller */
  answered: boolean;
  questions: {
    id: number;
    title: string;
    kind: 'rating' | 'choice' | 'text';
    options: string[];
    required: boolean;
    /** The caller's own answer */
    value: string | null;
  }[];
};
export type NewSurvey = {
  title: string;
  description?: string | null;
  audience?: 'everyone' | 'clients' | 'learners';
  questions: {
    title: string;
    kind?: 'rating' | 'choice' | 'text';
    options?: string[];
    required?: boolean;
  }[];
};
export type SurveyEdit = {
  closed: boolean;
};
export type SurveyAnswers = {
  answers: {
    question_id: number;
    value?: string | null;
  }[];
};
export type SurveySummary = {
  id: number;
  title: string;
  description: string | null;
  /** Whose lists offer it */
  audience: 'everyone' | 'clients' | 'learners';
  closed: boolean;
  /** How many people answered */
  total: number;
  questions: {
    id: number;
    title: string;
    kind: 'rating' | 'choice' | 'text';
    answered_count: number;
    /** Of a rating */
    average: number | null;
    options: {
      value: string;
      count: number;
    }[];
    /** The latest 200; the spreadsheet has all */
    texts: string[];
  }[];
};
export const {
  useListSurveysQuery,
  useCreateSurveyMutation,
  useGetSurveyQuery,
  useUpdateSurveyMutation,
  useDeleteSurveyMutation,
  useAnswerSurveyMutation,
  useGetSurveySummaryQuery,
} = injectedRtkApi;
