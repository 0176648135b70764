// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    changePassword: build.mutation<ChangePasswordResponse, ChangePasswordArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/me/password`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    requestEmailConfirmation: build.mutation<RequestEmailConfirmationResponse, RequestEmailConfirmationArgs>({
      query: () => ({
        url: `/api/v1/users/me/email-confirmation`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    setSubscription: build.mutation<SetSubscriptionResponse, SetSubscriptionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/subscribe`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    beginPhoneActivation: build.mutation<BeginPhoneActivationResponse, BeginPhoneActivationArgs>({
      query: () => ({
        url: `/api/v1/users/me/phone-confirmation`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    sendPhoneCode: build.mutation<SendPhoneCodeResponse, SendPhoneCodeArgs>({
      query: (queryArg) => ({
        url: `/api/v1/user-activation`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    approvePhone: build.mutation<ApprovePhoneResponse, ApprovePhoneArgs>({
      query: (queryArg) => ({
        url: `/api/v1/user-activation/approve`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    requestSignInLink: build.mutation<RequestSignInLinkResponse, RequestSignInLinkArgs>({
      query: (queryArg) => ({
        url: `/api/v1/email-auth`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    signInByLink: build.mutation<SignInByLinkResponse, SignInByLinkArgs>({
      query: (queryArg) => ({
        url: `/api/v1/email-auth/approve`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    requestRecovery: build.mutation<RequestRecoveryResponse, RequestRecoveryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/password-recovery`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    recoverPassword: build.mutation<RecoverPasswordResponse, RecoverPasswordArgs>({
      query: (queryArg) => ({
        url: `/api/v1/password-recovery/approve`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getConsentText: build.query<GetConsentTextResponse, GetConsentTextArgs>({
      query: () => ({ url: `/api/v1/registration/consent` }),
      providesTags: ['data'],
    }),
    register: build.mutation<RegisterResponse, RegisterArgs>({
      query: (queryArg) => ({
        url: `/api/v1/registration`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    approveRegistration: build.mutation<ApproveRegistrationResponse, ApproveRegistrationArgs>({
      query: (queryArg) => ({
        url: `/api/v1/registration/approve`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listUsers: build.query<ListUsersResponse, ListUsersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          role: queryArg.role,
          active: queryArg.active,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    deactivateUsers: build.mutation<DeactivateUsersResponse, DeactivateUsersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users`,
        method: 'DELETE',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getUser: build.query<GetUserResponse, GetUserArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    deactivateUser: build.mutation<DeactivateUserResponse, DeactivateUserArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    restoreUser: build.mutation<RestoreUserResponse, RestoreUserArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/${encodeURIComponent(String(queryArg.id))}/restore`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    listUnlinkedUsers: build.query<ListUnlinkedUsersResponse, ListUnlinkedUsersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/unlinked-users`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    linkUser: build.mutation<LinkUserResponse, LinkUserArgs>({
      query: (queryArg) => ({
        url: `/api/v1/unlinked-users/${encodeURIComponent(String(queryArg.id))}/link`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as accountsApi };
export type ChangePasswordResponse = unknown;
export type ChangePasswordArgs = {
  body: PasswordChange;
};
export type RequestEmailConfirmationResponse = unknown;
export type RequestEmailConfirmationArgs = void;
export type SetSubscriptionResponse = /** status 200 Success */ MailSubscription;
export type SetSubscriptionArgs = {
  body: MailSubscription;
};
export type BeginPhoneActivationResponse = /** status 200 Success */ {
  signed_email: string;
};
export type BeginPhoneActivationArgs = void;
export type SendPhoneCodeResponse = /** status 200 Success */ {
  phone_ending: string;
};
export type SendPhoneCodeArgs = {
  body: PhoneActivation;
};
export type ApprovePhoneResponse = unknown;
export type ApprovePhoneArgs = {
  body: PhoneApproval;
};
export type RequestSignInLinkResponse = unknown;
export type RequestSignInLinkArgs = {
  body: SignInLinkRequest;
};
export type SignInByLinkResponse = /** status 200 Success */ CurrentUser;
export type SignInByLinkArgs = {
  body: SignInLink;
};
export type RequestRecoveryResponse = unknown;
export type RequestRecoveryArgs = {
  body: RecoveryRequest;
};
export type RecoverPasswordResponse = /** status 200 Success */ CurrentUser;
export type RecoverPasswordArgs = {
  body: Recovery;
};
export type GetConsentTextResponse = /** status 200 Success */ ConsentText;
export type GetConsentTextArgs = void;
export type RegisterResponse = unknown;
export type RegisterArgs = {
  body: Registration;
};
export type ApproveRegistrationResponse = /** status 201 Success */ CurrentUser;
export type ApproveRegistrationArgs = {
  body: RegistrationApproval;
};
export type ListUsersResponse = /** status 200 Success */ {
  items: UserSummary[];
  total: number;
  page: number;
  per_page: number;
};
export type ListUsersArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  role?: 'admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner';
  active?: boolean;
  orderBy?: 'name' | '-name' | 'created_at' | '-created_at' | 'last_access_at' | '-last_access_at';
};
export type DeactivateUsersResponse = unknown;
export type DeactivateUsersArgs = {
  body: UserIds;
};
export type GetUserResponse = /** status 200 Success */ User;
export type GetUserArgs = {
  id: number;
};
export type DeactivateUserResponse = unknown;
export type DeactivateUserArgs = {
  id: number;
};
export type RestoreUserResponse = unknown;
export type RestoreUserArgs = {
  id: number;
};
export type ListUnlinkedUsersResponse = /** status 200 Success */ {
  items: UnlinkedUser[];
  total: number;
  page: number;
  per_page: number;
};
export type ListUnlinkedUsersArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type LinkUserResponse = unknown;
export type LinkUserArgs = {
  id: number;
  body: UserLink;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type PasswordChange = {
  current_password: string;
  password: string;
};
export type MailSubscription = {
  subscribed: boolean;
};
export type PhoneActivation = {
  signed_email: string;
};
export type PhoneApproval = {
  signed_email: string;
  code: string;
};
export type SignInLinkRequest = {
  email: string;
};
export type CurrentUser = {
  id: number;
  active: boolean;
  roles: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  name: string;
  email: string | null;
  phone: string | null;
  email_confirmed: boolean;
  phone_confirmed: boolean;
  subscribed: boolean;
  /** The ИНН of the company that an unlinked user waits to be let into */
  claimed_inn: string | null;
  user_name: string;
  user_email: string | null;
  user_phone: string | null;
  convenient_login: string;
  user_convenient_login: string;
  /** The generated first password, until its owner sets their own */
  source_password: string | null;
  manager_id: number | null;
  work_position: string | null;
  /** The company or the holding that the user owns */
  org_id: number | null;
  org_type: ('company' | 'holding') | null;
  company: {
    id: number;
    name: string;
    /** The holding's other members */
    child: {
      id: number;
      name: string;
    }[];
  } | null;
  free_education: boolean;
  /** Signed in by a class code, to study one course at a shared computer */
  in_class: boolean;
  /** Must set up a second factor; until then other calls answer 403 `#must_enrol` */
  must_enrol: boolean;
  /** The companies of an invited colleague; null for an owner */
  company_ids: number[] | null;
  /** Set for a colleague who sees only these departments */
  departments: string[] | null;
};
export type SignInLink = {
  token: string;
  /** An app's code or a recovery code. Send the call again with it after 401 `#otp_required` */
  otp?: string | null;
};
export type RecoveryRequest = {
  login: string;
};
export type Recovery = {
  token: string;
  /** An app's code or a recovery code. Send the call again with it after 401 `#otp_required` */
  otp?: string | null;
  password: string;
};
export type ConsentText = {
  version: string;
  text: string;
};
export type Promo = {
  utm_source?: string | null;
  utm_medium?: string | null;
  utm_campaign?: string | null;
  utm_content?: string | null;
  utm_term?: string | null;
};
export type Registration = {
  name: string;
  email: string;
  phone?: string | null;
  company_name: string;
  inn: string;
  consent: boolean;
  consent_version: string;
  promo?: Promo;
};
export type RegistrationApproval = {
  email: string;
  code: string;
  password: string;
};
export type UserSummary = {
  id: number;
  name: string;
  login: string;
  roles: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  email: string | null;
  phone: string | null;
  active: boolean;
  created_at: string;
  last_access_at: string | null;
  /** Those that the user owns or works in, as far as the caller sees them */
  companies: {
    id: number;
    name: string;
  }[];
  /** Whether the caller may deactivate and restore this account */
  is_manageable: boolean;
};
export type UserIds = {
  ids: number[];
};
export type User = {
  id: number;
  name: string;
  login: string;
  roles: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  email: string | null;
  phone: string | null;
  active: boolean;
  created_at: string;
  last_access_at: string | null;
  /** Those that the user owns or works in, as far as the caller sees them */
  companies: {
    id: number;
    name: string;
  }[];
  /** Whether the caller may deactivate and restore this account */
  is_manageable: boolean;
  email_confirmed: boolean;
  phone_confirmed: boolean;
  subscribed: boolean;
  /** Whether signing in takes a second step */
  two_factor: boolean;
  open_sessions: number;
  consent: {
    version: string;
    text: string;
    given_at: string;
    ip: string;
  } | null;
};
export type UnlinkedUser = {
  id: number;
  name: string;
  login: string;
  email: string | null;
  phone: string | null;
  created_at: string;
  claimed_inn: string | null;
  claimed_company_name: string | null;
  /** The caller's companies that have the claimed ИНН */
  matches: {
    id: number;
    name: string;
  }[];
};
export type UserLink = {
  company_id: number;
};
export const {
  useChangePasswordMutation,
  useRequestEmailConfirmationMutation,
  useSetSubscriptionMutation,
  useBeginPhoneActivationMutation,
  useSendPhoneCodeMutation,
  useApprovePhoneMutation,
  useRequestSignInLinkMutation,
  useSignInByLinkMutation,
  useRequestRecoveryMutation,
  useRecoverPasswordMutation,
  useGetConsentTextQuery,
  useRegisterMutation,
  useApproveRegistrationMutation,
  useListUsersQuery,
  useDeactivateUsersMutation,
  useGetUserQuery,
  useDeactivateUserMutation,
  useRestoreUserMutation,
  useListUnlinkedUsersQuery,
  useLinkUserMutation,
} = injectedRtkApi;
