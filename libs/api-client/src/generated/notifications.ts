// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listNotifications: build.query<ListNotificationsResponse, ListNotificationsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/notifications`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          bucket: queryArg.bucket,
        },
      }),
      providesTags: ['data'],
    }),
    countUnreadNotifications: build.query<CountUnreadNotificationsResponse, CountUnreadNotificationsArgs>({
      query: () => ({ url: `/api/v1/notifications/unread` }),
      providesTags: ['data'],
    }),
    readNotifications: build.mutation<ReadNotificationsResponse, ReadNotificationsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/notifications/read`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteNotification: build.mutation<DeleteNotificationResponse, DeleteNotificationArgs>({
      query: (queryArg) => ({
        url: `/api/v1/notifications/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    clearNotifications: build.mutation<ClearNotificationsResponse, ClearNotificationsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/notifications/${encodeURIComponent(String(queryArg.id))}/${encodeURIComponent(String(queryArg.bucket))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as notificationsApi };
export type ListNotificationsResponse = /** status 200 Success */ {
  items: NotificationEntry[];
  total: number;
  page: number;
  per_page: number;
  buckets: {
    unread: number;
    bucket: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered' | 'reminders' | 'news';
    total: number;
  }[];
};
export type ListNotificationsArgs = {
  page?: number;
  perPage?: number;
  bucket?: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered' | 'reminders' | 'news';
};
export type CountUnreadNotificationsResponse = /** status 200 Success */ {
  unread: number;
};
export type CountUnreadNotificationsArgs = void;
export type ReadNotificationsResponse = unknown;
export type ReadNotificationsArgs = {
  body: {
    /** One entry; with neither field, all of them */
    id?: number;
    bucket?: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered' | 'reminders' | 'news';
  };
};
export type DeleteNotificationResponse = unknown;
export type DeleteNotificationArgs = {
  id: number;
};
export type ClearNotificationsResponse = unknown;
export type ClearNotificationsArgs = {
  id: number;
  bucket: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered' | 'reminders' | 'news';
};
export type NotificationEntry = {
  id: number;
  kind:
    | 'new_bid'
    | 'invoice'
    | 'payment'
    | 'dates_needed'
    | 'backdates_requested'
    | 'access_opened'
    | 'not_started'
    | 'test_closing'
    | 'passed'
    | 'failed'
    | 'documents_ready'
    | 'export_refused'
    | 'export_unsigned'
    | 'frdo_due'
    | 'parcel_sent'
    | 'parcel_delivered'
    | 'briefing_due'
    | 'training_expiring'
    | 'examination_expiring'
    | 'record_expiring'
    | 'poll_due'
    | 'news';
  bucket: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered' | 'reminders' | 'news';
  title: string;
  message: string;
  /** A path of this site. News may have a full address, or none */
  link: string | null;
  company_id: number | null;
  /** Given to those who may read of several companies */
  company_name: string | null;
  happened_at: string;
  is_read: boolean;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export const {
  useListNotificationsQuery,
  useCountUnreadNotificationsQuery,
  useReadNotificationsMutation,
  useDeleteNotificationMutation,
  useClearNotificationsMutation,
} = injectedRtkApi;
