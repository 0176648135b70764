// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    issueClassCodes: build.mutation<IssueClassCodesResponse, IssueClassCodesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/class-codes`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getClassCodes: build.query<GetClassCodesResponse, GetClassCodesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/class-codes`,
      }),
      providesTags: ['data'],
    }),
    signInToClass: build.mutation<SignInToClassResponse, SignInToClassArgs>({
      query: (queryArg) => ({
        url: `/api/v1/authsessions/class`,
        method: 'POST',
        body: queryArg.body,
      }),
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as classroomApi };
export type IssueClassCodesResponse = /** status 200 Success */ ClassCodes;
export type IssueClassCodesArgs = {
  id: number;
  body: NewClassCodes;
};
export type GetClassCodesResponse = /** status 200 Success */ ClassCodes;
export type GetClassCodesArgs = {
  id: number;
};
export type SignInToClassResponse = /** status 200 Success */ ClassCourse;
export type SignInToClassArgs = {
  body: ClassSignIn;
};
export type ClassCodes = {
  items: {
    learner_id: number;
    name: string;
    valid_on: string;
    /** Null once it is used */
    code: string | null;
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
export type NewClassCodes = {
  /** Today by default */
  valid_on?: string;
  /** By default, all who have yet to pass the test */
  learner_ids?: number[];
};
export type ClassCourse = {
  course_id: number;
  edu_group_id: number;
  bid_id: number;
};
export type ClassSignIn = {
  code: string;
  /** Any name that a computer keeps for itself, so that its mistakes do not lock out its neighbours */
  device?: string;
  /** An app's code or a recovery code. Send the call again with it after 401 `#otp_required` */
  otp?: string | null;
};
export const { useIssueClassCodesMutation, useGetClassCodesQuery, useSignInToClassMutation } = injectedRtkApi;
