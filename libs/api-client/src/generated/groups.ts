// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listEduGroups: build.query<ListEduGroupsResponse, ListEduGroupsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          bid_id: queryArg.bidId,
          flow_id: queryArg.flowId,
          course_id: queryArg.courseId,
          status: queryArg.status,
        },
      }),
      providesTags: ['data'],
    }),
    listGroupLearners: build.query<ListGroupLearnersResponse, ListGroupLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/learners`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          position: queryArg.position,
          department: queryArg.department,
          status: queryArg.status,
          fio_exact: queryArg.fioExact,
          standing: queryArg.standing,
        },
      }),
      providesTags: ['data'],
    }),
    setGroupDates: build.mutation<SetGroupDatesResponse, SetGroupDatesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/customdates`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    postGroupStatus: build.mutation<PostGroupStatusResponse, PostGroupStatusArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/status_change/${encodeURIComponent(String(queryArg.eduGroupId))}`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listFlowLearners: build.query<ListFlowLearnersResponse, ListFlowLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/${encodeURIComponent(String(queryArg.id))}/learners`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          position: queryArg.position,
          department: queryArg.department,
          status: queryArg.status,
          fio_exact: queryArg.fioExact,
          standing: queryArg.standing,
        },
      }),
      providesTags: ['data'],
    }),
    deliverFlow: build.mutation<DeliverFlowResponse, DeliverFlowArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/${encodeURIComponent(String(queryArg.id))}/delivered`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    getCalendar: build.query<GetCalendarResponse, GetCalendarArgs>({
      query: () => ({ url: `/api/v1/calendar` }),
      providesTags: ['data'],
    }),
    setDailyHours: build.mutation<SetDailyHoursResponse, SetDailyHoursArgs>({
      query: (queryArg) => ({
        url: `/api/v1/calendar`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getCalendarYear: build.query<GetCalendarYearResponse, GetCalendarYearArgs>({
      query: (queryArg) => ({
        url: `/api/v1/calendar/${encodeURIComponent(String(queryArg.year))}`,
      }),
      providesTags: ['data'],
    }),
    saveCalendarYear: build.mutation<SaveCalendarYearResponse, SaveCalendarYearArgs>({
      query: (queryArg) => ({
        url: `/api/v1/calendar/${encodeURIComponent(String(queryArg.year))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    resetCalendarYear: build.mutation<ResetCalendarYearResponse, ResetCalendarYearArgs>({
      query: (queryArg) => ({
        url: `/api/v1/calendar/${encodeURIComponent(String(queryArg.year))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    getGroupPeriod: build.query<GetGroupPeriodResponse, GetGroupPeriodArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/period-from-custom-date/${encodeURIComponent(String(queryArg.date))}`,
        params: {
          with_group_ids: queryArg.withGroupIds,
        },
      }),
      providesTags: ['data'],
    }),
    getDateWarnings: build.query<GetDateWarningsResponse, GetDateWarningsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/date-warnings`,
        params: {
          start_date: queryArg.startDate,
          end_date: queryArg.endDate,
          with_group_ids: queryArg.withGroupIds,
        },
      }),
      providesTags: ['data'],
    }),
    getGroupHolidays: build.query<GetGroupHolidaysResponse, GetGroupHolidaysArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/holidays`,
      }),
      providesTags: ['data'],
    }),
    getCurrentYearHolidays: build.query<GetCurrentYearHolidaysResponse, GetCurrentYearHolidaysArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/current-year-holidays`,
      }),
      providesTags: ['data'],
    }),
    getBidPlan: build.query<GetBidPlanResponse, GetBidPlanArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/schedule`,
        params: {
          start_date: queryArg.startDate,
        },
      }),
      providesTags: ['data'],
    }),
    scheduleBid: build.mutation<ScheduleBidResponse, ScheduleBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/schedule`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    setFlowDates: build.mutation<SetFlowDatesResponse, SetFlowDatesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/${encodeURIComponent(String(queryArg.id))}/dates`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    requestBackdates: build.mutation<RequestBackdatesResponse, RequestBackdatesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/backdates`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    dropBackdates: build.mutation<DropBackdatesResponse, DropBackdatesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/backdates`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    approveBackdates: build.mutation<ApproveBackdatesResponse, ApproveBackdatesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/backdates/approve`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    lockGroup: build.mutation<LockGroupResponse, LockGroupArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/lock`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    removeGroupLearner: build.mutation<RemoveGroupLearnerResponse, RemoveGroupLearnerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/learners/${encodeURIComponent(String(queryArg.learnerId))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    swapGroupLearner: build.mutation<SwapGroupLearnerResponse, SwapGroupLearnerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/learners/swap/${encodeURIComponent(String(queryArg.fromId))}/${encodeURIComponent(String(queryArg.toId))}`,
        method: 'PUT',
      }),
      invalidatesTags: ['data'],
    }),
    updateGroupLearners: build.mutation<UpdateGroupLearnersResponse, UpdateGroupLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/learners_info`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    enterResults: build.mutation<EnterResultsResponse, EnterResultsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/results`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listFailedGroups: build.query<ListFailedGroupsResponse, ListFailedGroupsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edugroups/failed`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          edu_group_id: queryArg.eduGroupId,
          flow_id: queryArg.flowId,
          company_id: queryArg.companyId,
          unscheduled: queryArg.unscheduled,
        },
      }),
      providesTags: ['data'],
    }),
    proposeRetake: build.query<ProposeRetakeResponse, ProposeRetakeArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edugroups/failed/start`,
        params: {
          edu_group_id: queryArg.eduGroupId,
        },
      }),
      providesTags: ['data'],
    }),
    startRetake: build.mutation<StartRetakeResponse, StartRetakeArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edugroups/failed/start`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    markPractice: build.mutation<MarkPracticeResponse, MarkPracticeArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/practice`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listLearnerAttempts: build.query<ListLearnerAttemptsResponse, ListLearnerAttemptsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/learners/${encodeURIComponent(String(queryArg.learnerId))}/attempts`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    listGroupCredentials: build.query<ListGroupCredentialsResponse, ListGroupCredentialsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/credentials`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    sendGroupCredentials: build.mutation<SendGroupCredentialsResponse, SendGroupCredentialsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/send_learners_credentials`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    sendLearnerCredentials: build.mutation<SendLearnerCredentialsResponse, SendLearnerCredentialsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/send_creds_email`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    sendBidCredentials: build.mutation<SendBidCredentialsResponse, SendBidCredentialsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/send_learners_credentials`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    sendBidCredentialsToLearners: build.mutation<
      SendBidCredentialsToLearnersResponse,
      SendBidCredentialsToLearnersArgs
    >({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/send_learners_credentials_to_learners`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    sendBidCredentialsInOneLetter: build.mutation<
      SendBidCredentialsInOneLetterResponse,
      SendBidCredentialsInOneLetterArgs
    >({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/send_learners_credentials_to_manager_or_client`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    printBidCredentials: build.mutation<PrintBidCredentialsResponse, PrintBidCredentialsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/credentials_sheet`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    getCredentialsChannel: build.query<GetCredentialsChannelResponse, GetCredentialsChannelArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/credentials_channel`,
      }),
      providesTags: ['data'],
    }),
    setCredentialsChannel: build.mutation<SetCredentialsChannelResponse, SetCredentialsChannelArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/credentials_channel`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listCommissions: build.query<ListCommissionsResponse, ListCommissionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          course_id: queryArg.courseId,
        },
      }),
      providesTags: ['data'],
    }),
    createCommission: build.mutation<CreateCommissionResponse, CreateCommissionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getCommission: build.query<GetCommissionResponse, GetCommissionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateCommission: build.mutation<UpdateCommissionResponse, UpdateCommissionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteCommission: build.mutation<DeleteCommissionResponse, DeleteCommissionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    listCommissionCourses: build.query<ListCommissionCoursesResponse, ListCommissionCoursesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/${encodeURIComponent(String(queryArg.id))}/courses`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    setCommissionCourses: build.mutation<SetCommissionCoursesResponse, SetCommissionCoursesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/${encodeURIComponent(String(queryArg.id))}/courses`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listCommissionMembers: build.query<ListCommissionMembersResponse, ListCommissionMembersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/${encodeURIComponent(String(queryArg.id))}/members`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    listMemberPositions: build.query<ListMemberPositionsResponse, ListMemberPositionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/${encodeURIComponent(String(queryArg.id))}/members/positions`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    addCommissionMember: build.mutation<AddCommissionMemberResponse, AddCommissionMemberArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/members/${encodeURIComponent(String(queryArg.id))}`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    updateCommissionMember: build.mutation<UpdateCommissionMemberResponse, UpdateCommissionMemberArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/members/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteCommissionMember: build.mutation<DeleteCommissionMemberResponse, DeleteCommissionMemberArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commissions/members/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    listClientCommissions: build.query<ListClientCommissionsResponse, ListClientCommissionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commission-company/by_client`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          course_id: queryArg.courseId,
        },
      }),
      providesTags: ['data'],
    }),
    listCompanyCommissions: build.query<ListCompanyCommissionsResponse, ListCompanyCommissionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commission-company/by_company/${encodeURIComponent(String(queryArg.id))}`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          course_id: queryArg.courseId,
        },
      }),
      providesTags: ['data'],
    }),
    getCompanyCommission: build.query<GetCompanyCommissionResponse, GetCompanyCommissionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commission-company/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateCompanyCommission: build.mutation<UpdateCompanyCommissionResponse, UpdateCompanyCommissionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commission-company/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteCompanyCommission: build.mutation<DeleteCompanyCommissionResponse, DeleteCompanyCommissionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commission-company/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    createCompanyCommission: build.mutation<CreateCompanyCommissionResponse, CreateCompanyCommissionArgs>({
      query: (queryArg) => ({
        url: `/api/v1/commission-company`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    prepareGroupProtocol: build.mutation<PrepareGroupProtocolResponse, PrepareGroupProtocolArgs>({
      query: (queryArg) => ({
        url: `/api/v1/protocols/edu_group/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    prepareFlowProtocols: build.mutation<PrepareFlowProtocolsResponse, PrepareFlowProtocolsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/protocols/flow/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    updateProtocol: build.mutation<UpdateProtocolResponse, UpdateProtocolArgs>({
      query: (queryArg) => ({
        url: `/api/v1/protocols/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    setFlowProtocolNumber: build.mutation<SetFlowProtocolNumberResponse, SetFlowProtocolNumberArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/${encodeURIComponent(String(queryArg.id))}/protocol_number`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listUnpaidFlows: build.query<ListUnpaidFlowsResponse, ListUnpaidFlowsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/unpaid`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          key: queryArg.key,
          value: queryArg.value,
          course_end_date: queryArg.courseEndDate,
        },
      }),
      providesTags: ['data'],
    }),
    listUndatedFlows: build.query<ListUndatedFlowsResponse, ListUndatedFlowsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/without_date`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          key: queryArg.key,
          value: queryArg.value,
          course_end_date: queryArg.courseEndDate,
        },
      }),
      providesTags: ['data'],
    }),
    listRunningFlows: build.query<ListRunningFlowsResponse, ListRunningFlowsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/in_progress`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          key: queryArg.key,
          value: queryArg.value,
          course_end_date: queryArg.courseEndDate,
        },
      }),
      providesTags: ['data'],
    }),
    listArchivedFlows: build.query<ListArchivedFlowsResponse, ListArchivedFlowsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/archived`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          key: queryArg.key,
          value: queryArg.value,
          course_end_date: queryArg.courseEndDate,
        },
      }),
      providesTags: ['data'],
    }),
    countFlows: build.query<CountFlowsResponse, CountFlowsArgs>({
      query: () => ({ url: `/api/v1/flows/counter` }),
      providesTags: ['data'],
    }),
    getFlow: build.query<GetFlowResponse, GetFlowArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    getEduGroup: build.query<GetEduGroupResponse, GetEduGroupArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as groupsApi };
export type ListEduGroupsResponse = /** status 200 Success */ {
  items: EduGroupSummary[];
  total: number;
  page: number;
  per_page: number;
};
export type ListEduGroupsArgs = {
  page?: number;
  perPage?: number;
  bidId?: number;
  flowId?: number;
  courseId?: number;
  status?: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered';
};
export type ListGroupLearnersResponse = /** status 200 Success */ {
  items: GroupLearner[];
  total: number;
  page: number;
  per_page: number;
};
export type ListGroupLearnersArgs = {
  id: number;
  page?: number;
  perPage?: number;
  search?: string;
  position?: string;
  department?: string;
  /** `working` when absent */
  status?: 'working' | 'dismissed' | 'all';
  /** The whole full name: finds namesakes */
  fioExact?: string;
  standing?: 'studying' | 'awaiting_practice' | 'passed' | 'failed' | 'awaiting_documents';
};
export type SetGroupDatesResponse = /** status 200 Success */ {
  id: number;
  bid_id: number;
  course_id: number;
  company_id: number;
  flow_id: number;
  status: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered';
  start_date: string | null;
  end_date: string | null;
  handed_over: boolean;
  /** The company trains these people itself */
  free_education: boolean;
  lock: boolean;
  /** Past dates that await the admin's approval */
  backdates_request: {
    start_date: string;
    end_date: string;
    reason: string;
  } | null;
  /** Why the admin accepted past dates */
  backdates_reason: string | null;
  course: CourseBrief;
  company: {
    id: number;
    name: string;
  };
  learners_count: number;
  passed_count: number;
  failed_count: number;
  /** Have failed a test but have attempts left */
  retrying_count: number;
  /** Have their result in a protocol */
  recorded_count: number;
  /** The job that sends the logins, when dates are first set */
  job_id: number | null;
};
export type SetGroupDatesArgs = {
  id: number;
  body: GroupDates;
};
export type PostGroupStatusResponse = /** status 200 Success */ EduGroupSummary;
export type PostGroupStatusArgs = {
  eduGroupId: number;
  body: {
    status: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered';
  };
};
export type ListFlowLearnersResponse = /** status 200 Success */ {
  items: FlowLearner[];
  total: number;
  page: number;
  per_page: number;
};
export type ListFlowLearnersArgs = {
  id: number;
  page?: number;
  perPage?: number;
  search?: string;
  position?: string;
  department?: string;
  /** `working` when absent */
  status?: 'working' | 'dismissed' | 'all';
  /** The whole full name: finds namesakes */
  fioExact?: string;
  standing?: 'studying' | 'awaiting_practice' | 'passed' | 'failed' | 'awaiting_documents';
};
export type DeliverFlowResponse = /** status 200 Success */ {
  delivered_count: number;
};
export type DeliverFlowArgs = {
  id: number;
};
export type GetCalendarResponse = /** status 200 Success */ CalendarSummary;
export type GetCalendarArgs = void;
export type SetDailyHoursResponse = unknown;
export type SetDailyHoursArgs = {
  body: DailyHours;
};
export type GetCalendarYearResponse = /** status 200 Success */ CalendarYear;
export type GetCalendarYearArgs = {
  year: number;
};
export type SaveCalendarYearResponse = unknown;
export type SaveCalendarYearArgs = {
  year: number;
  body: CalendarYearChanges;
};
export type ResetCalendarYearResponse = unknown;
export type ResetCalendarYearArgs = {
  year: number;
};
export type GetGroupPeriodResponse = /** status 200 Success */ ProposedPeriod;
export type GetGroupPeriodArgs = {
  id: number;
  date: string;
  /** Comma-separated: other groups that are to have the same dates */
  withGroupIds?: string;
};
export type GetDateWarningsResponse = /** status 200 Success */ DateWarnings;
export type GetDateWarningsArgs = {
  id: number;
  startDate?: string;
  endDate?: string;
  /** Comma-separated: other groups that are to have the same dates */
  withGroupIds?: string;
};
export type GetGroupHolidaysResponse = /** status 200 Success */ Holidays;
export type GetGroupHolidaysArgs = {
  id: number;
};
export type GetCurrentYearHolidaysResponse = /** status 200 Success */ Holidays;
export type GetCurrentYearHolidaysArgs = {
  id: number;
};
export type GetBidPlanResponse = /** status 200 Success */ BidPlan;
export type GetBidPlanArgs = {
  id: number;
  /** Today by default */
  startDate?: string;
};
export type ScheduleBidResponse = unknown;
export type ScheduleBidArgs = {
  id: number;
  body: PlanStart;
};
export type SetFlowDatesResponse = /** status 200 Success */ {
  flow_id: number;
};
export type SetFlowDatesArgs = {
  id: number;
  body: FlowDates;
};
export type RequestBackdatesResponse = unknown;
export type RequestBackdatesArgs = {
  id: number;
  body: PastDatesRequest;
};
export type DropBackdatesResponse = unknown;
export type DropBackdatesArgs = {
  id: number;
};
export type ApproveBackdatesResponse = /** status 200 Success */ EduGroupSummary;
export type ApproveBackdatesArgs = {
  id: number;
  body: PastDatesApproval;
};
export type LockGroupResponse = unknown;
export type LockGroupArgs = {
  id: number;
  body: GroupLock;
};
export type RemoveGroupLearnerResponse = unknown;
export type RemoveGroupLearnerArgs = {
  id: number;
  learnerId: number;
};
export type SwapGroupLearnerResponse = unknown;
export type SwapGroupLearnerArgs = {
  id: number;
  fromId: number;
  toId: number;
};
export type UpdateGroupLearnersResponse = /** status 200 Success */ {
  items: Learner[];
};
export type UpdateGroupLearnersArgs = {
  id: number;
  body: ManyLearnerChanges;
};
export type EnterResultsResponse = unknown;
export type EnterResultsArgs = {
  id: number;
  body: InPersonCheck;
};
export type ListFailedGroupsResponse = /** status 200 Success */ {
  items: FailedGroup[];
  total: number;
  page: number;
  per_page: number;
};
export type ListFailedGroupsArgs = {
  page?: number;
  perPage?: number;
  /** Learner, company or course */
  search?: string;
  eduGroupId?: number;
  flowId?: number;
  companyId?: number;
  /** Only those whose retake nobody has ordered */
  unscheduled?: boolean;
};
export type ProposeRetakeResponse = /** status 200 Success */ RetakeProposal;
export type ProposeRetakeArgs = {
  eduGroupId: number;
};
export type StartRetakeResponse = /** status 201 Success */ StartedRetake;
export type StartRetakeArgs = {
  body: NewRetake;
};
export type MarkPracticeResponse = /** status 200 Success */ PracticeMarked;
export type MarkPracticeArgs = {
  id: number;
  body: PracticeMark;
};
export type ListLearnerAttemptsResponse = /** status 200 Success */ {
  items: AttemptProof[];
  total: number;
  page: number;
  per_page: number;
};
export type ListLearnerAttemptsArgs = {
  id: number;
  learnerId: number;
  page?: number;
  perPage?: number;
};
export type ListGroupCredentialsResponse = /** status 200 Success */ {
  items: LearnerCredentials[];
  total: number;
  page: number;
  per_page: number;
};
export type ListGroupCredentialsArgs = {
  id: number;
  page?: number;
  perPage?: number;
};
export type SendGroupCredentialsResponse = /** status 202 Success */ JobStarted;
export type SendGroupCredentialsArgs = {
  id: number;
};
export type SendLearnerCredentialsResponse = /** status 202 Success */ JobStarted;
export type SendLearnerCredentialsArgs = {
  body: OneLearner;
};
export type SendBidCredentialsResponse = /** status 202 Success */ JobStarted;
export type SendBidCredentialsArgs = {
  id: number;
};
export type SendBidCredentialsToLearnersResponse = /** status 202 Success */ JobStarted;
export type SendBidCredentialsToLearnersArgs = {
  id: number;
};
export type SendBidCredentialsInOneLetterResponse = /** status 202 Success */ JobStarted;
export type SendBidCredentialsInOneLetterArgs = {
  id: number;
  body: SheetRecipient;
};
export type PrintBidCredentialsResponse = /** status 202 Success */ JobStarted;
export type PrintBidCredentialsArgs = {
  id: number;
};
export type GetCredentialsChannelResponse = /** status 200 Success */ CredentialsChannel;
export type GetCredentialsChannelArgs = {
  id: number;
};
export type SetCredentialsChannelResponse = /** status 200 Success */ CredentialsChannel;
export type SetCredentialsChannelArgs = {
  id: number;
  body: ChannelChoice;
};
export type ListCommissionsResponse = /** status 200 Success */ {
  items: Commission[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCommissionsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  courseId?: number;
};
export type CreateCommissionResponse = /** status 201 Success */ Commission;
export type CreateCommissionArgs = {
  body: CommissionInput;
};
export type GetCommissionResponse = /** status 200 Success */ Commission;
export type GetCommissionArgs = {
  id: number;
};
export type UpdateCommissionResponse = /** status 200 Success */ Commission;
export type UpdateCommissionArgs = {
  id: number;
  body: CommissionInput;
};
export type DeleteCommissionResponse = unknown;
export type DeleteCommissionArgs = {
  id: number;
};
export type ListCommissionCoursesResponse = /** status 200 Success */ {
  items: {
    id: number;
    name: string;
    cipher: string;
  }[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCommissionCoursesArgs = {
  id: number;
  page?: number;
  perPage?: number;
};
export type SetCommissionCoursesResponse = /** status 200 Success */ Commission;
export type SetCommissionCoursesArgs = {
  id: number;
  body: {
    course_ids: number[];
  };
};
export type ListCommissionMembersResponse = /** status 200 Success */ {
  items: CommissionMember[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCommissionMembersArgs = {
  id: number;
  page?: number;
  perPage?: number;
};
export type ListMemberPositionsResponse = /** status 200 Success */ {
  items: {
    role: 'chair' | 'deputy' | 'member';
    name: string;
    /** How many hold it now */
    members_count: number;
  }[];
  total: number;
  page: number;
  per_page: number;
};
export type ListMemberPositionsArgs = {
  id: number;
  page?: number;
  perPage?: number;
};
export type AddCommissionMemberResponse = /** status 201 Success */ CommissionMember;
export type AddCommissionMemberArgs = {
  id: number;
  body: {
    role: 'chair' | 'deputy' | 'member';
    name: string;
    position?: string | null;
  };
};
export type UpdateCommissionMemberResponse = /** status 200 Success */ CommissionMember;
export type UpdateCommissionMemberArgs = {
  id: number;
  body: {
    role?: 'chair' | 'deputy' | 'member';
    name?: string;
    position?: string | null;
  };
};
export type DeleteCommissionMemberResponse = unknown;
export type DeleteCommissionMemberArgs = {
  id: number;
};
export type ListClientCommissionsResponse = /** status 200 Success */ {
  items: Commission[];
  total: number;
  page: number;
  per_page: number;
};
export type ListClientCommissionsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  courseId?: number;
};
export type ListCompanyCommissionsResponse = /** status 200 Success */ {
  items: Commission[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCompanyCommissionsArgs = {
  id: number;
  page?: number;
  perPage?: number;
  search?: string;
  courseId?: number;
};
export type GetCompanyCommissionResponse = /** status 200 Success */ Commission;
export type GetCompanyCommissionArgs = {
  id: number;
};
export type UpdateCompanyCommissionResponse = /** status 200 Success */ Commission;
export type UpdateCompanyCommissionArgs = {
  id: number;
  body: CompanyCommissionInput;
};
export type DeleteCompanyCommissionResponse = unknown;
export type DeleteCompanyCommissionArgs = {
  id: number;
};
export type CreateCompanyCommissionResponse = /** status 201 Success */ Commission;
export type CreateCompanyCommissionArgs = {
  body: NewCompanyCommission;
};
export type PrepareGroupProtocolResponse = /** status 200 Success */ Protocol;
export type PrepareGroupProtocolArgs = {
  id: number;
  body: ProtocolChanges;
};
export type PrepareFlowProtocolsResponse = /** status 200 Success */ FlowProtocols;
export type PrepareFlowProtocolsArgs = {
  id: number;
  body: FlowProtocolChanges;
};
export type UpdateProtocolResponse = /** status 200 Success */ Protocol;
export type UpdateProtocolArgs = {
  id: number;
  body: ProtocolChanges;
};
export type SetFlowProtocolNumberResponse = /** status 200 Success */ FlowProtocols;
export type SetFlowProtocolNumberArgs = {
  id: number;
  body: FlowNumber;
};
export type ListUnpaidFlowsResponse = /** status 200 Success */ FlowPage;
export type ListUnpaidFlowsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  /** The one field in which to look for `value` */
  key?: 'course_name' | 'cipher' | 'company_name' | 'bid_id' | 'learner_name';
  value?: string;
  courseEndDate?: string;
};
export type ListUndatedFlowsResponse = /** status 200 Success */ FlowPage;
export type ListUndatedFlowsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  /** The one field in which to look for `value` */
  key?: 'course_name' | 'cipher' | 'company_name' | 'bid_id' | 'learner_name';
  value?: string;
  courseEndDate?: string;
};
export type ListRunningFlowsResponse = /** status 200 Success */ FlowPage;
export type ListRunningFlowsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  /** The one field in which to look for `value` */
  key?: 'course_name' | 'cipher' | 'company_name' | 'bid_id' | 'learner_name';
  value?: string;
  courseEndDate?: string;
};
export type ListArchivedFlowsResponse = /** status 200 Success */ FlowPage;
export type ListArchivedFlowsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  /** The one field in which to look for `value` */
  key?: 'course_name' | 'cipher' | 'company_name' | 'bid_id' | 'learner_name';
  value?: string;
  courseEndDate?: string;
};
export type CountFlowsResponse = /** status 200 Success */ FlowCounter;
export type CountFlowsArgs = void;
export type GetFlowResponse = /** status 200 Success */ Flow;
export type GetFlowArgs = {
  id: number;
};
export type GetEduGroupResponse = /** status 200 Success */ EduGroup;
export type GetEduGroupArgs = {
  id: number;
};
export type CourseBrief = {
  id: number;
  name: string;
  cipher: string;
  description: string | null;
  hours: number;
  validity_months: number | null;
  is_sample: boolean;
  test_question_count: number;
  test_pass_percent: number;
  test_minutes: number;
  test_attempts: number;
  test_shuffle_questions: boolean;
  test_shuffle_answers: boolean;
  test_pause_minutes: number;
  test_opens_after_days: number;
  needs_practice: boolean;
};
export type EduGroupSummary = {
  id: number;
  bid_id: number;
  course_id: number;
  company_id: number;
  flow_id: number;
  status: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered';
  start_date: string | null;
  end_date: string | null;
  handed_over: boolean;
  /** The company trains these people itself */
  free_education: boolean;
  lock: boolean;
  /** Past dates that await the admin's approval */
  backdates_request: {
    start_date: string;
    end_date: string;
    reason: string;
  } | null;
  /** Why the admin accepted past dates */
  backdates_reason: string | null;
  course: CourseBrief;
  company: {
    id: number;
    name: string;
  };
  learners_count: number;
  passed_count: number;
  failed_count: number;
  /** Have failed a test but have attempts left */
  retrying_count: number;
  /** Have their result in a protocol */
  recorded_count: number;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type GroupLearner = {
  id: number;
  company_id: number;
  last_name: string;
  first_name: string;
  middle_name: string | null;
  snils: string | null;
  birth_date: string | null;
  position: string | null;
  department: string | null;
  personnel_number: string | null;
  email: string | null;
  phone: string | null;
  citizenship: string | null;
  foreign_snils: string | null;
  hired_on: string | null;
  sex: ('male' | 'female') | null;
  education_level:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  dismissed_on: string | null;
  status: 'studying' | 'passed' | 'failed';
  /** Percent of the materials read */
  progress: number;
  attempts_used: number;
  /** Percent, in the latest finished attempt */
  score: number | null;
  checked_on: string | null;
  theory_passed_on: string | null;
  practice_passed_on: string | null;
  /** The result is that of a check held in person */
  in_person: boolean;
  /** The result stands in a protocol */
  recorded: boolean;
  /** The place is used, and cannot be freed or swapped */
  has_started: boolean;
};
export type GroupDates = {
  start_date: string;
  end_date: string;
};
export type FlowLearner = {
  id: number;
  company_id: number;
  last_name: string;
  first_name: string;
  middle_name: string | null;
  snils: string | null;
  birth_date: string | null;
  position: string | null;
  department: string | null;
  personnel_number: string | null;
  email: string | null;
  phone: string | null;
  citizenship: string | null;
  foreign_snils: string | null;
  hired_on: string | null;
  sex: ('male' | 'female') | null;
  education_level:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  dismissed_on: string | null;
  status: 'studying' | 'passed' | 'failed';
  /** Percent of the materials read */
  progress: number;
  attempts_used: number;
  /** Percent, in the latest finished attempt */
  score: number | null;
  checked_on: string | null;
  theory_passed_on: string | null;
  practice_passed_on: string | null;
  /** The result is that of a check held in person */
  in_person: boolean;
  /** The result stands in a protocol */
  recorded: boolean;
  /** The place is used, and cannot be freed or swapped */
  has_started: boolean;
  edu_group_id: number;
  company_name: string;
};
export type CalendarSummary = {
  daily_hours: number;
  /** Those that the next 90 days touch and the calendar lacks */
  missing_years: number[];
};
export type DailyHours = {
  daily_hours: number;
};
export type CalendarYear = {
  year: number;
  source: 'official' | 'own' | 'missing';
  holidays: string[];
  working_weekends: string[];
};
export type CalendarYearChanges = {
  /** Mondays to Fridays that are days off */
  holidays: string[];
  /** Saturdays and Sundays that are worked */
  working_weekends: string[];
};
export type ProposedPeriod = {
  start_date: string;
  end_date: string;
  /** The earliest one in which none of the group's people has another course */
  free_period: {
    start_date: string;
    end_date: string;
  };
  hours: number;
  daily_hours: number;
  working_days: number;
  /** Years with no production calendar: only fixed holidays count */
  missing_years: number[];
};
export type DateWarnings = {
  warnings: string[];
};
export type Holidays = {
  holidays: string[];
  working_weekends: string[];
  /** Years with no production calendar: only fixed holidays count */
  missing_years: number[];
};
export type BidPlan = {
  courses: {
    course_id: number;
    name: string;
    hours: number;
    start_date: string;
    end_date: string;
    /** These are its group's dates, not a proposal */
    is_set: boolean;
  }[];
  /** The earliest finish; null for an empty basket */
  end_date: string | null;
  daily_hours: number;
  /** Years with no production calendar: only fixed holidays count */
  missing_years: number[];
};
export type PlanStart = {
  start_date: string;
};
export type FlowDates = {
  start_date: string;
  end_date: string;
  /** Other groups of the course, to join the flow */
  edu_group_ids?: number[];
};
export type PastDatesRequest = {
  start_date: string;
  end_date: string;
  reason: string;
};
export type PastDatesApproval = {
  start_date?: string;
  end_date?: string;
  reason?: string;
};
export type GroupLock = {
  lock: boolean;
};
export type Learner = {
  id: number;
  company_id: number;
  last_name: string;
  first_name: string;
  middle_name: string | null;
  snils: string | null;
  birth_date: string | null;
  position: string | null;
  department: string | null;
  personnel_number: string | null;
  email: string | null;
  phone: string | null;
  citizenship: string | null;
  foreign_snils: string | null;
  hired_on: string | null;
  sex: ('male' | 'female') | null;
  education_level:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  dismissed_on: string | null;
};
export type ManyLearnerChanges = {
  learners: {
    last_name?: string;
    first_name?: string;
    middle_name?: string | null;
    snils?: string | null;
    birth_date?: string | null;
    position?: string | null;
    department?: string | null;
    personnel_number?: string | null;
    email?: string | null;
    phone?: string | null;
    /** An ОКСМ code from /countries */
    citizenship?: string | null;
    foreign_snils?: string | null;
    hired_on?: string | null;
    sex?: ('male' | 'female') | null;
    education_level?:
      ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
    id: number;
  }[];
  /** Mends a mistake, so the history gets no entry */
  is_correction?: boolean;
};
export type InPersonCheck = {
  /** Today by default */
  date?: string;
  results: {
    learner_id: number;
    /** Null takes a mistaken entry back */
    passed: boolean | null;
    /** Percent, if the check gave one */
    score?: number | null;
  }[];
};
export type FailedLearner = {
  id: number;
  name: string;
  position: string | null;
  checked_on: string;
  /** 30 days after the check, for training under Decree 2464 */
  retake_by: string | null;
  retake_bid_id: number | null;
};
export type FailedGroup = {
  id: number;
  bid_id: number;
  flow_id: number;
  course: {
    id: number;
    name: string;
  };
  company: {
    id: number;
    name: string;
  };
  learners: FailedLearner[];
};
export type RetakeProposal = {
  /** Those with no retake yet */
  learners: FailedLearner[];
  start_date: string;
  end_date: string;
  /** The earliest of their last days */
  retake_by: string | null;
  can_be_free: boolean;
};
export type StartedRetake = {
  bid_id: number;
  /** Null while the bid is a draft */
  edu_group_id: number | null;
};
export type NewRetake = {
  edu_group_id: number;
  /** All who are proposed, by default */
  learner_ids?: number[];
  /** Starts at once, and is the default where allowed. Otherwise it is a draft bid, with no dates */
  free?: boolean;
  start_date?: string;
  end_date?: string;
};
export type PracticeMarked = {
  changed: number;
};
export type PracticeMark = {
  learner_ids: number[];
  /** False takes a mistaken mark back */
  passed: boolean;
  /** Today by default */
  date?: string;
};
export type AttemptProof = {
  id: number;
  number: number;
  started_at: string;
  deadline_at: string;
  finished_at: string | null;
  timed_out: boolean;
  late_count: number;
  passed: boolean | null;
  score: number | null;
  right_count: number | null;
  question_count: number;
  /** Null if the attempt began with no confirmation of identity */
  confirmed_name: string | null;
  /** Signed in by a class code, not a password */
  in_class: boolean;
  devices: {
    name: string;
    ip: string | null;
    user_agent: string | null;
    seen_at: string;
  }[];
};
export type LearnerCredentials = {
  learner_id: number;
  name: string;
  login: string;
  source_password: string | null;
};
export type JobStarted = {
  job_id: number;
};
export type OneLearner = {
  learner_id: number;
};
export type SheetRecipient = {
  /** The client by default */
  to?: 'client' | 'manager';
};
export type CredentialsChannel = {
  channel: 'email' | 'sms' | 'employer';
  /** The centre can send SMS */
  has_sms: boolean;
};
export type ChannelChoice = {
  channel: 'email' | 'sms' | 'employer';
};
export type CommissionMember = {
  id: number;
  role: 'chair' | 'deputy' | 'member';
  name: string;
  position: string | null;
};
export type Commission = {
  id: number;
  company_id: number | null;
  name: string;
  order_number: string;
  order_date: string;
  is_micro: boolean;
  members: CommissionMember[];
  courses: {
    id: number;
    name: string;
    cipher: string;
  }[];
};
export type CommissionInput = {
  name: string;
  order_number: string;
  order_date: string;
  members: {
    role: 'chair' | 'deputy' | 'member';
    name: string;
    position?: string | null;
  }[];
  /** Left out, the courses stay as they are */
  course_ids?: number[];
};
export type CompanyCommissionInput = {
  name: string;
  order_number: string;
  order_date: string;
  members: {
    role: 'chair' | 'deputy' | 'member';
    name: string;
    position?: string | null;
  }[];
  /** Left out, the courses stay as they are */
  course_ids?: number[];
  /** One appointed person is enough */
  is_micro?: boolean;
};
export type NewCompanyCommission = {
  name: string;
  order_number: string;
  order_date: string;
  members: {
    role: 'chair' | 'deputy' | 'member';
    name: string;
    position?: string | null;
  }[];
  /** Left out, the courses stay as they are */
  course_ids?: number[];
  /** One appointed person is enough */
  is_micro?: boolean;
  /** A client's own company, if left out */
  company_id?: number;
};
export type Protocol = {
  id: number;
  /** Null when several groups share it */
  edu_group_id: number | null;
  name: string;
  geo: string | null;
  branch_id: number | null;
  branch_name: string | null;
  commission_id: number | null;
  commission_name: string | null;
  protocol_number: string | null;
  to_mintrud: boolean;
  numbered_on: string | null;
  issued_on: string | null;
};
export type ProtocolChanges = {
  commission_id?: number;
  branch_id?: number | null;
  /** Null lets the counter give the next number */
  protocol_number?: string | null;
  to_mintrud?: boolean;
};
export type FlowProtocols = {
  protocols: Protocol[];
};
export type FlowProtocolChanges = {
  commission_id?: number;
  branch_id?: number | null;
  /** Null lets the counter give the next number */
  protocol_number?: string | null;
  to_mintrud?: boolean;
  /** Only this branch's groups; null is the head office */
  geo?: string | null;
};
export type FlowNumber = {
  /** Null lets the counter give the next number */
  protocol_code: string | null;
  /** Needed when the flow has several; null is the head office */
  geo?: string | null;
};
export type FlowRow = {
  id: number;
  bucket: 'unpaid' | 'without_date' | 'in_progress' | 'archived';
  course_id: number;
  course_name: string;
  cipher: string;
  start_date: string | null;
  end_date: string | null;
  company_names: string[];
  bid_ids: number[];
  /** Ordered places, whether enrolled yet or not */
  learners_count: number;
  passed_count: number;
  failed_count: number;
  /** Have no final result yet */
  studying_count: number;
  awaiting_practice_count: number;
  backdate_requests_count: number;
  next_step:
    | 'approve_backdates'
    | 'issue_documents'
    | 'await_payment'
    | 'await_names'
    | 'set_dates'
    | 'await_start'
    | 'mark_practice'
    | 'await_results'
    | 'extend_dates'
    | 'deliver'
    | 'done';
  /** Final results that no protocol has yet */
  awaiting_documents_count: number;
};
export type FlowPage = {
  items: FlowRow[];
  total: number;
  page: number;
  per_page: number;
};
export type FlowCounter = {
  unpaid: number;
  without_date: number;
  in_progress: number;
  archived: number;
};
export type Flow = {
  id: number;
  bucket: 'unpaid' | 'without_date' | 'in_progress' | 'archived';
  course_id: number;
  course_name: string;
  cipher: string;
  start_date: string | null;
  end_date: string | null;
  company_names: string[];
  bid_ids: number[];
  /** Ordered places, whether enrolled yet or not */
  learners_count: number;
  passed_count: number;
  failed_count: number;
  /** Have no final result yet */
  studying_count: number;
  awaiting_practice_count: number;
  backdate_requests_count: number;
  next_step:
    | 'approve_backdates'
    | 'issue_documents'
    | 'await_payment'
    | 'await_names'
    | 'set_dates'
    | 'await_start'
    | 'mark_practice'
    | 'await_results'
    | 'extend_dates'
    | 'deliver'
    | 'done';
  /** Final results that no protocol has yet */
  awaiting_documents_count: number;
  education_groups: {
    id: number;
    bid_id: number;
    course_id: number;
    company_id: number;
    flow_id: number;
    status: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered';
    start_date: string | null;
    end_date: string | null;
    handed_over: boolean;
    /** The company trains these people itself */
    free_education: boolean;
    lock: boolean;
    /** Past dates that await the admin's approval */
    backdates_request: {
      start_date: string;
      end_date: string;
      reason: string;
    } | null;
    /** Why the admin accepted past dates */
    backdates_reason: string | null;
    course: CourseBrief;
    company: {
      id: number;
      name: string;
    };
    learners_count: number;
    passed_count: number;
    failed_count: number;
    /** Have failed a test but have attempts left */
    retrying_count: number;
    /** Have their result in a protocol */
    recorded_count: number;
    excerpt_file_url: string | null;
    excerpt_filename: string | null;
  }[];
  protocols: Protocol[];
};
export type EduGroup = {
  id: number;
  bid_id: number;
  course_id: number;
  company_id: number;
  flow_id: number;
  status: 'empty' | 'withoutdate' | 'planned' | 'inprogress' | 'scans' | 'delivered';
  start_date: string | null;
  end_date: string | null;
  handed_over: boolean;
  /** The company trains these people itself */
  free_education: boolean;
  lock: boolean;
  /** Past dates that await the admin's approval */
  backdates_request: {
    start_date: string;
    end_date: string;
    reason: string;
  } | null;
  /** Why the admin accepted past dates */
  backdates_reason: string | null;
  course: CourseBrief;
  company: {
    id: number;
    name: string;
  };
  learners_count: number;
  passed_count: number;
  failed_count: number;
  /** Have failed a test but have attempts left */
  retrying_count: number;
  /** Have their result in a protocol */
  recorded_count: number;
  protocols: Protocol[];
  /** Where to post the papers; null when files are enough */
  postal_address: string | null;
};
export const {
  useListEduGroupsQuery,
  useListGroupLearnersQuery,
  useSetGroupDatesMutation,
  usePostGroupStatusMutation,
  useListFlowLearnersQuery,
  useDeliverFlowMutation,
  useGetCalendarQuery,
  useSetDailyHoursMutation,
  useGetCalendarYearQuery,
  useSaveCalendarYearMutation,
  useResetCalendarYearMutation,
  useGetGroupPeriodQuery,
  useGetDateWarningsQuery,
  useGetGroupHolidaysQuery,
  useGetCurrentYearHolidaysQuery,
  useGetBidPlanQuery,
  useScheduleBidMutation,
  useSetFlowDatesMutation,
  useRequestBackdatesMutation,
  useDropBackdatesMutation,
  useApproveBackdatesMutation,
  useLockGroupMutation,
  useRemoveGroupLearnerMutation,
  useSwapGroupLearnerMutation,
  useUpdateGroupLearnersMutation,
  useEnterResultsMutation,
  useListFailedGroupsQuery,
  useProposeRetakeQuery,
  useStartRetakeMutation,
  useMarkPracticeMutation,
  useListLearnerAttemptsQuery,
  useListGroupCredentialsQuery,
  useSendGroupCredentialsMutation,
  useSendLearnerCredentialsMutation,
  useSendBidCredentialsMutation,
  useSendBidCredentialsToLearnersMutation,
  useSendBidCredentialsInOneLetterMutation,
  usePrintBidCredentialsMutation,
  useGetCredentialsChannelQuery,
  useSetCredentialsChannelMutation,
  useListCommissionsQuery,
  useCreateCommissionMutation,
  useGetCommissionQuery,
  useUpdateCommissionMutation,
  useDeleteCommissionMutation,
  useListCommissionCoursesQuery,
  useSetCommissionCoursesMutation,
  useListCommissionMembersQuery,
  useListMemberPositionsQuery,
  useAddCommissionMemberMutation,
  useUpdateCommissionMemberMutation,
  useDeleteCommissionMemberMutation,
  useListClientCommissionsQuery,
  useListCompanyCommissionsQuery,
  useGetCompanyCommissionQuery,
  useUpdateCompanyCommissionMutation,
  useDeleteCompanyCommissionMutation,
  useCreateCompanyCommissionMutation,
  usePrepareGroupProtocolMutation,
  usePrepareFlowProtocolsMutation,
  useUpdateProtocolMutation,
  useSetFlowProtocolNumberMutation,
  useListUnpaidFlowsQuery,
  useListUndatedFlowsQuery,
  useListRunningFlowsQuery,
  useListArchivedFlowsQuery,
  useCountFlowsQuery,
  useGetFlowQuery,
  useGetEduGroupQuery,
} = injectedRtkApi;
