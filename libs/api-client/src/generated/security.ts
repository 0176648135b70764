// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    getOwnSessions: build.query<GetOwnSessionsResponse, GetOwnSessionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/me/sessions`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    endOwnSession: build.mutation<EndOwnSessionResponse, EndOwnSessionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/me/sessions/${encodeURIComponent(String(queryArg.id))}/end`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    endOtherSessions: build.mutation<EndOtherSessionsResponse, EndOtherSessionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/me/sessions/end-others`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    endUserSessions: build.mutation<EndUserSessionsResponse, EndUserSessionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/${encodeURIComponent(String(queryArg.id))}/sessions`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    getTwoFactor: build.query<GetTwoFactorResponse, GetTwoFactorArgs>({
      query: () => ({ url: `/api/v1/users/me/two-factor` }),
      providesTags: ['data'],
    }),
    beginTwoFactor: build.mutation<BeginTwoFactorResponse, BeginTwoFactorArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/me/two-factor`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    confirmTwoFactor: build.mutation<ConfirmTwoFactorResponse, ConfirmTwoFactorArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/me/two-factor/confirm`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    renewRecoveryCodes: build.mutation<RenewRecoveryCodesResponse, RenewRecoveryCodesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/me/two-factor/recovery-codes`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    disableTwoFactor: build.mutation<DisableTwoFactorResponse, DisableTwoFactorArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/me/two-factor/disable`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    resetTwoFactor: build.mutation<ResetTwoFactorResponse, ResetTwoFactorArgs>({
      query: (queryArg) => ({
        url: `/api/v1/users/${encodeURIComponent(String(queryArg.id))}/two-factor/reset`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getStaffRule: build.query<GetStaffRuleResponse, GetStaffRuleArgs>({
      query: () => ({ url: `/api/v1/settings/two-factor` }),
      providesTags: ['data'],
    }),
    setStaffRule: build.mutation<SetStaffRuleResponse, SetStaffRuleArgs>({
      query: (queryArg) => ({
        url: `/api/v1/settings/two-factor`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as securityApi };
export type GetOwnSessionsResponse = /** status 200 Success */ {
  items: OwnSession[];
  total: number;
  page: number;
  per_page: number;
};
export type GetOwnSessionsArgs = {
  page?: number;
  perPage?: number;
};
export type EndOwnSessionResponse = unknown;
export type EndOwnSessionArgs = {
  id: number;
  body: OwnPassword;
};
export type EndOtherSessionsResponse = unknown;
export type EndOtherSessionsArgs = {
  body: OwnPassword;
};
export type EndUserSessionsResponse = unknown;
export type EndUserSessionsArgs = {
  id: number;
};
export type GetTwoFactorResponse = /** status 200 Success */ TwoFactorState;
export type GetTwoFactorArgs = void;
export type BeginTwoFactorResponse = /** status 200 Success */ TwoFactorKey;
export type BeginTwoFactorArgs = {
  body: OwnPassword;
};
export type ConfirmTwoFactorResponse = /** status 200 Success */ RecoveryCodes;
export type ConfirmTwoFactorArgs = {
  body: FirstCode;
};
export type RenewRecoveryCodesResponse = /** status 200 Success */ RecoveryCodes;
export type RenewRecoveryCodesArgs = {
  body: BothFactors;
};
export type DisableTwoFactorResponse = unknown;
export type DisableTwoFactorArgs = {
  body: BothFactors;
};
export type ResetTwoFactorResponse = unknown;
export type ResetTwoFactorArgs = {
  id: number;
  body: OwnPassword;
};
export type GetStaffRuleResponse = /** status 200 Success */ StaffRule;
export type GetStaffRuleArgs = void;
export type SetStaffRuleResponse = /** status 200 Success */ StaffRule;
export type SetStaffRuleArgs = {
  body: StaffRuleChange;
};
export type OwnSession = {
  id: number;
  /** As the browser named itself on signing in */
  device: string;
  /** Where it was last seen */
  ip: string | null;
  created_at: string;
  /** To within five minutes */
  last_seen_at: string;
  is_current: boolean;
  /** Begun by a class code */
  in_class: boolean;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type OwnPassword = {
  current_password: string;
};
export type TwoFactorState = {
  enabled_at: string | null;
  /** Whether the centre requires it of this account */
  required: boolean;
  recovery_codes_left: number;
};
export type TwoFactorKey = {
  /** Base32, for typing into an app */
  secret: string;
  /** The same as an `otpauth:` address */
  uri: string;
  /** That address as a picture, in a `data:` URL */
  qr_code: string;
};
export type RecoveryCodes = {
  recovery_codes: string[];
};
export type FirstCode = {
  otp: string;
};
export type BothFactors = {
  current_password: string;
  otp: string;
};
export type StaffRule = {
  required: boolean;
  /** Active staff who have none yet */
  not_enrolled: {
    id: number;
    name: string;
  }[];
};
export type StaffRuleChange = {
  current_password: string;
  required: boolean;
};
export const {
  useGetOwnSessionsQuery,
  useEndOwnSessionMutation,
  useEndOtherSessionsMutation,
  useEndUserSessionsMutation,
  useGetTwoFactorQuery,
  useBeginTwoFactorMutation,
  useConfirmTwoFactorMutation,
  useRenewRecoveryCodesMutation,
  useDisableTwoFactorMutation,
  useResetTwoFactorMutation,
  useGetStaffRuleQuery,
  useSetStaffRuleMutation,
} = injectedRtkApi;
