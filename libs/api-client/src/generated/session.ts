// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    signIn: build.mutation<SignInResponse, SignInArgs>({
      query: (queryArg) => ({
        url: `/api/v1/authsessions`,
        method: 'POST',
        body: queryArg.body,
      }),
    }),
    signOut: build.mutation<SignOutResponse, SignOutArgs>({
      query: () => ({ url: `/api/v1/authsessions`, method: 'DELETE' }),
    }),
    getCurrentUser: build.query<GetCurrentUserResponse, GetCurrentUserArgs>({
      query: () => ({ url: `/api/v1/users/me` }),
      providesTags: ['data'],
    }),
    getDemo: build.query<GetDemoResponse, GetDemoArgs>({
      query: () => ({ url: `/api/v1/demo` }),
      providesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as sessionApi };
export type SignInResponse = /** status 200 Success */ CurrentUser;
export type SignInArgs = {
  body: SignIn;
};
export type SignOutResponse = unknown;
export type SignOutArgs = void;
export type GetCurrentUserResponse = /** status 200 Success */ CurrentUser;
export type GetCurrentUserArgs = void;
export type GetDemoResponse = /** status 200 Success */ Demo;
export type GetDemoArgs = void;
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
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type SignIn = {
  login?: string | null;
  email?: string | null;
  phone?: string | null;
  password: string;
  /** An app's code or a recovery code. Send the call again with it after 401 `#otp_required` */
  otp?: string | null;
};
export type Demo = {
  accounts: {
    name: string;
    login: string;
    password: string;
    title: string;
  }[];
  /** A value for each parameter of a page path */
  samples: {
    [key: string]: number | string;
  };
};
export const { useSignInMutation, useSignOutMutation, useGetCurrentUserQuery, useGetDemoQuery } = injectedRtkApi;
