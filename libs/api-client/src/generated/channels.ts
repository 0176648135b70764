// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    getEmailChoices: build.query<GetEmailChoicesResponse, GetEmailChoicesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/email_notifications/allowed/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateEmailChoices: build.mutation<UpdateEmailChoicesResponse, UpdateEmailChoicesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/email_notifications/update/${encodeURIComponent(String(queryArg.id))}`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    resetEmailChoices: build.mutation<ResetEmailChoicesResponse, ResetEmailChoicesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/email_notifications/init_defaults/${encodeURIComponent(String(queryArg.id))}`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    getLinkSubscription: build.query<GetLinkSubscriptionResponse, GetLinkSubscriptionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/unsubscribe`,
        params: {
          token: queryArg.token,
        },
      }),
      providesTags: ['data'],
    }),
    unsubscribeByLink: build.mutation<UnsubscribeByLinkResponse, UnsubscribeByLinkArgs>({
      query: (queryArg) => ({
        url: `/api/v1/unsubscribe`,
        method: 'POST',
        params: {
          token: queryArg.token,
        },
      }),
      invalidatesTags: ['data'],
    }),
    resubscribeByLink: build.mutation<ResubscribeByLinkResponse, ResubscribeByLinkArgs>({
      query: (queryArg) => ({
        url: `/api/v1/unsubscribe`,
        method: 'DELETE',
        params: {
          token: queryArg.token,
        },
      }),
      invalidatesTags: ['data'],
    }),
    getPushKey: build.query<GetPushKeyResponse, GetPushKeyArgs>({
      query: () => ({ url: `/api/v1/web_push/pubkey` }),
      providesTags: ['data'],
    }),
    listPushSubscriptions: build.query<ListPushSubscriptionsResponse, ListPushSubscriptionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/web_push/subscriptions`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    createPushSubscription: build.mutation<CreatePushSubscriptionResponse, CreatePushSubscriptionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/web_push/subscriptions`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getPushSubscription: build.query<GetPushSubscriptionResponse, GetPushSubscriptionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/web_push/subscriptions/${encodeURIComponent(String(queryArg.endpoint))}`,
      }),
      providesTags: ['data'],
    }),
    deletePushSubscription: build.mutation<DeletePushSubscriptionResponse, DeletePushSubscriptionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/web_push/subscriptions/${encodeURIComponent(String(queryArg.endpoint))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    sendTrialPush: build.mutation<SendTrialPushResponse, SendTrialPushArgs>({
      query: () => ({ url: `/api/v1/web_push/trial`, method: 'POST' }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as channelsApi };
export type GetEmailChoicesResponse = /** status 200 Success */ EmailChoices;
export type GetEmailChoicesArgs = {
  id: number;
};
export type UpdateEmailChoicesResponse = /** status 200 Success */ EmailChoices;
export type UpdateEmailChoicesArgs = {
  id: number;
  body: {
    /** The kinds to send; all others are switched off */
    notifications_list: (
      | 'new_bid'
      | 'invoice'
      | 'payment'
      | 'access_opened'
      | 'not_started'
      | 'test_closing'
      | 'passed'
      | 'failed'
      | 'documents_ready'
      | 'export_refused'
      | 'export_unsigned'
      | 'parcel_sent'
      | 'parcel_delivered'
      | 'briefing_due'
      | 'training_expiring'
      | 'examination_expiring'
      | 'record_expiring'
      | 'poll_due'
      | 'news'
    )[];
  };
};
export type ResetEmailChoicesResponse = /** status 200 Success */ EmailChoices;
export type ResetEmailChoicesArgs = {
  id: number;
};
export type GetLinkSubscriptionResponse = /** status 200 Success */ LinkSubscription;
export type GetLinkSubscriptionArgs = {
  token: string;
};
export type UnsubscribeByLinkResponse = /** status 200 Success */ LinkSubscription;
export type UnsubscribeByLinkArgs = {
  token: string;
};
export type ResubscribeByLinkResponse = /** status 200 Success */ LinkSubscription;
export type ResubscribeByLinkArgs = {
  token: string;
};
export type GetPushKeyResponse = /** status 200 Success */ PushKey;
export type GetPushKeyArgs = void;
export type ListPushSubscriptionsResponse = /** status 200 Success */ {
  items: PushDevice[];
  total: number;
  page: number;
  per_page: number;
};
export type ListPushSubscriptionsArgs = {
  page?: number;
  perPage?: number;
};
export type CreatePushSubscriptionResponse = /** status 201 Success */ PushDevice;
export type CreatePushSubscriptionArgs = {
  body: {
    endpoint: string;
    keys: {
      p256dh: string;
      auth: string;
    };
  };
};
export type GetPushSubscriptionResponse = /** status 200 Success */ PushDevice;
export type GetPushSubscriptionArgs = {
  endpoint: string;
};
export type DeletePushSubscriptionResponse = unknown;
export type DeletePushSubscriptionArgs = {
  endpoint: string;
};
export type SendTrialPushResponse = unknown;
export type SendTrialPushArgs = void;
export type EmailChoices = {
  company_id: number;
  /** The kinds that are sent */
  notifications_list: (
    | 'new_bid'
    | 'invoice'
    | 'payment'
    | 'access_opened'
    | 'not_started'
    | 'test_closing'
    | 'passed'
    | 'failed'
    | 'documents_ready'
    | 'export_refused'
    | 'export_unsigned'
    | 'parcel_sent'
    | 'parcel_delivered'
    | 'briefing_due'
    | 'training_expiring'
    | 'examination_expiring'
    | 'record_expiring'
    | 'poll_due'
    | 'news'
  )[];
  kinds: {
    kind:
      | 'new_bid'
      | 'invoice'
      | 'payment'
      | 'access_opened'
      | 'not_started'
      | 'test_closing'
      | 'passed'
      | 'failed'
      | 'documents_ready'
      | 'export_refused'
      | 'export_unsigned'
      | 'parcel_sent'
      | 'parcel_delivered'
      | 'briefing_due'
      | 'training_expiring'
      | 'examination_expiring'
      | 'record_expiring'
      | 'poll_due'
      | 'news';
    title: string;
    readers: ('client' | 'learner')[];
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
export type LinkSubscription = {
  /** Partly hidden, since a letter may have been forwarded */
  email: string;
  subscribed: boolean;
};
export type PushKey = {
  /** Null while push is off */
  pubkey: string | null;
};
export type PushDevice = {
  id: number;
  endpoint: string;
  user_agent: string | null;
  created_at: string;
};
export const {
  useGetEmailChoicesQuery,
  useUpdateEmailChoicesMutation,
  useResetEmailChoicesMutation,
  useGetLinkSubscriptionQuery,
  useUnsubscribeByLinkMutation,
  useResubscribeByLinkMutation,
  useGetPushKeyQuery,
  useListPushSubscriptionsQuery,
  useCreatePushSubscriptionMutation,
  useGetPushSubscriptionQuery,
  useDeletePushSubscriptionMutation,
  useSendTrialPushMutation,
} = injectedRtkApi;
