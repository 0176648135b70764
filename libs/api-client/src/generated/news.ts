// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listNews: build.query<ListNewsResponse, ListNewsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/notifications/admin_created`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    publishNews: build.mutation<PublishNewsResponse, PublishNewsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/notifications/create`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    withdrawNews: build.mutation<WithdrawNewsResponse, WithdrawNewsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/notifications/destroy_mass_notification`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as newsApi };
export type ListNewsResponse = /** status 200 Success */ {
  items: News[];
  total: number;
  page: number;
  per_page: number;
};
export type ListNewsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type PublishNewsResponse = /** status 201 Success */ News;
export type PublishNewsArgs = {
  body: {
    message: string;
    link?: string | null;
  };
};
export type WithdrawNewsResponse = unknown;
export type WithdrawNewsArgs = {
  body: {
    notification_message: string;
  };
};
export type News = {
  id: number;
  message: string;
  link: string | null;
  created_at: string;
  recipients_count: number;
  unread_count: number;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export const { useListNewsQuery, usePublishNewsMutation, useWithdrawNewsMutation } = injectedRtkApi;
